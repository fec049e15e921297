package markup

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/text"
)

var tagKind = ast.NewNodeKind("Tag")

// tag is one of the HTML tags that people type in spreadsheets. Any other, such as <target>, is text.
type tag struct {
	ast.BaseInline
	name     string
	closes   bool
	from, to int
	// paired says that a tag has been found to open or close it.
	paired bool
}

func (*tag) Kind() ast.NodeKind              { return tagKind }
func (t *tag) Dump(source []byte, level int) { ast.DumpHelper(t, source, level, nil, nil) }

var tagPattern = regexp.MustCompile(`^<(/?)((?i:b|strong|i|em|sub|sup|br)) ?/?>`)

type tagParser struct{}

func (tagParser) Trigger() []byte { return []byte("<") }

func (tagParser) Parse(parent ast.Node, block mdtext.Reader, pc parser.Context) ast.Node {
	line, segment := block.PeekLine()
	match := tagPattern.FindSubmatch(line)
	if match == nil {
		return nil
	}
	block.Advance(len(match[0]))
	t := &tag{name: strings.ToLower(string(match[2])), closes: len(match[1]) > 0, from: segment.Start, to: segment.Start + len(match[0])}
	t.pair(parent, pc)
	return t
}

// waitingTags are those that are open, by name.
type waitingTags struct {
	// scope is the paragraph of a book, or the whole of a card's text, that they are in.
	scope ast.Node
	open  map[string][]*tag
}

var waitingKey, wholeTextKey = parser.NewContextKey(), parser.NewContextKey()

func (t *tag) pair(block ast.Node, pc parser.Context) {
	if pc.Get(wholeTextKey) != nil {
		block = nil
	}
	waiting, ok := pc.Get(waitingKey).(*waitingTags)
	if !ok || waiting.scope != block {
		waiting = &waitingTags{block, map[string][]*tag{}}
		pc.Set(waitingKey, waiting)
	}
	open := waiting.open[t.name]
	switch last := len(open) - 1; {
	case !t.closes:
		waiting.open[t.name] = append(open, t)
	case last >= 0:
		t.paired, open[last].paired, waiting.open[t.name] = true, true, open[:last]
	}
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
	case !t.paired:
		c.unpaired(t, like)
	case t.closes:
		c.open[t.name]--
	default:
		c.open[t.name]++
	}
}

// unpaired prints a tag as typed. A lone <B> is a symbol, as of black mana; any other may be a slip.
func (c *converter) unpaired(t *tag, like text.Span) {
	typed := c.Text[t.from:t.to]
	c.text(t.from, t.to, c.open.apply(like), true)
	isSymbol := (typed == "<B>" || typed == "<I>") && !unicode.IsLetter(runeAt([]byte(c.Text[t.to:min(t.to+utf8.UTFMax, len(c.Text))]), 0))
	if !isSymbol {
		c.Warn(t.from, diag.New(diag.Pos{}, diag.AmbiguousMark, "%s has no partner, and is printed as typed", typed).
			WithHint(`write \%s to keep it, or <%s>…</%[2]s> round the words that it is for`, typed, t.name))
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
