package book

import (
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/book"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

const maxNesting = 20

// element is a block of the book, as a box. One with no box passes its start and width on to the next.
type element struct {
	box *box.Box
	pos diag.Pos
	// above and below are the least gaps to its neighbours.
	above, below scene.Length
	keep, wide   bool
	start        book.Break
	// targets and read are set for top-level elements: the headings and figures in it, and what its holes read.
	targets []*target
	read    *interp.Trace
	shows   kit.Block
}

// elements converts one block of Markdown.
func (p *pass) elements(d *document, n ast.Node, depth int) []element {
	from, _ := extent(n)
	e := element{pos: d.pos(from), above: p.theme.blockGap, below: p.theme.blockGap}
	if depth > maxNesting {
		p.fail(diag.New(e.pos, diag.Limit, "lists and quotes are nested more than %d deep", maxNesting).WithHint("flatten them"))
		return nil
	}
	switch n := n.(type) {
	case *ast.Heading:
		return []element{p.heading(d, n, e.pos)}
	case *ast.Paragraph, *ast.TextBlock:
		return p.paragraph(d, n, e.pos)
	case *ast.List:
		e.box, e.above, e.below = p.list(d, n, depth), 0, p.theme.gap
	case *ast.Blockquote:
		e.box = p.callout(d, n, depth)
	case *tables.Table:
		e.box = p.table(d, n, e.pos)
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		e.box = p.code(d, n, e.pos)
	case *ast.ThematicBreak:
		e.box = p.box(p.callTheme("rule", e.pos))
	}
	return []element{e}
}

func (p *pass) spaced(v starlark.Value, pos diag.Pos) element {
	return element{box: p.box(v), pos: pos, above: p.theme.blockGap, below: p.theme.blockGap}
}
