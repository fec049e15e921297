package book

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/compile/template"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

// nested sets the blocks inside a list item or a quote as one column.
func (p *pass) nested(d *document, first ast.Node, depth int) []*box.Box {
	var boxes []*box.Box
	for n := first; n != nil; n = n.NextSibling() {
		for _, e := range p.elements(d, n, depth+1) {
			if e.box != nil {
				boxes = append(boxes, e.box)
			}
		}
	}
	return boxes
}

func (p *pass) column(boxes []*box.Box, gap scene.Length, pos diag.Pos) starlark.Value {
	return template.BoxValue(&box.Box{Content: box.Column{Children: boxes, Gap: gap}, Origin: &scene.Origin{Pos: pos}})
}

func (p *pass) list(d *document, n *ast.List, depth int) *box.Box {
	pos := d.pos(n.Pos())
	var items []starlark.Value
	for item := n.FirstChild(); item != nil; item = item.NextSibling() {
		items = append(items, p.column(p.nested(d, item.FirstChild(), depth), p.theme.gap/2, pos))
	}
	var start starlark.Value = starlark.None
	if n.IsOrdered() {
		start = starlark.MakeInt(n.Start)
	}
	return p.box(p.callTheme("list", pos, starlark.NewList(items), start))
}

var alert = regexp.MustCompile(`^\[!([A-Za-z-]+)\] *`)

// callout reads a quote. One that starts "[!KIND] Title" has that kind and title.
func (p *pass) callout(d *document, n *ast.Blockquote, depth int) *box.Box {
	pos, kind := d.pos(n.Pos()), "quote"
	var title starlark.Value = starlark.None
	var boxes []*box.Box
	first := n.FirstChild()
	if opening, ok := first.(*ast.Paragraph); ok {
		from, _ := extent(opening)
		if m := alert.FindStringSubmatch(d.text[from:]); m != nil && opening.FirstChild().Kind() == ast.KindText {
			p.checkNumbers(d, opening)
			spans, rest, err := p.source(d).SplitLine(opening)
			if p.faults.Add(err, pos); len(rest) > 0 {
				boxes = append(boxes, textBox(rest, pos))
			}
			spans[0].Text = alert.ReplaceAllString(spans[0].Text, "")
			if heading := textBox(spans, pos); plainText(heading) != "" {
				title = template.BoxValue(heading)
			}
			kind, first = strings.ToLower(m[1]), first.NextSibling()
		}
	}
	boxes = append(boxes, p.nested(d, first, depth)...)
	return p.box(p.callTheme("callout", pos, starlark.String(kind), title, p.column(boxes, p.theme.gap, pos)))
}
