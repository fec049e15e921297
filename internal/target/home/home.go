// Package home makes PDFs for an ordinary printer.
package home

import (
	"slices"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/measure"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/layout/impose"
	"github.com/pnp/pnp/layout/scene"
)

const (
	margin = 4 * scene.Millimetre
	// shapedGap leaves room for scissors between pieces that cannot share a cut.
	shapedGap = 3 * scene.Millimetre
)

var markStroke = &scene.Stroke{Color: scene.Color{A: 255}, Width: 0.35}

// Files returns one PDF for each component.
func Files(k *kit.Kit, paper measure.Paper) []target.File {
	var files []target.File
	for _, c := range k.Components {
		if c.IsBook() {
			files = append(files, target.File{Path: "home/" + c.ID + ".pdf", Component: c.ID, Write: target.PDF(target.ReadingPDF(target.Title(k, c), c.Home))})
		} else if pages := pages(c.Home, impose.Sheet{Paper: paper.Size, Margin: margin}); len(pages) > 0 {
			doc := pdf.Document{Title: target.Title(k, c), Pages: pages}
			files = append(files, target.File{Path: "home/" + c.ID + ".pdf", Component: c.ID, Write: target.PDF(doc)})
		}
	}
	return files
}

func pages(e *kit.Edition, sheet impose.Sheet) []pdf.Page {
	item := impose.Item{Size: e.Size}
	var copies []*kit.Piece
	for _, piece := range e.Pieces {
		copies = append(copies, slices.Repeat([]*kit.Piece{piece}, piece.Quantity)...)
		if piece.Outline != nil {
			item.Gap = shapedGap
		}
	}
	if sheet.Holds(item) == 0 {
		sheet = impose.Sheet{Paper: scene.Size{W: min(e.Size.W, e.Size.H), H: max(e.Size.W, e.Size.H)}}
	}
	twoSided := slices.ContainsFunc(copies, func(p *kit.Piece) bool { return p.Back != nil })
	var pages []pdf.Page
	for _, page := range sheet.Pack(slices.Repeat([]impose.Item{item}, len(copies))) {
		front, back := &scene.Scene{Size: sheet.Paper}, &scene.Scene{Size: sheet.Paper}
		for _, slot := range page.Slots {
			piece := copies[slot.Item]
			front.Items = append(front.Items, placed(piece.Face, slot))
			if piece.Outline != nil {
				front.Items = append(front.Items, &scene.Shape{Path: piece.Outline.Transform(slot.Place), Stroke: markStroke})
			}
			if piece.Back != nil {
				back.Items = append(back.Items, placed(piece.Back, sheet.Behind(slot, e.Size, impose.LongEdge)))
			}
		}
		marks := page.CropMarks(func(slot impose.Slot) bool { return copies[slot.Item].Outline == nil })
		front.Items = append(front.Items, &scene.Shape{Path: marks, Stroke: markStroke})
		if pages = append(pages, pdf.Page{Scene: front}); twoSided {
			pages = append(pages, pdf.Page{Scene: back})
		}
	}
	return pages
}

func placed(side *kit.Side, slot impose.Slot) scene.Item {
	return &scene.Group{Clip: slot.Room.Path(), Items: []scene.Item{scene.Transformed(slot.Place, &scene.Use{Scene: side.Scene})}}
}
