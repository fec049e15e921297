// Package gamecrafter makes the files that The Game Crafter takes.
package gamecrafter

import (
	"fmt"
	"io"
	"slices"

	"github.com/pnp/pnp/internal/catalog"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/layout/scene"
)

// Files returns the upload files, and a vector PDF, of each component that has a product.
func Files(k *kit.Kit) []target.File {
	var files []target.File
	for _, c := range k.Components {
		if c.Product == nil || len(c.Order.Printed()) == 0 {
			continue
		}
		files = append(files, vectorPDF(k, c))
		switch c.Product.Kind {
		case catalog.Cut:
		case catalog.Document:
			files = append(files, document(k, c))
		case catalog.Booklet:
			files = append(files, bookletPages(c)...)
		default:
			files = append(files, images(c)...)
		}
	}
	return files
}

func vectorPDF(k *kit.Kit, c *kit.Component) target.File {
	doc := pdf.Document{Title: target.Title(k, c)}
	for _, piece := range c.Order.Printed() {
		for _, side := range piece.Sides() {
			doc.Pages = append(doc.Pages, pdf.Page{Scene: used(side.Scene), Bleed: true})
		}
	}
	return target.File{Path: "gamecrafter/" + c.ID + ".pdf", Component: c.ID, Write: target.PDF(doc)}
}

// used wraps a scene so that a PDF stores it once, however many pages show it.
func used(s *scene.Scene) *scene.Scene {
	return &scene.Scene{Size: s.Size, Bleed: s.Bleed, Items: []scene.Item{&scene.Use{Scene: s}}}
}

// document is printed on both sides, so a blank page follows each one-sided sheet.
func document(k *kit.Kit, c *kit.Component) target.File {
	doc := pdf.Document{Title: target.Title(k, c)}
	for _, piece := range c.Order.Printed() {
		var sheet []pdf.Page
		for _, side := range piece.Sides() {
			sheet = append(sheet, pdf.Page{Scene: upright(c, side)})
		}
		if piece.Back == nil && !c.IsBook() {
			sheet = append(sheet, pdf.Page{Scene: &scene.Scene{Size: c.Product.Size}})
		}
		doc.Pages = append(doc.Pages, slices.Repeat(sheet, piece.Quantity)...)
	}
	return target.File{Path: path(c, c.ID+".pdf"), Component: c.ID, Write: target.PDF(doc)}
}

// bookletPages are named so that they sort in reading order.
func bookletPages(c *kit.Component) []target.File {
	var files []target.File
	for _, piece := range c.Order.Printed() {
		for _, side := range piece.Sides() {
			name := fmt.Sprintf("page-%02d.png", len(files)+1)
			files = append(files, target.File{Path: path(c, name), Component: c.ID, Pieces: []string{piece.File}, Write: image(c.Product, upright(c, side))})
		}
	}
	return files
}

func path(c *kit.Component, name string) string { return "gamecrafter/" + c.ID + "/" + name }

// images names each side as the web uploader expects. Backs that are all alike are one file.
func images(c *kit.Component) []target.File {
	pieces := c.Order.Printed()
	shared := !slices.ContainsFunc(pieces, func(p *kit.Piece) bool { return p.Back == nil || p.Back.Scene != pieces[0].Back.Scene })
	var files []target.File
	var all []string
	add := func(name string, side *kit.Side, of ...string) {
		files = append(files, target.File{Path: path(c, name), Component: c.ID, Pieces: of, Write: image(c.Product, upright(c, side))})
	}
	for _, piece := range pieces {
		add(fmt.Sprintf("%s[face,%d].png", piece.File, piece.Quantity), piece.Face, piece.File)
		if all = append(all, piece.File); piece.Back != nil && !shared {
			add(piece.File+"[back].png", piece.Back, piece.File)
		}
	}
	if shared {
		add("back.png", pieces[0].Back, all...)
	}
	return files
}

func image(p *catalog.Product, s *scene.Scene) func(io.Writer) error {
	size := p.Image()
	view := scene.Rect{X: (s.Size.W - size.W) / 2, Y: (s.Size.H - size.H) / 2, W: size.W, H: size.H}
	return target.PNG(s, view, p.PixelWidth, p.PixelHeight)
}

// upright turns art that lies across its product. The back turns the other
// way, so that it is the right way up when the piece is flipped like a page.
func upright(c *kit.Component, side *kit.Side) *scene.Scene {
	s := side.Scene
	if !c.Turned {
		return used(s)
	}
	turn := scene.Rotate(90, scene.Point{}).Then(scene.Translate(s.Size.H, 0))
	if side.Name == "back" {
		turn = scene.Rotate(-90, scene.Point{}).Then(scene.Translate(0, s.Size.W))
	}
	return &scene.Scene{Size: s.Size.Turned(), Bleed: s.Bleed, Items: []scene.Item{scene.Transformed(turn, &scene.Use{Scene: s})}}
}
