package book

import (
	"github.com/yuin/goldmark/ast"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/compile/template"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/box"
)

// tallestPicture is a share of the page that leaves room for margins and a caption.
const tallestPicture = 0.6

func (p *pass) picture(d *document, n ast.Node, image *ast.Image, pos diag.Pos) element {
	p.checkNumbers(d, n)
	spans, err := p.source(d).Inline(image)
	p.faults.Add(err, pos)
	art, err := p.language.Picture(string(image.Destination), tallestPicture*p.Size.H, pos)
	if p.faults.Add(err, pos); err != nil {
		return element{}
	}
	if len(spans) == 0 {
		return p.spaced(template.BoxValue(art), pos)
	}
	return p.figure(template.BoxValue(art), textBox(spans, pos), "", pos)
}

func (p *pass) figure(content starlark.Value, caption *box.Box, id string, pos diag.Pos) element {
	if caption == nil {
		return element{}
	}
	p.found.figures++
	t := &target{title: caption, pos: pos, number: starlark.MakeInt(p.found.figures).String()}
	t.ID, t.Title = id, plainText(caption)
	p.addTarget(t)
	e := p.spaced(p.callTheme("figure", pos, content, t.value()), pos)
	if e.box != nil { // a least height keeps the caption with its picture
		e.box = &box.Box{Content: box.Stack{Children: []*box.Box{e.box}}, MinHeight: 1, Origin: e.box.Origin}
	}
	return e
}
