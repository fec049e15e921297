package markup

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const (
	scriptScale scene.Length = 0.7
	superRise   scene.Length = 0.36
	subRise     scene.Length = -0.16
	// Monospaced letters look larger than their neighbours at one size.
	codeScale scene.Length = 0.92
)

// Source is Markdown, with what is needed to set it.
type Source struct {
	Text string
	// Origin says where the text at an offset was written, and up to which offset that holds.
	Origin func(offset int) (origin *scene.Origin, until int)
	Icon   func(name string) (*text.Object, error)
}

// Spans parses text in which every line break counts, as on a card.
func (s Source) Spans() ([]text.Span, error) {
	c := &converter{Source: s, lineBreak: "\n"}
	if !strings.ContainsAny(s.Text, "*_`~^:\\&\n") {
		c.text(0, len(s.Text), text.Span{}, false)
		return c.spans, nil
	}
	doc := inlineOnly.Parse(mdtext.NewReader([]byte(s.Text)))
	for p := doc.FirstChild(); p != nil; p = p.NextSibling() {
		if p != doc.FirstChild() {
			c.add("\n\n", text.Span{})
		}
		c.children(p, text.Span{})
	}
	return c.spans, c.faults.Err()
}

// Literal returns the text as it is, with no Markdown read in it.
func (s Source) Literal() []text.Span {
	c := &converter{Source: s}
	c.text(0, len(s.Text), text.Span{}, true)
	return c.spans
}

type converter struct {
	Source
	lineBreak string
	spans     []text.Span
	// last is the character before, which says which way a quotation mark curls.
	last   rune
	faults diag.List
}

// children converts a node's content. Like carries the style and link that it inherits.
func (c *converter) children(parent ast.Node, like text.Span) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		inner := like
		switch n := n.(type) {
		case *ast.Text:
			c.text(n.Segment.Start, n.Segment.Stop, like, n.IsRaw())
			if n.HardLineBreak() {
				c.add("\n", like)
			} else if n.SoftLineBreak() {
				c.add(c.lineBreak, like)
			}
		case *mark:
			c.mark(n, like)
		case *ast.CodeSpan:
			inner.Style.Family, inner.Style.Scale = text.CodeFamily, codeScale
		case *ast.Emphasis:
			if n.Level == 2 {
				inner.Style.Weight = text.Bold
			} else {
				inner.Style.Italic = !like.Style.Italic
			}
		}
		c.children(n, inner)
	}
}

func (c *converter) mark(m *mark, like text.Span) {
	switch m.sign {
	case ':':
		like.Origin, _ = c.Origin(m.from - 1)
		icon, err := c.Icon(c.Text[m.from:m.to])
		if c.faults.Add(err, like.Origin.Pos); err == nil {
			like.Object, c.last = icon, 'x'
			c.spans = append(c.spans, like)
		}
		return
	case '^':
		like.Style.Scale, like.Style.Rise = scriptScale, superRise
	case '~':
		like.Style.Scale, like.Style.Rise = scriptScale, subRise
	}
	c.text(m.from, m.to, like, false)
}

func (c *converter) text(from, to int, like text.Span, raw bool) {
	for from < to {
		var until int
		like.Origin, until = c.Origin(from)
		part := c.Text[from:min(until, to)]
		if !raw {
			part = c.curl(unescape(part))
		} else if c.lineBreak != "" {
			part = strings.ReplaceAll(part, "\n", " ")
		}
		c.add(part, like)
		from = min(until, to)
	}
}

// add joins text to the span before where it can, so that the two are kerned as one.
func (c *converter) add(part string, like text.Span) {
	for _, r := range part {
		c.last = r
	}
	if n := len(c.spans) - 1; n >= 0 {
		previous := &c.spans[n]
		if previous.Object == nil && previous.Style == like.Style && previous.Link == like.Link && (like.Origin == nil || previous.Origin == like.Origin) {
			previous.Text += part
			return
		}
	}
	like.Text = part
	c.spans = append(c.spans, like)
}

// unescape resolves backslashes and entities. A typed \n breaks the line, since a spreadsheet makes a real break hard to type.
func unescape(s string) string {
	if !strings.ContainsAny(s, `\&`) {
		return s
	}
	var b strings.Builder
	for {
		before, after, found := strings.Cut(s, `\`)
		b.Write(util.ResolveEntityNames(util.ResolveNumericReferences([]byte(before))))
		switch {
		case !found:
			return b.String()
		case after != "" && util.IsPunct(after[0]):
			b.WriteByte(after[0])
			s = after[1:]
		case strings.HasPrefix(after, "n"):
			b.WriteByte('\n')
			s = after[1:]
		default:
			b.WriteByte('\\')
			s = after
		}
	}
}

func (c *converter) curl(s string) string {
	if !strings.ContainsAny(s, `"'`) {
		return s
	}
	last := c.last
	return strings.Map(func(r rune) rune {
		opens := last == 0 || unicode.IsSpace(last) || strings.ContainsRune("([{“‘—–/", last)
		switch {
		case r == '"' && opens:
			r = '“'
		case r == '"':
			r = '”'
		case r == '\'' && opens:
			r = '‘'
		case r == '\'':
			r = '’'
		}
		last = r
		return r
	}, s)
}
