package page

import (
	"github.com/pnp/pnp/layout/book"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// Columns pours many short blocks onto pages of two columns.
type Columns struct {
	fonts  *text.Library
	paper  scene.Size
	blocks []placed
}

type placed struct {
	*box.Box
	Placing
}

// Placing is how a block stands among the others.
type Placing struct {
	Above scene.Length
	// Keep holds it to the next block, and Wide sets it across both columns.
	Keep, Wide bool
}

// NewColumns has no blocks yet.
func NewColumns(fonts *text.Library, paper scene.Size) *Columns {
	return &Columns{fonts: fonts, paper: paper}
}

// Width is the least that a column has.
func (c *Columns) Width() scene.Length { return c.frame(1).ColumnWidth() }

// Add sets a block after the others.
func (c *Columns) Add(b *box.Box, p Placing) {
	// What must stay above a wide block is wide too.
	for i := len(c.blocks) - 1; p.Wide && i >= 0 && c.blocks[i].Keep; i-- {
		c.blocks[i].Wide = true
	}
	c.blocks = append(c.blocks, placed{b, p})
}

// frame is the room for blocks that will be printed at a scale.
func (c *Columns) frame(scale scene.Length) book.Frame {
	return book.Frame{Size: scene.Size{W: (c.paper.W - 2*Margin) / scale, H: (c.paper.H - 2*Margin) / scale}, Columns: 2, Gap: 8 * scene.Millimetre}
}

func (c *Columns) pour(scale scene.Length) []book.Page {
	frame, style := c.frame(scale), body
	style.Size, style.Leading = 9.5, 1.22
	blocks := make([]book.Block, len(c.blocks))
	for i, b := range c.blocks {
		width := frame.ColumnWidth()
		if b.Wide {
			width = frame.Size.W
		}
		slices, _ := box.Slices(&box.Box{Type: style, Content: box.Stack{Children: []*box.Box{b.Box}}}, width, frame.Size.H/6, c.fonts)
		slices[0].Before, slices[len(slices)-1].Keep = b.Above, b.Keep
		blocks[i] = book.Block{Slices: slices, Wide: b.Wide}
	}
	return frame.Pour(blocks)
}

// Pages returns the pages, each with a footer. A few pages are set a little smaller if that saves one.
func (c *Columns) Pages(footer string) []*scene.Scene {
	const few = 4
	pages, scale := c.pour(1), scene.Length(1)
	for _, smaller := range []scene.Length{0.95, 0.9} {
		if len(pages) == 1 || len(pages) > few || scale < 1 {
			break
		}
		if tighter := c.pour(smaller); len(tighter) < len(pages) {
			pages, scale = tighter, smaller
		}
	}
	place := scene.Scale(float64(scale), float64(scale)).Then(scene.Translate(Margin, Margin))
	return onPaper(c.fonts, c.paper, footer, pages, place)
}
