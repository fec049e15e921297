// Package book turns Markdown with holes into the pages of a book, as its theme directs.
package book

import (
	"regexp"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"github.com/pnp/pnp/internal/art/markup"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/read/source"
)

// document is the text that a manuscript's controls have made of it, parsed.
type document struct {
	// lines are the manuscript's.
	lines  source.Lines
	text   string
	pieces []piece
	holes  []*hole
	root   ast.Node
	// chosenBy is what controls read, for each child of the root.
	chosenBy []interp.Trace
}

// piece is a stretch of a document, up to the next piece, that was copied whole from an offset of its manuscript.
type piece struct {
	at, from int
	// untaken is true, in a draft, of text that today's rules leave out.
	untaken bool
}

// hole is one repetition of a hole. Its From and To are offsets in the document.
type hole struct {
	interp.Hole
	variables map[string]*interp.Global
}

var comment = regexp.MustCompile(`(?s)<!--.*?-->( ?)`)

// There is no parser for HTML blocks or link definitions, either of which would swallow text.
var markdown = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100), util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500), util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700), util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(append(markup.InlineParsers(),
		util.Prioritized(parser.NewLinkParser(), 200), util.Prioritized(parser.NewAutoLinkParser(), 300))...),
	parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	parser.WithHeadingAttribute(),
)

func blankComments(text string) string {
	blank := []byte(text)
	for _, at := range comment.FindAllStringSubmatchIndex(text, -1) {
		from, to := at[0], at[1]
		if from == 0 || text[from-1] != ' ' { // between two spaces, it takes one with it
			to = at[2]
		}
		for i := from; i < to; i++ {
			if blank[i] != '\n' {
				blank[i] = markup.Unprinted[0]
			}
		}
	}
	return string(blank)
}

func (d *document) pieceAt(offset int) int {
	return max(0, sort.Search(len(d.pieces), func(i int) bool { return d.pieces[i].at > offset })-1)
}

// pos returns where the text at an offset was written.
func (d *document) pos(offset int) diag.Pos {
	p := d.pieces[d.pieceAt(offset)]
	return d.lines.At(p.from + max(0, offset) - p.at)
}

// unbrokenUntil returns the end of the line or the piece that an offset is in, whichever comes first.
func (d *document) unbrokenUntil(offset int) int {
	end := len(d.text)
	if next := d.pieceAt(offset) + 1; next < len(d.pieces) {
		end = d.pieces[next].at
	}
	if length := strings.IndexByte(d.text[max(0, offset):end], '\n'); length >= 0 {
		return offset + length + 1
	}
	return end
}

// holeAfter returns the index of the first hole that ends after an offset.
func (d *document) holeAfter(offset int) int {
	return sort.Search(len(d.holes), func(i int) bool { return d.holes[i].To > offset })
}

// extent returns the offsets of a leaf block's text.
func extent(n ast.Node) (from, to int) {
	lines := n.Lines()
	if lines.Len() == 0 {
		return n.Pos(), n.Pos()
	}
	return lines.At(0).Start, lines.At(lines.Len() - 1).Stop
}

// onlyHoles returns the holes of a paragraph that has nothing else in it.
func (d *document) onlyHoles(n ast.Node) []*hole {
	var holes []*hole
	for _, line := range n.Lines().Sliced(0, n.Lines().Len()) {
		for at := line.Start; strings.TrimSpace(d.text[at:line.Stop]) != ""; {
			i := d.holeAfter(at)
			if i == len(d.holes) || d.holes[i].From < at || d.holes[i].To > line.Stop || strings.TrimSpace(d.text[at:d.holes[i].From]) != "" {
				return nil
			}
			holes, at = append(holes, d.holes[i]), d.holes[i].To
		}
	}
	return holes
}
