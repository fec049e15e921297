package markup

import (
	"bytes"
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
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

// markParser is the signs that it reads.
type markParser string

func (p markParser) Trigger() []byte { return []byte(p) }

func (markParser) Parse(parent ast.Node, block mdtext.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	sign := line[0]
	match := markPatterns[sign].Find(line)
	if match == nil {
		return nil
	}
	switch judges[sign](block.PrecendingCharacter(), match[1:len(match)-1], runeAt(line, len(match))) {
	case asText:
		return nil
	case asEither:
		addDoubt(parent, doubt{from: segment.Start, to: segment.Start + len(match), sign: sign, tag: map[byte]string{'~': "sub", '^': "sup"}[sign]})
		return nil
	}
	block.Advance(len(match))
	return &mark{sign: sign, from: segment.Start + 1, to: segment.Start + len(match) - 1}
}

// judges decide by what lies between two signs, and by the character on each side of them.
var judges = map[byte]func(before rune, content []byte, after rune) verdict{
	':': judgeIcon, '$': judgeFormula, '^': judgeScript,
	'~': func(before rune, content []byte, after rune) verdict {
		if after == '~' {
			return asText
		}
		return judgeScript(before, content, after)
	},
}

func judgeIcon(before rune, _ []byte, _ rune) verdict {
	if unicode.IsLetter(before) {
		return asText
	}
	return asMarkup
}

var (
	// parted has a sign between its words, as the 3/2 of 1~3/2~4 and the n+b of a^n+b^n have.
	parted = regexp.MustCompile(`[\pL\d][^\pL\d.]+[\pL\d]`)
	face   = regexp.MustCompile(`^[_.]+$`)
)

// judgeScript spares ranges such as 1~3/2~4, and powers such as x^2+y^2.
func judgeScript(before rune, content []byte, after rune) verdict {
	switch last := runeBefore(content, len(content)); {
	case face.Match(content), bytes.ContainsRune([]byte("/,;("), last), string(content) == "-" && !isLetterOrDigit(before):
		return asText
	case unicode.IsDigit(after) && (parted.Match(content) || !unicode.IsLetter(before) && unicode.IsDigit(last)):
		return asText
	case unicode.IsDigit(after), isLetterOrDigit(after) && parted.Match(content):
		return asEither
	case unicode.IsDigit(before) && unicode.IsDigit(runeAt(content, 0)) && parted.Match(content) && bytes.ContainsAny(content, ",;"):
		return asEither
	}
	return asMarkup
}

var (
	betweenPrices = regexp.MustCompile(`^[/),.;:]|[/(,+-]$`)
	prose         = regexp.MustCompile(`[\pL\d][.,]? \p{Ll}{2}|\p{Ll}{2}[.,]? [\pL\d]`)
)

// judgeFormula spares prices, such as $3-$5 and +1$/-1$.
func judgeFormula(before rune, content []byte, after rune) verdict {
	switch {
	case unicode.IsDigit(after):
		return asText
	case bytes.ContainsAny(content, `\^_{=`):
		return asMarkup
	case betweenPrices.Match(content):
		return asText
	case prose.Match(content) && unicode.IsDigit(runeAt(content, 0)) && unicode.IsDigit(runeBefore(content, len(content))):
		return asText
	case prose.Match(content), unicode.IsDigit(before):
		return asEither
	}
	return asMarkup
}
