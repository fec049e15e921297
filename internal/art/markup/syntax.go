// Package markup turns inline Markdown into spans of styled text.
package markup

import (
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var markKind = ast.NewNodeKind("Mark")

// mark is inline syntax that Markdown lacks: ~sub~, ^super^, :icon: or $formula$.
type mark struct {
	ast.BaseInline
	sign byte
	// from and to are the offsets of what lies between the signs.
	from, to int
}

func (*mark) Kind() ast.NodeKind              { return markKind }
func (m *mark) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

// Scripts hold no spaces, so that "~5 to ~6" is left alone.
var markPatterns = map[byte]*regexp.Regexp{
	'~': regexp.MustCompile(`^~[^\s~]+~`),
	'^': regexp.MustCompile(`^\^[^\s^]+\^`),
	'$': regexp.MustCompile(`^\$[^\s$](?:[^$]*[^\s$\\])?\$`),
	':': regexp.MustCompile(`^:[a-z][a-z0-9_-]*:`),
}

type markParser struct{}

func (markParser) Trigger() []byte { return []byte("~^:$") }

func (markParser) Parse(_ ast.Node, block mdtext.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	sign, before := line[0], block.PrecendingCharacter()
	match := markPatterns[sign].Find(line)
	if match == nil || sign == ':' && unicode.IsLetter(before) || sign == '~' && len(line) > len(match) && line[len(match)] == '~' {
		return nil
	}
	if sign == '$' && len(line) > len(match) && unicode.IsDigit(rune(line[len(match)])) {
		return nil // prices, as in $3-$5
	}
	block.Advance(len(match))
	return &mark{sign: sign, from: segment.Start + 1, to: segment.Start + len(match) - 1}
}

// InlineParsers are the inline syntax of all text. Raw HTML is not among them, so an unknown tag stays text.
func InlineParsers() []util.PrioritizedValue {
	return []util.PrioritizedValue{
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(tagParser{}, 350),
		util.Prioritized(markParser{}, 400),
		util.Prioritized(parser.NewEmphasisParser(), 500),
	}
}

// anyParagraph takes indented lines too, which would otherwise be lost for want of a code block parser.
type anyParagraph struct{ parser.BlockParser }

func (anyParagraph) CanAcceptIndentedLine() bool { return true }

// inlineOnly has no block syntax, so that a card may start with "1." or "#".
var inlineOnly = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(anyParagraph{parser.NewParagraphParser()}, 1000)),
	parser.WithInlineParsers(InlineParsers()...),
)
