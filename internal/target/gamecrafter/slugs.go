package gamecrafter

import (
	"fmt"
	"io"
	"slices"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/read/catalog"
	"github.com/pnp/pnp/layout/impose"
	"github.com/pnp/pnp/layout/scene"
)

// slugLines packs a component's pieces on slugs. Slugs that come out alike are one line.
func slugLines(c *kit.Component) []*Line {
	var copies []*kit.Piece
	for _, p := range c.Order.Pieces {
		copies = append(copies, slices.Repeat([]*kit.Piece{p}, p.Quantity)...)
	}
	type design struct {
		page   impose.Page
		pieces []*kit.Piece
		copies int
	}
	var designs []*design
	for _, page := range c.Product.Slug().Pack(slices.Repeat([]impose.Item{{Size: c.Order.Size, Gap: catalog.SlugGap}}, len(copies))) {
		first := page.Slots[0].Item
		pieces := copies[first : first+len(page.Slots)]
		if n := len(designs); n > 0 && slices.Equal(designs[n-1].pieces, pieces) && designs[n-1].copies < catalog.MostCopies {
			designs[n-1].copies++
		} else {
			designs = append(designs, &design{page, pieces, 1})
		}
	}
	lines := make([]*Line, len(designs))
	for i, d := range designs {
		suffix := ""
		if i > 0 {
			suffix = fmt.Sprint("-", i+1)
		}
		lines[i] = slugLine(c, d.page, d.pieces, d.copies, suffix)
	}
	return lines
}

// slugLine mirrors the positions on the back, and not the art.
func slugLine(c *kit.Component, page impose.Page, pieces []*kit.Piece, copies int, suffix string) *Line {
	p, size := c.Product, c.Order.Size
	face, back := &scene.Scene{Size: p.Size}, &scene.Scene{Size: p.Size}
	place := func(on *scene.Scene, side *kit.Side, slot impose.Slot) {
		clip := slot.Cut.Outset(catalog.SlugGap / 2).Path()
		on.Items = append(on.Items, &scene.Group{Clip: clip, Items: []scene.Item{scene.Transformed(slot.Place, &scene.Use{Scene: side.Scene})}})
	}
	var cuts []scene.Path
	var names []string
	for i, slot := range page.Slots {
		piece := pieces[i]
		if place(face, piece.Face, slot); piece.Back != nil {
			place(back, piece.Back, p.Slug().Behind(slot, size, impose.LongEdge))
		}
		cuts, names = append(cuts, piece.CutOf(piece.Face).Transform(slot.Place)), append(names, piece.File)
	}
	names = slices.Compact(names)
	line := &Line{Name: c.ID, Component: c, Quantity: copies, Draft: anyDraft(pieces), Face: image(c, faceName(c.ID+suffix, copies), face, names...)}
	if suffix != "" {
		line.Name += "/slug" + suffix
	}
	if p.TwoSided {
		line.Back = image(c, c.ID+suffix+"[back].png", back, names...)
	}
	cut := *line.Face
	cut.Path, cut.Write = path(c, "cut"+suffix+".svg"), func(w io.Writer) error { return writeCuts(w, p, cuts) }
	line.Cut = &cut
	return line
}
