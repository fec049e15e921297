// Package impose places pieces on sheets of paper, always at their true size.
//
// Sheets are always upright and pieces turn to suit, so that "long edge" and
// "short edge" mean one thing to every printer.
package impose

import "github.com/pnp/pnp/layout/scene"

// tolerance lets three 3.5 in cards fit 10.5 in, whatever the rounding.
const tolerance scene.Length = 0.001

// Sheet is paper in a printer.
type Sheet struct {
	Paper scene.Size
	// Margin is the edge of the paper that the printer cannot reach.
	Margin scene.Length
	// Band is kept clear along the left, inside the margin, for a label.
	Band scene.Length
}

// Printable is the part of the paper that pieces may lie on.
func (s Sheet) Printable() scene.Rect {
	return scene.Rect{X: s.Margin + s.Band, Y: s.Margin, W: s.Paper.W - 2*s.Margin - s.Band, H: s.Paper.H - 2*s.Margin}
}

// Item is one copy of a piece.
type Item struct {
	Size scene.Size
	// Gap parts it from its neighbours; with none, they share a cut.
	Gap scene.Length
}

// Slot is an item's place on a page.
type Slot struct {
	// Item is an index into what was packed.
	Item int
	// Place maps the piece's coordinates to the page's.
	Place scene.Matrix
	// Cut is the box round the piece on the page, and Room the box that its bleed may fill.
	Cut, Room scene.Rect
	// enclosed says that it has a neighbour on every side.
	enclosed bool
}

// Page is the front of one sheet.
type Page struct{ Slots []Slot }

// Flip is the edge that a sheet is turned over on.
type Flip uint8

// The flips.
const (
	LongEdge Flip = iota
	ShortEdge
)

// mirror maps a point on the front of the sheet to the point behind it.
func (s Sheet) mirror(flip Flip) scene.Matrix {
	if flip == ShortEdge {
		return scene.Matrix{A: 1, D: -1, F: s.Paper.H}
	}
	return scene.Matrix{A: -1, D: 1, E: s.Paper.W}
}

// Behind returns the slot for the back of a piece, on the back of the sheet. Cut
// out and turned over like the page of a book, the piece shows it the right way up.
func (s Sheet) Behind(front Slot, piece scene.Size, flip Flip) Slot {
	mirror := s.mirror(flip)
	return Slot{
		Item: front.Item, Place: scene.Matrix{A: -1, D: 1, E: piece.W}.Then(front.Place).Then(mirror),
		Cut: mapped(front.Cut, mirror), Room: mapped(front.Room, mirror),
	}
}

func mapped(r scene.Rect, m scene.Matrix) scene.Rect { return r.Path().Transform(m).Bounds() }
