package check

import (
	"fmt"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/scene"
)

// mostCompared keeps a deck of a thousand swatches from taking a million comparisons.
const mostCompared = 64

// checkMarkers finds pieces that are alike in all but colour.
func checkMarkers(c *kit.Component) diag.List {
	if c.IsBook() {
		return nil
	}
	type marker struct {
		piece  *kit.Piece
		colors []scene.Color
	}
	var faults diag.List
	alike := map[string][]marker{}
	for _, piece := range c.Home.Printed() {
		m := marker{piece: piece}
		look := color.Recolor(func(color scene.Color) scene.Color {
			m.colors = append(m.colors, color)
			return scene.Color{}
		}).Apply(piece.Face.Scene).Fingerprint()
		key := fmt.Sprint(look, piece.Shape)
		var fault *diag.Diagnostic
		for _, other := range alike[key] {
			if color.Difference(m.colors, other.colors, color.NormalVision) < color.Noticeable {
				continue
			}
			if fault == nil {
				fault = diag.New(piece.Pos, diag.ColorOnly, "%s differs from %s only in colour", piece.Name, other.piece.Name)
			}
			if vision := mergesFor(m.colors, other.colors); vision != nil {
				fault = diag.New(piece.Pos, diag.ColorBlind, "%s differs from %s only in colours that merge under %s", piece.Name, other.piece.Name, vision.Name)
				break
			}
		}
		if fault != nil {
			faults = append(faults, onPiece(c, piece, fault.WithHint("give each a shape, icon or label of its own")))
		}
		if len(alike[key]) < mostCompared {
			alike[key] = append(alike[key], m)
		}
	}
	return faults
}

func mergesFor(a, b []scene.Color) *color.Vision {
	for i, vision := range color.BlindVisions {
		if color.Difference(a, b, vision) < color.Distinct {
			return &color.BlindVisions[i]
		}
	}
	return nil
}
