// Package book turns Markdown with holes into the pages of a book, as its theme directs.
package book

import (
	"regexp"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/pnp/pnp/internal/art/markup"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/read/source"
)

// document is one Markdown file.
type document struct {
	file  source.Snippet
	lines source.Lines
	// text is the file with its comments blanked and each hole masked by letters, so
	// that Markdown sees a hole as one plain word and every offset still holds.
	text  string
	holes []interp.Hole
	root  ast.Node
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

func readDocument(folder *source.Folder, name string) (*document, error) {
	file, err := folder.Text(name)
	if err != nil {
		return nil, err
	}
	d := &document{file: file, lines: file.Lines()}
	file.Text = blankComments(file.Text)
	if d.holes, err = interp.FindHoles(file); err != nil {
		return nil, err
	}
	d.text = interp.Mask(file.Text, d.holes, "x")
	d.root = markdown.Parse(mdtext.NewReader([]byte(d.text)))
	return d, nil
}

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

func (d *document) pos(offset int) diag.Pos { return d.lines.At(max(0, offset)) }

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
func (d *document) onlyHoles(n ast.Node) []interp.Hole {
	var holes []interp.Hole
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
