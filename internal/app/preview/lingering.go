package preview

import (
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
)

// keepWarnings adds the last view's warnings on the pieces that were not laid out again, to stand until the slower checks end.
// Otherwise they would go and come back at each save, and the gallery would jump twice.
func (v *gameView) keepWarnings(last *gameView) {
	wasShown := map[*kit.Piece]bool{}
	for p := range last.pieces {
		wasShown[p.piece] = !p.Stale
	}
	isAsItWas := map[string]bool{}
	for p := range v.pieces {
		same, seen := isAsItWas[p.Key] // in the component's other version
		isAsItWas[p.Key] = wasShown[p.piece] && !p.Stale && (same || !seen)
	}
	type identity struct {
		pos          diag.Pos
		key, message string
	}
	isFound := map[identity]bool{}
	for _, f := range v.Findings {
		isFound[identity{f.Pos, f.Key, f.Message}] = true
	}
	for _, f := range last.Findings {
		if f.Severity != diag.Error && isAsItWas[f.Key] && !isFound[identity{f.Pos, f.Key, f.Message}] {
			v.Findings = append(v.Findings, f)
		}
	}
}
