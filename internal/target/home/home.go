// Package home makes PDFs for an ordinary printer.
//
// Pieces become leaves (leaf.go), which are whatever is cut from the paper as
// one: a card, a card joined to its back, a tile of a mat, a sheet of a booklet.
// Leaves are then packed onto pages (pages.go).
package home

import (
	"cmp"
	"io"
	"slices"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/layout/scene"
)

// Selection says what to print.
type Selection struct {
	// Copies says how many of a piece to print.
	Copies func(*kit.Component, *kit.Piece) int
	// All asks for all.pdf too.
	All bool
}

// press makes one document. Each has its own, so that documents can be made side by side.
type press struct {
	Printer
	kit       *kit.Kit
	selection Selection
	ink       *color.Filter
}

// Files returns each component's PDFs, and all.pdf.
func Files(k *kit.Kit, printer Printer, selection Selection) []target.File {
	var files []target.File
	add := func(name, component string, document func(*press) pdf.Document) {
		files = append(files, target.File{Path: "home/" + name + ".pdf", Component: component, Write: func(w io.Writer) error {
			return pdf.Write(w, document(&press{printer, k, selection, printer.filter()}))
		}})
	}
	plan := &press{Printer: printer, kit: k, selection: selection}
	for _, c := range plan.components() {
		if !c.IsBook() || len(plan.pieces(c)) < len(c.Paper.Pieces) {
			add(c.ID, c.ID, func(p *press) pdf.Document { return p.document(target.Title(k, c), nil, p.leaves(c)) })
		} else {
			add(c.ID, c.ID, func(p *press) pdf.Document { return p.reading(c) })
			add(c.ID+".booklet", c.ID, func(p *press) pdf.Document { return p.booklet(c) })
		}
		if !c.IsBook() && plan.method(c) == tiled {
			add(c.ID+".whole", c.ID, func(p *press) pdf.Document { return p.untiled(c) })
		}
	}
	if selection.All && len(files) > 0 {
		add("all", "", (*press).everything)
	}
	return files
}

func (p *press) components() []*kit.Component {
	return slices.DeleteFunc(slices.Clone(p.kit.Components), func(c *kit.Component) bool { return len(p.pieces(c)) == 0 })
}

func (p *press) pieces(c *kit.Component) []*kit.Piece {
	return slices.DeleteFunc(c.Paper.Printed(), func(piece *kit.Piece) bool { return p.selection.Copies(c, piece) == 0 })
}

func (p *press) reading(c *kit.Component) pdf.Document {
	doc := target.ReadingPDF(target.Title(p.kit, c), c.Paper)
	for i := range doc.Pages {
		doc.Pages[i].Scene = p.stamped(p.ink.Apply(doc.Pages[i].Scene), nil)
	}
	return doc
}

// untiled is for a copy shop: each side on one page of its own size.
func (p *press) untiled(c *kit.Component) pdf.Document {
	size := c.Paper.Size
	p.Paper, p.BackOffset = geom.Paper{Size: scene.Size{W: min(size.W, size.H), H: max(size.W, size.H)}}, scene.Point{}
	return p.document(target.Title(p.kit, c), nil, p.leaves(c))
}

// everything packs the largest leaves first, so that the small ones fill the room that they leave.
func (p *press) everything() pdf.Document {
	var loose, books []leaf
	for _, c := range p.components() {
		if c.IsBook() {
			books = append(books, p.leaves(c)...)
		} else {
			loose = append(loose, p.leaves(c)...)
		}
	}
	slices.SortStableFunc(loose, func(a, b leaf) int { return cmp.Compare(b.size.W*b.size.H, a.size.W*a.size.H) })
	return p.document(p.kit.Game.Title, p.cover, append(loose, books...))
}
