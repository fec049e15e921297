package book

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"

	"github.com/pnp/pnp/internal/art/markup"
)

// Markdown is read inside HTML, so holes and typed numbers work there as anywhere. Paragraphs
// are cut at the tags of blocks, and then what lies between two tags is moved into their element.

// maxOpenTags is how deep HTML's blocks may nest.
const maxOpenTags = 100

const alignAttribute, anchorAttribute = "text-align", "anchor"

// htmlBlock is a tag, and once it is arranged, the element that the tag opens.
type htmlBlock struct {
	ast.BaseBlock
	markup.HTMLTag
	tooDeep bool
}

var htmlBlockKind = ast.NewNodeKind("Element")

func (*htmlBlock) Kind() ast.NodeKind { return htmlBlockKind }
func (*htmlBlock) Dump([]byte, int)   {}

// preParser takes only <pre>, whose lines are not Markdown.
type preParser struct{ parser.BlockParser }

var preTag = regexp.MustCompile(`^\s*<(?i:pre)[\s>]`)

func (p preParser) Open(parent ast.Node, reader mdtext.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := reader.PeekLine(); !preTag.Match(line) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// tagLineParser starts a paragraph at a block's tag, which would otherwise carry on the list or table above it.
type tagLineParser struct{ parser.BlockParser }

func (tagLineParser) Trigger() []byte             { return []byte("<") }
func (tagLineParser) CanInterruptParagraph() bool { return true }
func (tagLineParser) CanAcceptIndentedLine() bool { return true }

func (p tagLineParser) Open(parent ast.Node, reader mdtext.Reader, pc parser.Context) (ast.Node, parser.State) {
	const codeIndent = 4
	_, line := reader.PeekLine()
	source := reader.Source()
	t, ok := markup.ScanTag(source, line.Start+max(0, bytes.IndexByte(source[line.Start:line.Stop], '<')), line.Stop, pc)
	_, followsTag := parent.LastChild().(*htmlBlock)
	isIndented := pc.BlockIndent() >= codeIndent
	if !ok || isIndented && !followsTag || !isIndented && !t.IsBlock() {
		return nil, parser.NoChildren
	}
	if t.IsBlock() && numberedLineNext.Match(source[t.To:]) { // a list that starts at 3 cannot interrupt a paragraph
		reader.AdvanceToEOL()
		tag := &htmlBlock{HTMLTag: t}
		tag.SetPos(t.From)
		return tag, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

var numberedLineNext = regexp.MustCompile(`^[ \t]*\n {0,3}\d{1,9}[.)] `)

func (p tagLineParser) Continue(n ast.Node, reader mdtext.Reader, pc parser.Context) parser.State {
	if !ast.IsParagraph(n) {
		return parser.Close
	}
	return p.BlockParser.Continue(n, reader, pc)
}

func (p tagLineParser) Close(n ast.Node, reader mdtext.Reader, pc parser.Context) {
	if ast.IsParagraph(n) {
		p.BlockParser.Close(n, reader, pc)
	}
}

// tagSplitter cuts a paragraph at the tags of blocks.
type tagSplitter struct{}

var escapeCodeOrTag = whenNeeded("(?s)\\\\.|``.{1,1000}?``|`[^`]*`|<")

func (tagSplitter) Transform(n *ast.Paragraph, reader mdtext.Reader, pc parser.Context) {
	source, parent, lines := reader.Source(), n.Parent(), linesOf(n)
	from, to := extent(n)
	if len(lines) == 0 || bytes.IndexByte(source[from:to], '<') < 0 {
		return
	}
	done, scanned := from, from
	for _, match := range escapeCodeOrTag().FindAllIndex(source[from:to], -1) {
		if from+match[0] < scanned {
			continue
		}
		t, ok := markup.ScanTag(source, from+match[0], to, pc)
		if !ok {
			continue
		}
		if scanned = t.To; !t.IsBlock() {
			continue
		}
		if before := withLines(lines, done, t.From, source); before != nil {
			parent.InsertBefore(parent, n, before)
			stepSplitter{}.Transform(before, reader, pc)
		}
		tag := &htmlBlock{HTMLTag: t}
		tag.SetPos(t.From)
		parent.InsertBefore(parent, n, tag)
		for done = t.To; len(lines) > 0 && lines[0].Stop <= done; {
			lines = lines[1:]
		}
	}
	if done == from {
		return
	}
	rest := withLines(lines, done, to, source)
	if rest == nil {
		parent.RemoveChild(parent, n)
		return
	}
	n.SetLines(rest.Lines())
	n.SetPos(rest.Pos())
}

// arranger nests HTML's blocks, and applies lines of attributes.
type arranger struct{}

func (arranger) Transform(root *ast.Document, reader mdtext.Reader, _ parser.Context) {
	var parents []ast.Node
	var attributeLines []*attributeLine
	eachNode(root, func(n ast.Node) {
		if a, ok := n.(*attributeLine); ok {
			attributeLines = append(attributeLines, a)
		}
		if first := n.FirstChild(); first != nil && first.Type() == ast.TypeBlock {
			parents = append(parents, n)
		}
	})
	for _, a := range attributeLines {
		a.apply()
	}
	for _, parent := range parents {
		nestElements(parent, reader.Source())
	}
}

func eachNode(n ast.Node, visit func(ast.Node)) {
	visit(n)
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		eachNode(child, visit)
	}
}

func childrenOf(parent ast.Node) (children []ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		children = append(children, n)
	}
	return children
}

var (
	// holders keep their blocks. Those of any other element, such as a div, stay the book's own, so its pages may break and be referred to as usual.
	holders = strings.Fields("aside blockquote caption dd dl dt figcaption figure h1 h2 h3 h4 h5 h6 li ol summary table td th tr ul")
	// endedBy lists the open elements that a tag ends without saying so.
	endedBy = map[string][]string{
		"li": {"li"}, "td": {"td", "th"}, "th": {"td", "th"}, "tr": {"td", "th", "tr"}, "tbody": {"td", "th", "tr", "thead"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"},
	}
)

// openElement has the node that takes its blocks, and their alignment.
type openElement struct {
	name, align string
	holder      ast.Node
}

func nestElements(parent ast.Node, source []byte) {
	open := []openElement{{holder: parent}}
	closeAny := func(names ...string) {
		for slices.Contains(names, open[len(open)-1].name) {
			open = open[:len(open)-1]
		}
	}
	for _, n := range childrenOf(parent) {
		tag, isTag := n.(*htmlBlock)
		if isTag && tag.Closes {
			parent.RemoveChild(parent, n)
			for i, e := range slices.Backward(open) {
				if e.name == tag.Name || isHeadingTag(e.name) && isHeadingTag(tag.Name) {
					open = open[:i]
					break
				}
			}
			continue
		}
		if isTag {
			closeAny(append([]string{"p"}, endedBy[tag.Name]...)...)
		} else if n.Kind() == ast.KindHeading {
			closeAny("p", "summary", "h1", "h2", "h3", "h4", "h5", "h6")
		}
		inner := open[len(open)-1]
		if inner.holder != parent {
			inner.holder.AppendChild(inner.holder, n)
		}
		if inner.align != "" {
			n.SetAttributeString(alignAttribute, []byte(inner.align))
		}
		if !isTag || tag.Name == "hr" || tag.Name == "col" || source[tag.To-2] == '/' {
			continue
		}
		if tag.tooDeep = len(open) > maxOpenTags; tag.tooDeep {
			return
		}
		open = append(open, inner.enter(tag, source))
	}
}

func (outer openElement) enter(tag *htmlBlock, source []byte) openElement {
	a := markup.AttributesOf(string(source[tag.From:tag.To]))
	e := openElement{tag.Name, cmp.Or(a["text-align"], a["align"], outer.align), outer.holder}
	if tag.Name == "center" {
		e.align = "center"
	}
	if slices.Contains(holders, tag.Name) {
		e.holder, e.align = tag, ""
	}
	return e
}

func isHeadingTag(name string) bool { return len(name) == 2 && name[0] == 'h' && name != "hr" }
