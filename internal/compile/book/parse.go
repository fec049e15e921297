package book

import (
	"bytes"
	"regexp"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/pnp/pnp/internal/art/markup"
)

var markdown = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100), util.Prioritized(extension.NewDefinitionListParser(), 101),
		util.Prioritized(extension.NewDefinitionDescriptionParser(), 102), util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500), util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700), util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(preParser{parser.NewHTMLBlockParser()}, 900), util.Prioritized(tagLineParser{parser.NewParagraphParser()}, 910),
		util.Prioritized(attributeLineParser{}, 920), util.Prioritized(noteParser{extension.NewFootnoteBlockParser()}, 930),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(append(markup.BookParsers(),
		util.Prioritized(taskParser{extension.NewTaskCheckBoxParser()}, 0), util.Prioritized(citationParser{}, 150), util.Prioritized(attributeParser{}, 160),
		util.Prioritized(parser.NewLinkParser(), 200), util.Prioritized(parser.NewAutoLinkParser(), 300))...),
	parser.WithParagraphTransformers(
		util.Prioritized(linkDefinitions{}, 100), util.Prioritized(extension.NewTableParagraphTransformer(), 200),
		util.Prioritized(tagSplitter{}, 300), util.Prioritized(stepSplitter{}, 400),
	),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0), util.Prioritized(arranger{}, 100)),
	parser.WithHeadingAttribute(),
)

// linkDefinitions spares a line such as "[Action]: Move.", whose destination is only a word.
type linkDefinitions struct{}

var labelledWord = regexp.MustCompile(`^\s*\[[^\]]*\]:[ \t]*[^\s/.#<\\]+[.:]?(?:\s|$)`)

func (linkDefinitions) Transform(n *ast.Paragraph, reader mdtext.Reader, pc parser.Context) {
	if n.Lines().Len() == 0 {
		return
	}
	if first := n.Lines().At(0); !labelledWord.Match(first.Value(reader.Source())) {
		parser.LinkReferenceParagraphTransformer.Transform(n, reader, pc)
	}
}

// taskParser spares a link such as [x](#x).
type taskParser struct{ parser.InlineParser }

var taskBox = regexp.MustCompile(`^\[[ xX]\](?:\s|$)`)

func (p taskParser) Parse(parent ast.Node, block mdtext.Reader, pc parser.Context) ast.Node {
	if line, _ := block.PeekLine(); !taskBox.Match(line) {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

// noteParser leaves a footnote where it was written.
type noteParser struct{ parser.BlockParser }

func (noteParser) Close(ast.Node, mdtext.Reader, parser.Context) {}

// aside is inline syntax whose own characters never print.
type aside struct {
	ast.BaseInline
	from, to int
}

var asideKind = ast.NewNodeKind("Aside")

func (*aside) Kind() ast.NodeKind    { return asideKind }
func (*aside) Dump([]byte, int)      {}
func (a *aside) stretch() (int, int) { return a.from, a.to }

func takeAside(block mdtext.Reader, length int) aside {
	_, line := block.PeekLine()
	block.Advance(length)
	return aside{from: line.Start, to: line.Start + length}
}

// citation is the [^label] of a footnote, which may be in another file.
type citation struct{ aside }

type citationParser struct{}

var cited = whenNeeded(`^!?\[\^[^\[\]\n]{1,200}\]`)

func (citationParser) Trigger() []byte { return []byte("![") }

func (citationParser) Parse(_ ast.Node, block mdtext.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	match := cited().Find(line)
	switch {
	case match == nil || bytes.HasPrefix(line[len(match):], []byte("(")):
		return nil
	case match[0] == '!': // the end of a sentence, and no picture
		block.Advance(1)
		return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
	}
	return &citation{takeAside(block, len(match))}
}

// withLines returns a paragraph of the parts of some lines that lie between two offsets, or nil if they are blank.
func withLines(lines []mdtext.Segment, from, to int, source []byte) *ast.Paragraph {
	var kept []mdtext.Segment
	for _, line := range lines {
		if line.Start >= to {
			break
		}
		if part := mdtext.NewSegment(max(from, line.Start), min(to, line.Stop)); part.Start < part.Stop && !util.IsBlank(part.Value(source)) {
			kept = append(kept, part.TrimLeftSpace(source))
		}
	}
	if kept == nil {
		return nil
	}
	kept[len(kept)-1] = kept[len(kept)-1].TrimRightSpace(source)
	n := ast.NewParagraph()
	n.Lines().AppendAll(kept)
	n.SetPos(kept[0].Start)
	return n
}

func linesOf(n ast.Node) []mdtext.Segment { return n.Lines().Sliced(0, n.Lines().Len()) }

// whenNeeded is for a pattern with a long counted repeat, which would add a millisecond or two to the start of every command.
func whenNeeded(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
