package rules

import (
	"maps"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	formulas "github.com/pnp/pnp/internal/eval/notation"
)

func (r *Rules) formulaLibrary() starlark.StringDict {
	return functions{"formula_of": r.formulaOf}.library()
}

func (r *Rules) formulaOf(c call) (starlark.Value, error) {
	if len(c.args) == 0 || interp.FunctionOf(c.args[0]) == nil {
		return nil, diag.New(diag.Pos{}, diag.BadValue, "formula_of needs one of the game's own functions first").
			WithHint("name it without calling it, as in formula_of(hit_points); to print how a constant is found, make a function of that")
	}
	request := formulas.Request{Function: interp.FunctionOf(c.args[0]), Args: c.args[1:], Labels: r.labels}
	options := call{name: c.name}
	for _, pair := range c.kwargs {
		switch name := string(pair[0].(starlark.String)); {
		case name != "math" && name != "symbols" && name != "labels":
			request.Kwargs = append(request.Kwargs, pair)
		case hasParameter(request.Function, name):
			return nil, diag.New(diag.Pos{}, diag.BadValue, "%s is both an option of formula_of and a parameter of %s", name, request.Function.Name()).
				WithHint("give the parameter by its place, or rename it to use the option")
		default:
			options.kwargs = append(options.kwargs, pair)
		}
	}
	if err := options.unpack("math?", &request.Math, "symbols?", &request.Symbols, "labels?", (*addedLabels)(&request.Labels)); err != nil {
		return nil, err
	}
	text, err := formulas.Print(r.runtime, c.thread, request)
	return starlark.String(text), err
}

func hasParameter(fn *starlark.Function, name string) bool {
	for i := range fn.NumParams() {
		if parameter, _ := fn.Param(i); parameter == name {
			return true
		}
	}
	return false
}

// addedLabels is an argument that amends a copy of the game's labels.
type addedLabels map[string]string

func (l *addedLabels) Unpack(v starlark.Value) error {
	const hint = `write labels = {"con": "CON"}, with None to take a label away`
	added, ok := v.(starlark.IterableMapping)
	if !ok {
		return diag.New(diag.Pos{}, diag.BadValue, "labels is a %s, not a dict", v.Type()).WithHint(hint)
	}
	all := addedLabels{}
	maps.Copy(all, *l)
	for _, pair := range added.Items() {
		name, isName := starlark.AsString(pair[0])
		label, _ := starlark.AsString(pair[1])
		if !isName || label == "" && pair[1] != starlark.None {
			return diag.New(diag.Pos{}, diag.BadValue, "%s: %s is not a name and its label", pair[0], pair[1]).WithHint(hint)
		}
		all[name] = label
	}
	*l = all
	return nil
}
