package book

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/markup"
	"github.com/pnp/pnp/internal/compile/template"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/box"
)

var figures = regexp.MustCompile(`^[-+−]?\d[\d.,]*%?†?$|^[—–]?$`)

func (p *pass) table(d *document, n *tables.Table, pos diag.Pos) *box.Box {
	var rows []starlark.Value
	wordy := make([]bool, len(n.Alignments))
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []starlark.Value
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			content := p.cell(d, cell)
			if i := len(cells); len(rows) > 0 && i < len(wordy) && !figures.MatchString(content.text) {
				wordy[i] = true
			}
			cells = append(cells, content.value)
		}
		p.checkSpareCells(d, row.LastChild())
		rows = append(rows, starlark.NewList(cells))
	}
	align := make([]starlark.Value, len(n.Alignments))
	for i, a := range n.Alignments {
		if a == tables.AlignNone && (wordy[i] || i == 0) {
			a = tables.AlignLeft
		} else if a == tables.AlignNone {
			a = tables.AlignRight
		}
		align[i] = starlark.String(a.String())
	}
	return p.box(p.callTheme("table", pos, starlark.NewList(rows), starlark.NewList(align)))
}

type tableCell struct {
	value starlark.Value
	text  string
}

// cell may be one hole that gives a box.
func (p *pass) cell(d *document, n ast.Node) tableCell {
	if holes := d.onlyHoles(n); len(holes) == 1 {
		if v := p.fill(holes[0]); v != nil && v.Type() == "box" {
			return tableCell{v, "box"}
		}
	}
	content := p.inline(d, n)
	return tableCell{template.BoxValue(content), plainText(content)}
}

// checkSpareCells finds cells beyond the header's count, which Markdown would drop.
func (p *pass) checkSpareCells(d *document, last ast.Node) {
	if last == nil || last.Lines().Len() == 0 {
		return
	}
	_, end := extent(last)
	if rest, _, _ := strings.Cut(d.text[end:], "\n"); strings.Trim(rest, "| \t"+markup.Unprinted) != "" {
		p.fail(diag.New(d.pos(end), diag.BadValue, "this row has more cells than the table's header").WithHint(`add a column, or write a bar inside a cell as \|`))
	}
}
