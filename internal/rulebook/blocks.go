package rulebook

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/script"
	"github.com/pnp/pnp/internal/star"
	"github.com/pnp/pnp/layout/book"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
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
	read    *star.Trace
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

func (p *pass) heading(d *document, n *ast.Heading, pos diag.Pos) element {
	attribute := func(name string) string {
		value, _ := n.AttributeString(name)
		bytes, _ := value.([]byte)
		return string(bytes)
	}
	classes := strings.Fields(attribute("class"))
	for _, class := range classes {
		if known := []string{"unnumbered", "unlisted"}; !slices.Contains(known, class) {
			p.fail(diag.New(pos, diag.UnknownKey, "a heading has no class %q", class).Suggest(class, known))
		}
	}
	t := &target{title: p.inline(d, n), pos: pos, unlisted: slices.Contains(classes, "unlisted")}
	t.ID, t.Level, t.Title = attribute("id"), n.Level, plainText(t.title)
	if n.Level <= p.theme.numbered && !slices.Contains(classes, "unnumbered") && !headingNumber.MatchString(t.Title) {
		t.number = p.found.nextNumber(n.Level)
	}
	p.addTarget(t)
	gaps := p.theme.headingGaps
	e := element{box: p.box(p.callTheme("heading", pos, t.value())), pos: pos, above: gaps[min(n.Level, len(gaps))-1], keep: true, wide: n.Level == 1}
	if n.Level <= p.theme.newPage {
		e.start = book.NewPage
	}
	return e
}

func (p *pass) paragraph(d *document, n ast.Node, pos diag.Pos) []element {
	from, to := extent(n)
	written := strings.TrimSpace(d.text[from:to])
	if len(written) > 4 && strings.HasPrefix(written, "$$") && strings.HasSuffix(written, "$$") {
		p.checkNumbers(d, n)
		span, err := p.source(d).Formula(from+2, from+len(written)-2, true)
		p.faults.Add(err, pos)
		return []element{p.spaced(p.callTheme("formula", pos, script.BoxValue(textBox([]text.Span{span}, pos))), pos)}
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

func (p *pass) spaced(v starlark.Value, pos diag.Pos) element {
	return element{box: p.box(v), pos: pos, above: p.theme.blockGap, below: p.theme.blockGap}
}

// blockHoles returns nil if the holes are text after all.
func (p *pass) blockHoles(holes []star.Hole) []element {
	var blocks []element
	for _, h := range holes {
		v := p.fill(h)
		if _, err := star.Show(v); v != nil && err == nil {
			return nil
		}
		blocks = append(append(blocks, element{}), p.blocksOf(v, h.Pos)...)
	}
	return blocks
}

func (p *pass) blocksOf(v starlark.Value, pos diag.Pos) []element {
	star.Site(p.thread, pos)
	switch v := v.(type) {
	case nil, starlark.NoneType:
		return nil
	case *directive:
		blocks := []element{{start: v.start, wide: v.wide}}
		if v.caption != nil {
			return append(blocks, p.figure(v.content, p.box(p.callBuiltin("text", starlark.Tuple{v.caption}, nil)), v.id, pos))
		}
		for _, e := range p.blocksOf(v.content, pos) {
			e.wide, blocks = true, append(blocks, element{wide: true}, e)
		}
		return blocks
	case *starlark.List:
		var blocks []element
		for item := range v.Elements() {
			if _, nested := item.(*starlark.List); nested {
				item = p.callBuiltin("column", starlark.Tuple{item}, nil)
			}
			blocks = append(blocks, p.blocksOf(item, pos)...)
		}
		return blocks
	}
	if _, err := script.Box(v); err == nil {
		return []element{p.spaced(v, pos)}
	}
	return []element{{box: p.box(p.callBuiltin("text", starlark.Tuple{v}, nil)), pos: pos, below: p.theme.gap}}
}

func (p *pass) picture(d *document, n ast.Node, image *ast.Image, pos diag.Pos) element {
	p.checkNumbers(d, n)
	spans, err := p.source(d).Inline(image)
	p.faults.Add(err, pos)
	art, err := p.language.Picture(string(image.Destination), pos)
	if p.faults.Add(err, pos); err != nil {
		return element{}
	}
	if len(spans) == 0 {
		return p.spaced(script.BoxValue(art), pos)
	}
	return p.figure(script.BoxValue(art), textBox(spans, pos), "", pos)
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
	return script.BoxValue(&box.Box{Content: box.Column{Children: boxes, Gap: gap}, Origin: &scene.Origin{Pos: pos}})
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
		if m := alert.FindStringSubmatch(d.text[from:]); m != nil {
			spans := p.inline(d, opening).Content.(box.Text).Spans
			rest := slices.IndexFunc(spans, func(s text.Span) bool { return s.Origin != nil && s.Origin.Pos.Line > d.pos(from).Line })
			if rest >= 0 {
				boxes, spans = append(boxes, textBox(spans[rest:], pos)), spans[:rest]
			}
			spans[0].Text = alert.ReplaceAllString(spans[0].Text, "")
			if heading := textBox(spans, pos); plainText(heading) != "" {
				title = script.BoxValue(heading)
			}
			kind, first = strings.ToLower(m[1]), first.NextSibling()
		}
	}
	boxes = append(boxes, p.nested(d, first, depth)...)
	return p.box(p.callTheme("callout", pos, starlark.String(kind), title, p.column(boxes, p.theme.gap, pos)))
}

func (p *pass) code(d *document, n ast.Node, pos diag.Pos) *box.Box {
	p.checkNumbers(d, n)
	var listing strings.Builder
	for _, line := range n.Lines().Sliced(0, n.Lines().Len()) {
		listing.WriteString(p.source(d).Filled(line.Start, line.Stop, func(value string) string { return value }))
	}
	spans := []text.Span{{Text: strings.TrimRight(listing.String(), "\n"), Style: text.Style{Family: text.CodeFamily}}}
	return p.box(p.callTheme("code", pos, script.BoxValue(textBox(spans, pos))))
}
