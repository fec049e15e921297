package rules

import (
	"cmp"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
)

func (r *Rules) markLibrary() starlark.StringDict {
	return functions{"knob": knob, "provisional": provisional, "about": r.about, "dagger": r.dagger, interp.Excuse: notARule, interp.Claim: claim}.library()
}

// marks returns the marks of the constant that is being defined.
func (c call) marks() (*interp.Marks, error) {
	const topLevel = 2 // the file's frame, and this function's
	if c.thread.CallStackDepth() != topLevel {
		return nil, c.errorf("it marks a constant, so it belongs at the top of a rules file: NAME = %s(…)", c.name)
	}
	return &interp.TraceOf(c.thread).Marks, nil
}

func knob(c call) (starlark.Value, error) {
	var value, low, high number
	if err := c.unpack("value", &value, "low", &low, "high", &high); err != nil {
		return nil, err
	}
	if low.Cmp(high.Rat) > 0 {
		return nil, c.errorf("low (%s) is above high (%s)", low.value, high.value)
	}
	marks, err := c.marks()
	if err != nil {
		return nil, err
	}
	marks.Low, marks.High = low.value, high.value
	return value.value, nil
}

func provisional(c call) (starlark.Value, error) {
	var value starlark.Value
	if err := c.unpack("value", &value); err != nil {
		return nil, err
	}
	marks, err := c.marks()
	if err != nil {
		return nil, err
	}
	marks.Provisional = true
	return value, nil
}

func (r *Rules) named(name string) (*interp.Global, error) {
	if g := r.runtime.Rule(name); g != nil {
		return g, nil
	}
	return nil, diag.New(diag.Pos{}, diag.UnknownName, "there is no rule %s", name).Suggest(name, r.runtime.RuleNames())
}

func (r *Rules) about(c call) (starlark.Value, error) {
	var name string
	if err := c.unpack("name", &name); err != nil {
		return nil, err
	}
	g, err := r.named(name)
	if err != nil {
		return nil, err
	}
	interp.TraceOf(c.thread).Read(g)
	orNone := func(v starlark.Value) starlark.Value { return cmp.Or[starlark.Value](v, starlark.None) }
	return starlarkstruct.FromStringDict(starlark.String("rule"), starlark.StringDict{
		"name": starlark.String(name), "value": g.Value, "description": starlark.String(g.Description),
		"low": orNone(g.Low), "high": orNone(g.High), "provisional": starlark.Bool(g.Provisional),
	}), nil
}

// dagger is "†" while any of the named rules is provisional, so the mark goes when the designer settles the value.
// It does not count as a use of the rule.
func (r *Rules) dagger(c call) (starlark.Value, error) {
	interp.TraceOf(c.thread).Computed = true
	mark := ""
	for _, name := range c.args {
		g, err := r.named(plain(name))
		if err != nil {
			return nil, err
		}
		if g.Provisional {
			mark = "†"
		}
	}
	return starlark.String(mark), starlark.UnpackArgs(c.name, nil, c.kwargs)
}

func notARule(c call) (starlark.Value, error) {
	var value shown
	interp.TraceOf(c.thread).Computed = true
	err := c.unpack("value", &value)
	return starlark.String(interp.Excused(string(value))), err
}
