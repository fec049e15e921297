package book

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/pnp/pnp/internal/art/markup"
	"github.com/pnp/pnp/internal/compile/template"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// inline returns a node's text as a box.
func (p *pass) inline(d *document, n ast.Node) *box.Box {
	from, _ := extent(n)
	p.checkNumbers(d, n)
	spans, err := p.source(d).Inline(n)
	p.faults.Add(err, d.pos(from))
	return textBox(spans, d.pos(from))
}

func textBox(spans []text.Span, pos diag.Pos) *box.Box {
	return &box.Box{Content: box.Text{Spans: spans}, Origin: &scene.Origin{Pos: pos}}
}

func plainText(b *box.Box) string {
	var words strings.Builder
	for _, span := range b.Content.(box.Text).Spans {
		words.WriteString(span.Text)
	}
	return strings.Join(strings.Fields(words.String()), " ")
}

func (p *pass) paragraph(d *document, n ast.Node, pos diag.Pos) []element {
	from, to := extent(n)
	written := strings.TrimSpace(d.text[from:to])
	if len(written) > 4 && strings.HasPrefix(written, "$$") && strings.HasSuffix(written, "$$") {
		p.checkNumbers(d, n)
		span, err := p.source(d).Formula(from+2, from+len(written)-2, true)
		p.faults.Add(err, pos)
		return []element{p.spaced(p.callTheme("formula", pos, template.BoxValue(textBox([]text.Span{span}, pos))), pos)}
	}
	if image, ok := n.FirstChild().(*ast.Image); ok && image.NextSibling() == nil {
		return []element{p.picture(d, n, image, pos)}
	}
	if blocks := p.blockHoles(d.onlyHoles(n)); blocks != nil {
		return blocks
	}
	// A paragraph that ends in a colon introduces what follows it.
	return []element{{box: p.inline(d, n), pos: pos, below: p.theme.gap, keep: strings.HasSuffix(strings.TrimRight(written, "*_"), ":")}}
}

func (p *pass) code(d *document, n ast.Node, pos diag.Pos) *box.Box {
	p.checkNumbers(d, n)
	var listing strings.Builder
	for _, line := range n.Lines().Sliced(0, n.Lines().Len()) {
		listing.WriteString(p.source(d).Filled(line.Start, line.Stop, func(value string) string { return value }))
	}
	spans := []text.Span{{Text: strings.TrimRight(strings.ReplaceAll(listing.String(), markup.Unprinted, ""), "\n"), Style: text.Style{Family: text.CodeFamily}}}
	return p.box(p.callTheme("code", pos, template.BoxValue(textBox(spans, pos))))
}
