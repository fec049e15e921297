package markup

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"

	"github.com/pnp/pnp/layout/text"
)

var tagKind = ast.NewNodeKind("Tag")

// tag is one of the HTML tags that people type in spreadsheets. Any other, such as <target>, is text.
type tag struct {
	ast.BaseInline
	name   string
	closes bool
}

func (*tag) Kind() ast.NodeKind              { return tagKind }
func (t *tag) Dump(source []byte, level int) { ast.DumpHelper(t, source, level, nil, nil) }

var tagPattern = regexp.MustCompile(`^<(/?)((?i:b|strong|i|em|sub|sup|br)) ?/?>`)

type tagParser struct{}

func (tagParser) Trigger() []byte { return []byte("<") }

func (tagParser) Parse(_ ast.Node, block mdtext.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	match := tagPattern.FindSubmatch(line)
	if match == nil {
		return nil
	}
	block.Advance(len(match[0]))
	return &tag{name: strings.ToLower(string(match[2])), closes: len(match[1]) > 0}
}

// openTags counts each tag that is open. They are not a tree: tags may overlap, and span paragraphs.
type openTags map[string]int

func (c *converter) tag(t *tag, like text.Span) {
	if c.open == nil {
		c.open = openTags{}
	}
	switch {
	case t.name == "br":
		c.add("\n", like)
	case t.closes:
		c.open[t.name] = max(0, c.open[t.name]-1)
	default:
		c.open[t.name]++
	}
}

func (open openTags) apply(like text.Span) text.Span {
	if open["b"]+open["strong"] > 0 {
		like.Style.Weight = text.Bold
	}
	if open["i"]+open["em"] > 0 {
		like.Style.Italic = true
	}
	if open["sub"] > 0 {
		like.Style.Scale, like.Style.Rise = scriptScale, subRise
	}
	if open["sup"] > 0 {
		like.Style.Scale, like.Style.Rise = scriptScale, superRise
	}
	return like
}

// followsBreakTag is true of a line's end just after <br>, which must not break the line again.
func followsBreakTag(n *ast.Text) bool {
	t, ok := n.PreviousSibling().(*tag)
	return ok && t.name == "br" && n.Segment.IsEmpty()
}
