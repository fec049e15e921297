package rules

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
)

// Rule describes one rule.
type Rule struct {
	Name string `json:"name"`
	// Kind is "constant" or "function".
	Kind string `json:"kind"`
	// Value is a constant's value, or a function's name and parameters.
	Value       string `json:"value"`
	Description string `json:"description"`
	// Range is the lowest and highest value that a knob is meant to take.
	Range       []string `json:"range,omitempty"`
	Provisional bool     `json:"provisional"`
	diag.Pos
}

// List returns the rules in the order that they are defined.
func (r *Rules) List() []Rule {
	list := []Rule{}
	for _, g := range r.runtime.Rules() {
		rule := Rule{Name: g.Name, Kind: "constant", Value: written(g.Value), Description: g.Description, Provisional: g.Provisional, Pos: g.Pos}
		if fn, ok := g.Value.(*starlark.Function); ok {
			parameters := make([]string, fn.NumParams())
			for i := range parameters {
				parameters[i], _ = fn.Param(i)
			}
			rule.Kind, rule.Value = "function", g.Name+"("+strings.Join(parameters, ", ")+")"
		}
		if g.Low != nil {
			rule.Range = []string{plain(g.Low), plain(g.High)}
		}
		list = append(list, rule)
	}
	return list
}
