package proof

import (
	"fmt"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/ink"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/scene"
)

// checkPieces finds drafts, shared names, and a count that is not the declared one.
func checkPieces(c *kit.Component) diag.List {
	var faults diag.List
	named := map[string]*kit.Piece{}
	for _, piece := range c.Home.Printed() {
		if piece.Draft {
			faults = append(faults, onPiece(c, piece, diag.New(piece.Pos, diag.Draft, "%s of %s is a draft", piece.Name, c.ID).
				WithHint("finish it before ordering, and clear its draft mark")))
		}
		if first := named[strings.ToLower(piece.Name)]; first != nil {
			faults = append(faults, onPiece(c, piece, diag.New(piece.Pos, diag.DuplicateName, "%q is also the name at %s", piece.Name, first.Pos.WholeLine()).
				WithHint("rename one, or use a quantity if they are copies; this one's files are named %s", piece.File)))
		} else {
			named[strings.ToLower(piece.Name)] = piece
		}
	}
	faults = append(faults, checkIgnored(c)...)
	count, noun := c.Count(nil), "piece"
	if c.IsBook() {
		count, noun = len(c.Order.Pieces), "page"
	}
	if c.Declared != nil && *c.Declared != count && c.Complete {
		faults = append(faults, diag.New(c.Settings.Get("count").Pos, diag.Count, "%s has %s, and is declared to have %d", c.ID, diag.Plural(count, noun), *c.Declared).
			WithHint("look for a lost row or a wrong quantity, or correct the count"))
	}
	return faults
}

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
		look := ink.Recolor(func(color scene.Color) scene.Color {
			m.colors = append(m.colors, color)
			return scene.Color{}
		}).Apply(piece.Face.Scene).Fingerprint()
		key := fmt.Sprint(look, piece.Shape)
		var fault *diag.Diagnostic
		for _, other := range alike[key] {
			if ink.Difference(m.colors, other.colors, ink.Normal) < ink.Noticeable {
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

func mergesFor(a, b []scene.Color) *ink.Vision {
	for i, vision := range ink.ColorBlind {
		if ink.Difference(a, b, vision) < ink.Distinct {
			return &ink.ColorBlind[i]
		}
	}
	return nil
}
