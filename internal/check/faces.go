package check

import "github.com/pnp/pnp/internal/diag"

// checkFaces reports the text that layout could not set as was asked, such as bold in a font that has none.
func (s *subject) checkFaces() {
	reported := map[diag.Diagnostic]bool{}
	for _, r := range s.runs {
		if w := r.Warning; w != nil && !reported[*w] {
			reported[*w] = true
			s.faults = append(s.faults, onPiece(s.component, s.piece, new(*w)))
		}
	}
}
