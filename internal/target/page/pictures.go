package page

import (
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// Picture scales part of some items to fit within a size.
func Picture(items []scene.Item, view scene.Rect, within scene.Size) *box.Box {
	scale := min(within.W/view.W, within.H/view.H)
	return &box.Box{Width: new(view.W * scale), Height: new(view.H * scale), Content: box.Picture{
		View: view, Draw: func(scene.Color) []scene.Item { return items },
	}}
}

// Side is a side of a piece as it looks cut out, scaled to fit within a size.
func Side(piece *kit.Piece, side *kit.Side, within scene.Size) *box.Box {
	trim, cut := side.Scene.Trim(), piece.CutOf(side)
	b := Picture([]scene.Item{&scene.Group{Clip: cut, Items: []scene.Item{&scene.Use{Scene: side.Scene}}}}, trim, within)
	picture := b.Content.(box.Picture)
	picture.Edge, picture.EdgeColor = cut, Faint
	b.Content = picture
	return b
}

// Line sets one line of text, shrunk if need be, and returns it drawn in a rectangle. Like all of a
// report, it is drawn even if it overflows or lacks a glyph: a report must not fail over a long name.
func Line(fonts *text.Library, words string, t box.Type, align box.Align, r scene.Rect) scene.Item {
	t.MinSize = t.Size / 2
	line := &box.Box{Type: t, Content: box.Text{Spans: []text.Span{{Text: words}}, MaxLines: 1, Align: align, VAlign: box.Center}}
	s, _ := box.Layout(line, r.Size(), 0, fonts)
	return scene.Transformed(scene.Translate(r.X, r.Y), s.Items...)
}
