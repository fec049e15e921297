package compile

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/game"
	"github.com/pnp/pnp/internal/star"
)

// fixedParameters are row and piece; a template's options come after them.
const fixedParameters = 2

// template is a function that draws a side.
type template struct {
	global *star.Global
	fn     *starlark.Function
}

// template returns nil for a reference that is empty or broken.
func (p *Project) template(ref game.Ref) *template {
	if ref.File == "" {
		return nil
	}
	module, err := p.runtime.Load(ref.File)
	if p.Faults.Add(err, ref.Pos); err != nil {
		return nil
	}
	g := module.Global(ref.Function)
	if g == nil || !g.IsFunction() {
		var names []string
		for _, g := range module.Globals {
			if g.IsFunction() && g.Name[0] != '_' {
				names = append(names, g.Name)
			}
		}
		p.Faults = append(p.Faults, diag.New(ref.Pos, diag.UnknownName, "%s has no function %s", ref.File, ref.Function).Suggest(ref.Function, names))
		return nil
	}
	fn := g.Value.(*starlark.Function)
	if fn.NumParams() < fixedParameters && !fn.HasVarargs() {
		p.Faults = append(p.Faults, diag.New(g.Pos, diag.Script, "a template is given a row and a piece, and %s does not take both", g.Name).
			WithHint("write def %s(row, piece):", g.Name))
		return nil
	}
	return &template{g, fn}
}

func (t *template) options() []string {
	var names []string
	for i := fixedParameters; t != nil && i < t.fn.NumParams(); i++ {
		name, _ := t.fn.Param(i)
		names = append(names, name)
	}
	return names
}

func (t *template) takes(option string) bool {
	return t != nil && (t.fn.HasKwargs() || slices.Contains(t.options(), option))
}

func (p *Project) checkOptions(plan *plan) {
	options := plan.Settings.Get("options")
	if options == nil {
		return
	}
	for _, f := range options.Fields {
		if !plan.front.takes(f.Key) && !plan.back.takes(f.Key) {
			known := slices.Compact(slices.Sorted(slices.Values(append(plan.front.options(), plan.back.options()...))))
			p.Faults = append(p.Faults, diag.New(f.KeyPos, diag.UnknownKey, "the templates of %s have no option %q", plan.ID, f.Key).Suggest(f.Key, known))
		}
	}
}

// optionsFor reads those of a component's options that a template takes.
func (plan *plan) optionsFor(thread *starlark.Thread, t *template) ([]starlark.Tuple, error) {
	if plan.Settings.Get("options") == nil {
		return nil, nil
	}
	v, err := plan.settings.Read(thread, "options")
	if err != nil {
		return nil, err
	}
	options := v.(*star.Record)
	var kwargs []starlark.Tuple
	for _, name := range options.Columns() {
		if t.takes(name) {
			value, err := options.Read(thread, name)
			if err != nil {
				return nil, err
			}
			kwargs = append(kwargs, starlark.Tuple{starlark.String(name), value})
		}
	}
	return kwargs, nil
}
