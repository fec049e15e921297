// Package page sets the pages that pnp writes about a game, such as covers, orders and proofs, in one plain style.
package page

import (
	"fmt"

	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// The palette, which prints as well in grey.
var (
	Ink    = scene.Color{R: 0x1c, G: 0x24, B: 0x30, A: 255}
	Accent = scene.Color{R: 0x27, G: 0x49, B: 0x6d, A: 255}
	Quiet  = scene.Color{R: 0x55, G: 0x5e, B: 0x6a, A: 255}
	Faint  = scene.Color{R: 0xb8, G: 0xbf, B: 0xc8, A: 255}
)

const (
	// Margin is round every page.
	Margin = 16 * scene.Millimetre
	// Gap parts one block from the next.
	Gap      scene.Length = 7
	bodySize scene.Length = 10
)

var body = box.Type{Size: bodySize, MinSize: 5, Color: &Ink, Features: "tnum"}

// Styled is text in a type. It is printed as it is, so a game's names need no escaping.
func Styled(words string, t box.Type) *box.Box {
	return &box.Box{Type: t, Content: box.Text{Spans: []text.Span{{Text: words}}}}
}

// Text is a paragraph.
func Text(words string) *box.Box { return Styled(words, box.Type{}) }

// Strong is bold text.
func Strong(words string) *box.Box { return Styled(words, box.Type{Weight: text.Bold}) }

// Small is a caption.
func Small(words string) *box.Box { return Styled(words, box.Type{Size: 8, MinSize: 5, Color: &Quiet}) }

// Title opens a report.
func Title(title, subtitle string) *box.Box {
	b := Column(2, Styled(title, box.Type{Size: 26, MinSize: 10, Weight: text.Bold, Leading: 1.1}), Styled(subtitle, box.Type{Size: 12, Color: &Quiet}))
	b.Stroke, b.Sides, b.Padding.Bottom = &scene.Stroke{Color: Accent, Width: 1.5}, box.Bottom, 8
	return b
}

// Heading opens a section, and stays with what follows it.
func Heading(words string) *box.Box {
	b := Styled(words, box.Type{Size: headingSize, MinSize: 8, Weight: text.Bold, Color: &Accent})
	b.Padding.Top = Gap
	return b
}

const headingSize scene.Length = 13

// Column stacks boxes, leaving out nil.
func Column(gap scene.Length, children ...*box.Box) *box.Box {
	return &box.Box{Content: box.Column{Gap: gap, Children: present(children)}}
}

// Row sets boxes side by side from their tops, leaving out nil.
func Row(gap scene.Length, children ...*box.Box) *box.Box {
	return &box.Box{Content: box.Row{Gap: gap, VAlign: box.Start, Children: present(children)}}
}

func present(boxes []*box.Box) []*box.Box {
	var kept []*box.Box
	for _, b := range boxes {
		if b != nil {
			kept = append(kept, b)
		}
	}
	return kept
}

// Grown gives a box the spare room of its row.
func Grown(b *box.Box) *box.Box {
	grown := *b
	grown.Grow = 1
	return &grown
}

// Steps is a numbered list.
func Steps(steps ...string) *box.Box {
	items := make([]*box.Box, len(steps))
	for i, step := range steps {
		number := Styled(fmt.Sprintf("%d.", i+1), box.Type{Weight: text.Bold, Color: &Accent})
		number.Width = new(1.7 * bodySize)
		items[i] = Row(2, number, Grown(Text(step)))
	}
	return Column(3, items...)
}

// Table has a header. A column whose heading starts with ">" is aligned right.
func Table(headings []string, rows [][]*box.Box) *box.Box {
	g := box.Grid{Columns: make([]box.Track, len(headings)), Header: 1}
	align, header := make([]box.Align, len(headings)), make([]*box.Box, len(headings))
	for i, heading := range headings {
		if heading != "" && heading[0] == '>' {
			heading, align[i] = heading[1:], box.End
		}
		header[i] = Styled(heading, box.Type{Size: 8.5, Weight: text.Bold, Color: &Accent})
	}
	for n, cells := range append([][]*box.Box{header}, rows...) {
		row := box.GridRow{Rule: &scene.Stroke{Color: Faint, Width: 0.4}}
		if n == 0 {
			row.Rule = &scene.Stroke{Color: Accent, Width: 0.8}
		}
		for i, cell := range cells {
			content := box.Stack{Children: []*box.Box{cell}, Align: align[i], VAlign: box.Center}
			padding := box.Insets{Top: 2.5, Right: 4, Bottom: 2.5, Left: 4}
			if i > 0 && align[i-1] == box.End && align[i] != box.End { // or the two would read as one
				padding.Left = 18
			}
			row.Cells = append(row.Cells, &box.Box{Content: content, Padding: padding})
		}
		g.Rows = append(g.Rows, row)
	}
	return &box.Box{Content: g}
}

// Texts makes a row of a table.
func Texts(cells ...string) []*box.Box {
	boxes := make([]*box.Box, len(cells))
	for i, cell := range cells {
		boxes[i] = Text(cell)
	}
	return boxes
}
