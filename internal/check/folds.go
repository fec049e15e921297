package check

import (
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

// foldClearance is how far text keeps from a fold, where the card cracks.
const foldClearance = 1 * scene.Millimetre

// checkFolds finds text that lies across a fold of the ordered piece.
func (s *subject) checkFolds() {
	if s.edition != s.component.Order {
		return
	}
	for _, fold := range s.component.Folds() {
		reported := map[*scene.Origin]bool{}
		for _, r := range s.runs {
			b := r.bounds().Outset(foldClearance)
			if line := fold.Bounds(); !reported[r.Origin] && b.X < line.Right() && line.X < b.Right() && b.Y < line.Bottom() && line.Y < b.Bottom() {
				reported[r.Origin] = true
				s.report(r.Origin, diag.OnFold, "%s lies on a fold of %s", r.name(), s.component.Product.ID).
					WithHint("keep text %.0f mm clear of the fold, which is %.1f mm from the %s", foldClearance/scene.Millimetre, max(line.X, line.Y)/scene.Millimetre, foldEdge(line))
			}
		}
	}
}

func foldEdge(line scene.Rect) string {
	if line.W == 0 {
		return "left"
	}
	return "top"
}
