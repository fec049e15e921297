package home

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

func (p *press) cover(sheets []printedSheet, backed bool) []*scene.Scene {
	var rows [][]*box.Box
	for _, c := range p.components() {
		count := 0
		for _, piece := range p.pieces(c) {
			count += p.selection.Copies(c, piece)
		}
		amount := fmt.Sprint(count)
		if c.IsBook() {
			amount = diag.Plural(count, "page")
		}
		rows = append(rows, append([]*box.Box{page.Strong(c.ID)}, page.Texts(amount, geom.DescribeSize(c.Paper.Size), sheetsOf(c, sheets), p.assembly(c))...))
	}
	return page.Pages(p.kit.Fonts, p.Paper.Size, page.Footed(p.kit.Game.Name()+" · cover", p.kit.Set),
		page.Title(p.kit.Game.Name(), fmt.Sprintf("Print and play: %s of %s paper after this one", diag.Plural(len(sheets), "sheet"), p.Paper.Title())),
		page.TrialNotice(p.kit.Set),
		page.Heading("Parts"),
		page.Table([]string{"Component", ">Count", "Size", "On sheet", "To make it"}, rows),
		page.Heading("Print settings"),
		page.Table([]string{"Setting", "Choose"}, p.settingRows(backed)),
		page.Heading("Check the scale"),
		page.Text("Print this page first, and lay a ruler along either scale. If the two differ, the printer is scaling the page: look for “Actual size” or “100%”."),
		rulers(p.kit.Fonts),
	)
}

// sheetsOf writes the numbers of the sheets that hold a component, with runs as ranges.
func sheetsOf(c *kit.Component, sheets []printedSheet) string {
	holds := func(i int) bool {
		return i < len(sheets) && slices.Contains(sheets[i].distinct(func(l leaf) string { return l.component }), c.ID)
	}
	var runs []string
	for i := 0; i < len(sheets); i++ {
		if !holds(i) {
			continue
		}
		run := fmt.Sprint(i + 1)
		if holds(i + 1) {
			for holds(i + 1) {
				i++
			}
			run += fmt.Sprint("–", i+1)
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, ", ")
}

func (p *press) assembly(c *kit.Component) string {
	switch m := p.method(c); {
	case c.IsBook() && p.asBooklet(c):
		return "Stack in order, fold, staple and trim"
	case c.IsBook():
		return "Stack in order and staple"
	case m == tiled:
		t := p.tiling(c.Paper.Size)
		return fmt.Sprintf("Join %d tiles, as each one shows", t.Across*t.Down)
	case m == fullSheet && fitsWithin(p.Paper.Size, c.Paper.Size):
		return "Ready to use"
	case m == slanted || slices.ContainsFunc(c.Paper.Pieces, func(piece *kit.Piece) bool { return piece.Outline != nil }):
		return "Cut on the outline"
	}
	return "Cut at the crop marks"
}

func (p Printer) settingRows(backed bool) [][]*box.Box {
	sides := "One-sided"
	switch {
	case backed:
		sides = fmt.Sprintf("Two-sided, flipped on the %s edge", p.Duplex)
	case p.Duplex == Fold:
		sides += ". Fold on the dashes and glue before cutting; a back too large to fold is printed apart"
	case p.Duplex == NoBacks:
		sides += ". The backs of cards and tokens are left out"
	}
	inks := map[Ink]string{FullInk: "Colour", GreyInk: "Grey", LowInk: "Low ink: outlines, without ornament"}
	rows := [][]string{
		{"Paper", fmt.Sprintf("%s, %s, upright", p.Paper.Title(), geom.DescribeSize(p.Paper.Size))},
		{"Scale", "Actual size (100%), never “fit to page”"},
		{"Sides", sides},
		{"Ink", inks[p.Ink]},
		{"Margin", fmt.Sprintf("The printer must reach to within %.3g mm of the paper’s edge", p.Margin/scene.Millimetre)},
	}
	if backed {
		rows = append(rows, []string{"Backs", fmt.Sprintf("Printed %s. If they miss their fronts, run pnp calibrate", p.offsetText())})
	}
	cells := make([][]*box.Box, len(rows))
	for i, row := range rows {
		cells[i] = []*box.Box{page.Strong(row[0]), page.Text(row[1])}
	}
	return cells
}

func (p Printer) offsetText() string {
	if p.BackOffset == (scene.Point{}) {
		return "with no offset"
	}
	return strings.ReplaceAll(fmt.Sprintf("with an offset of %.3g, %.3g mm", p.BackOffset.X/scene.Millimetre, p.BackOffset.Y/scene.Millimetre), "-", "−")
}
