// Package book pours blocks of content into the columns of pages.
package book

import (
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

// Frame is the part of each page that content fills.
type Frame struct {
	Size    scene.Size
	Columns int
	Gap     scene.Length
}

// ColumnWidth is the width of one column.
func (f Frame) ColumnWidth() scene.Length {
	return (f.Size.W - f.Gap*scene.Length(f.Columns-1)) / scene.Length(f.Columns)
}

// Break is where a block must start.
type Break uint8

// The breaks.
const (
	Anywhere Break = iota
	NewColumn
	NewPage
)

// Block is a heading, paragraph, table or the like, already sliced at its width.
type Block struct {
	Slices []box.Slice
	// Wide blocks span all the columns, which are balanced above them.
	Wide  bool
	Start Break
}

// Page is content in place, measured from the top left of the frame.
type Page struct {
	Items []scene.Item
	// Parts are the blocks that are on the page, whole or in part.
	Parts []Part
}

// Part is a block's presence in a column.
type Part struct {
	// Block is an index into what was poured.
	Block int
	Top   scene.Length
	// Excess is how far a slice that no column can hold sticks out below the frame.
	Excess scene.Length
}

// strip is a slice that knows its block.
type strip struct {
	box.Slice
	block int
	// opens says that it is the first of its block.
	opens, newColumn bool
	// reserve is the room that it needs below it, for the start of the next run.
	reserve scene.Length
}

// run is the strips between one change of width or forced page and the next.
type run struct {
	strips        []strip
	wide, newPage bool
}

func runsOf(blocks []Block, columns int) []run {
	var runs []run
	for i, b := range blocks {
		wide := b.Wide && columns > 1
		newPage := b.Start == NewPage || b.Start == NewColumn && (wide || columns == 1)
		if len(runs) == 0 || newPage || runs[len(runs)-1].wide != wide {
			runs = append(runs, run{wide: wide, newPage: newPage})
		}
		last := &runs[len(runs)-1]
		for j, slice := range b.Slices {
			last.strips = append(last.strips, strip{Slice: slice, block: i, opens: j == 0, newColumn: j == 0 && b.Start == NewColumn})
		}
	}
	return runs
}

// Pour fills pages with the blocks, in order.
func (f Frame) Pour(blocks []Block) []Page {
	p := &pourer{Frame: f, pages: []Page{{}}}
	runs := runsOf(blocks, f.Columns)
	for i, r := range runs {
		if r.newPage && p.y > 0 {
			p.turnPage()
		}
		var next []strip
		if i+1 < len(runs) && !runs[i+1].newPage {
			next = runs[i+1].strips
		}
		p.pour(r, next)
	}
	return p.pages
}
