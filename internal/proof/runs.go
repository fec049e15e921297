package proof

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pnp/pnp/layout/scene"
)

// run is a line of text, placed on its piece.
type run struct {
	*scene.Text
	matrix scene.Matrix
	// clips are the regions that it is seen through.
	clips []*region
}

func textRuns(s *scene.Scene) []run {
	var runs []run
	var walk func(items []scene.Item, m scene.Matrix, clips []*region)
	walk = func(items []scene.Item, m scene.Matrix, clips []*region) {
		for _, item := range items {
			switch item := item.(type) {
			case *scene.Text:
				if strings.TrimSpace(item.Text) != "" {
					runs = append(runs, run{item, m, clips})
				}
			case *scene.Use: // another piece, which is checked as itself
			case *scene.Group:
				inner, within := m, clips
				if item.Transform != nil {
					inner = item.Transform.Then(m)
				}
				if item.Clip != nil {
					within = append(slices.Clip(clips), &region{path: item.Clip, matrix: inner})
				}
				walk(item.Items, inner, within)
			}
		}
	}
	walk(s.Items, scene.Identity(), nil)
	return runs
}

// corners visits the corners of the box round each glyph's ink.
func (r run) corners(yield func(scene.Point) bool) {
	for _, g := range r.Glyphs {
		ink := r.Ink(g)
		if ink.W == 0 {
			continue
		}
		for _, corner := range ink.Corners() {
			if !yield(r.matrix.Apply(corner)) {
				return
			}
		}
	}
}

// name describes the run in a message.
func (r run) name() string {
	const longest = 30
	if r.Origin != nil && r.Origin.Label != "" {
		return r.Origin.Label
	}
	text := []rune(strings.TrimSpace(r.Text.Text))
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return fmt.Sprintf("%q", string(text))
}

// size is the size that the text prints at, after any scaling.
func (r run) size() scene.Length {
	return r.Size * scene.Length(math.Sqrt(math.Abs(r.matrix.A*r.matrix.D-r.matrix.B*r.matrix.C)))
}

// bounds is the box round the run's ink on the piece.
func (r run) bounds() scene.Rect { return scene.Polyline(slices.Collect(r.corners)...).Bounds() }
