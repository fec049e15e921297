package proof

import (
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
)

// Unignored leaves out the warnings that the game, a component or a piece has turned off.
func Unignored(k *kit.Kit, faults diag.List) diag.List {
	if k.Game == nil {
		return faults
	}
	ignored := map[string][]diag.Code{}
	for _, c := range k.Components {
		ignored[c.ID] = c.Ignore
		for _, p := range c.Home.Pieces {
			if codes := slices.Concat(p.Ignore, c.IgnoreOn[p.Name]); codes != nil {
				ignored[c.ID+"/"+p.Name] = append(ignored[c.ID+"/"+p.Name], codes...)
			}
		}
	}
	return slices.DeleteFunc(faults, func(d *diag.Diagnostic) bool {
		component, _, _ := strings.Cut(d.Piece, "/")
		return slices.Contains(slices.Concat(k.Game.Ignore, ignored[component], ignored[d.Piece]), d.Code)
	})
}
