package workspace

import (
	"context"
	"path/filepath"

	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/rules"
)

// Use is a printed side that depends on a rule.
type Use struct {
	Component string `json:"component"`
	Piece     string `json:"piece"`
	Side      string `json:"side"`
}

// RuleUses is a rule, and all that depends on it.
type RuleUses struct {
	rules.Rule
	Uses []Use `json:"uses"`
}

// RuleUses lays the game out to learn what depends on each rule.
func (g *Game) RuleUses(ctx context.Context) ([]RuleUses, error) {
	uses := map[string][]Use{}
	for _, c := range g.Compile(ctx, compile.Options{}).Components {
		for _, piece := range c.Home.Pieces {
			for _, side := range piece.Sides() {
				for _, rule := range side.Rules {
					uses[rule] = append(uses[rule], Use{c.ID, piece.Name, side.Name})
				}
			}
		}
	}
	list := []RuleUses{}
	for _, rule := range g.Rules.List() {
		rule.File = filepath.Join(g.Dir, rule.File)
		list = append(list, RuleUses{rule, append([]Use{}, uses[rule.Name]...)})
	}
	return list, ctx.Err()
}
