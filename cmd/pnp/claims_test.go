package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/rules"
)

func TestNoClaimIsFalseWhenAConstantChanges(t *testing.T) {
	t.Parallel()
	eachGame(t, func(t *testing.T, g *workspace.Game) {
		components := g.Compile(t.Context(), compile.Options{}).Components
		for _, rule := range g.Rules.List() {
			if rule.Kind != "constant" {
				continue
			}
			t.Run(rule.Name, func(t *testing.T) {
				t.Parallel()
				wantTrueClaims(t, g, rule, usersOf(rule.Name, components))
			})
		}
	})
}

// wantTrueClaims makes the first change that the rules and their checks accept.
func wantTrueClaims(t *testing.T, g *workspace.Game, rule rules.Rule, users []string) {
	t.Helper()
	for way := 0; len(users) > 0; way++ {
		p := compile.Open(g.ID, varied(t, g, rule, way), nil)
		p.Compile(t.Context(), compile.Options{Only: users})
		for _, d := range p.Faults {
			if d.Code == diag.Claim {
				t.Errorf("with change %d of testdata/vary.star: %v", way, d)
			}
			if strings.Contains(d.Message, "no more ways") {
				t.Fatal("the game refuses every change in testdata/vary.star")
			}
		}
		isRefusal := func(d *diag.Diagnostic) bool { return d.Severity == diag.Error && d.Code != diag.Overflow }
		if t.Failed() || !slices.ContainsFunc(p.Faults, isRefusal) {
			return
		}
	}
}
