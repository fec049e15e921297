package markup

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
)

// Markdown pairs up any stars or underscores that lean towards each other, and designers write 2*3*4, */* and (____).
// So each pair that it finds is judged before it is taken for emphasis.

// mostOperators is how many stars of a paragraph's products are tried as emphasis, which takes the square of their number.
const mostOperators = 200

var operatorsKey = parser.NewContextKey()

type emphasisParser struct{}

func (emphasisParser) Trigger() []byte { return []byte("*_") }

func (emphasisParser) Parse(parent ast.Node, block mdtext.Reader, pc parser.Context) ast.Node {
	line, segment := block.PeekLine()
	length := len(line) - len(bytes.TrimLeft(line, string(line[:1])))
	r := &signRun{block: parent, source: block.Source(), from: segment.Start, to: segment.Start + length}
	r.Delimiter = parser.ScanDelimiter(line, block.PrecendingCharacter(), 1, r)
	r.Segment = segment.WithStop(r.to)
	block.Advance(length)
	if pc.LastDelimiter() == nil {
		pc.Set(operatorsKey, 0)
	}
	operators, _ := pc.Get(operatorsKey).(int)
	if r.role() != edge {
		operators++
		pc.Set(operatorsKey, operators)
	}
	if r.isBlank() || r.role() != edge && operators > mostOperators {
		return ast.NewTextSegment(r.Segment)
	}
	pc.PushDelimiter(r.Delimiter)
	return r.Delimiter
}

// signRun is one or more stars, or underscores, in a row.
type signRun struct {
	*parser.Delimiter
	block    ast.Node
	source   []byte
	from, to int
	// inWord is set when the run is about to open emphasis with letters on both sides of both its ends.
	inWord bool
}

func (r *signRun) before() rune { return runeBefore(r.source, r.from) }
func (r *signRun) after() rune  { return runeAt(r.source, r.to) }

var enclosures = map[rune]rune{'(': ')', '[': ']', '{': '}', '<': '>', '"': '"', '\'': '\'', '“': '”', '‘': '’', '„': '“', '«': '»'}

// isBlank is true of a line to write on, and of a footnote's mark such as (*).
func (r *signRun) isBlank() bool {
	const longestMark = 3
	return r.Char == '_' && r.to-r.from > longestMark || enclosures[r.before()] == r.after()
}

// role is what a run looks like from its neighbours alone.
type role uint8

const (
	// edge stands at the start or the end of a word.
	edge role = iota
	// maybeOperator stands between things that might be multiplied, such as brackets and icons.
	maybeOperator
	// operator stands between letters or digits.
	operator
)

func (r *signRun) role() role {
	if r.Char != '*' {
		return edge
	}
	before, after := r.before(), r.after()
	if isOperand(before) && isOperand(after) {
		return operator
	}
	// A sum may be spaced unevenly, as in 2 *3.
	if before == ' ' && unicode.IsDigit(after) && unicode.IsDigit(runeBefore(r.source, r.from-1)) ||
		after == ' ' && unicode.IsDigit(before) && unicode.IsDigit(runeAt(r.source, r.to+1)) {
		return maybeOperator
	}
	ends := isOperand(before) || strings.ContainsRune(")]}%", before) || endsInIcon(r.source[:r.from])
	starts := isOperand(after) || strings.ContainsRune("([{", after) || markPatterns[':'].Match(r.source[r.to:])
	if ends && starts {
		return maybeOperator
	}
	return edge
}

// isOperand leaves out the scripts that have no capitals, many of which have no spaces either.
func isOperand(r rune) bool { return unicode.IsDigit(r) || unicode.IsUpper(r) || unicode.IsLower(r) }

func endsInIcon(text []byte) bool {
	name, ok := bytes.CutSuffix(text, []byte(":"))
	rest := bytes.TrimRight(name, "abcdefghijklmnopqrstuvwxyz0123456789_-")
	return ok && len(rest) < len(name) && bytes.HasSuffix(rest, []byte(":"))
}

func (*signRun) IsDelimiter(b byte) bool { return b == '*' || b == '_' }

func (r *signRun) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	if opener.Char != closer.Char {
		return false
	}
	end := closer.Processor.(*signRun)
	p := pair{r, end, r.source[r.to:end.from]}
	r.inWord = p.isInWord()
	switch p.judge() {
	case asText:
		return false
	case asEither:
		tag := "i"
		if opener.OriginalLength > 1 {
			tag = "b"
		}
		// Either end may yet find another partner.
		stillText := func() bool { return opener.Length > 0 && closer.Length > 0 }
		addDoubt(r.block, doubt{from: r.from, to: end.to, sign: r.Char, tag: tag, holds: stillText})
		return false
	}
	return true
}

func (r *signRun) OnMatch(consumes int) ast.Node {
	emphasis := ast.NewEmphasis(consumes)
	if r.inWord {
		emphasis.SetAttributeString(inWordAttribute, [2]int{r.from, r.to + bytes.IndexByte(r.source[r.to:], '*') + 1})
	}
	return emphasis
}

// inWordAttribute holds the offsets of a pair such as that of un*believ*able, which only a word list can tell from a product.
const inWordAttribute = "in-word"

// pair is two runs, and what lies between them.
type pair struct {
	open, close *signRun
	content     []byte
}

func (p pair) judge() verdict {
	single := p.open.OriginalLength == 1 && p.close.OriginalLength == 1
	switch {
	case p.open.Char == '_' && !bytes.ContainsFunc(p.content, isLetterOrDigit):
		return asText
	case p.open.Char == '_' || single:
		if p.leansOutwards() {
			return asText
		}
	case string(p.content) == "/":
		return asEither
	}
	if p.open.Char == '_' {
		return p.judgeUnderscores()
	}
	if single {
		return p.judgeSingleStars()
	}
	// Powers, as in 2**3 + 3**2, and words that are spelt with stars.
	bothInside := p.open.role() == operator && p.close.role() == operator
	if bothInside && (p.hasSpace() || unicode.IsDigit(p.open.after()) && unicode.IsDigit(p.close.after())) {
		return asText
	}
	return asMarkup
}

// leansOutwards is true of content that no phrase starts or ends as, such as the slash of */* or the comma of (a)*, (b)*.
func (p pair) leansOutwards() bool {
	first, last := runeAt(p.content, 0), runeBefore(p.content, len(p.content))
	endsSentence := first == '.' && unicode.IsSpace(runeAt(p.content, 1))
	joinsStars := strings.ContainsRune("-–~", first) && runeAt(p.content, utf8.RuneLen(first)) == '*'
	return endsSentence || joinsStars || strings.ContainsRune("/)]},;", first) || strings.ContainsRune("/([{", last)
}

func (p pair) hasSpace() bool { return bytes.ContainsFunc(p.content, unicode.IsSpace) }

// judgeUnderscores knows that three are more often a blank, as in ___ing, than bold italics.
func (p pair) judgeUnderscores() verdict {
	first := runeAt(p.content, 0)
	if p.open.OriginalLength < 3 && p.close.OriginalLength < 3 || unicode.IsUpper(first) || isLetterOrDigit(first) && !p.hasSpace() {
		return asMarkup
	}
	return asEither
}

func isSmallWord(text []byte) bool {
	return !bytes.ContainsFunc(text, func(r rune) bool { return !unicode.IsLower(r) })
}

func (p pair) isInWord() bool {
	return p.open.OriginalLength == 1 && p.close.OriginalLength == 1 && p.open.role() == operator && p.close.role() == operator &&
		unicode.IsLower(p.open.before()) && unicode.IsLower(p.close.after()) && utf8.RuneCount(p.content[:min(len(p.content), 8)]) > 1 && isSmallWord(p.content)
}

// endsInOpenRange finds the 1- of 1-*.
var endsInOpenRange = regexp.MustCompile(`(^|[\d\p{Lu}])[-–~]$`)

func (p pair) judgeSingleStars() verdict {
	open, end := p.open.role(), p.close.role()
	switch {
	case p.isInWord():
		return asMarkup
	case open == maybeOperator && end == maybeOperator && isSmallWord(p.content):
		return asMarkup // a word between two icons
	case open != edge && end != edge:
		return asText
	case endsInOpenRange.Match(p.content), !bytes.ContainsFunc(p.content, func(r rune) bool { return isLetterOrDigit(r) || r >= utf8.RuneSelf }):
		return asEither
	case open != operator && end != operator:
		return asMarkup
	}
	inside := p.open
	if end == operator {
		inside = p.close
	}
	inLetters := unicode.IsLetter(inside.before()) && unicode.IsLower(inside.after())
	isSuffix := inside == p.close && !unicode.IsLetter(runeAt(inside.source, inside.to+len("ed")))
	switch {
	case inLetters && (!p.hasSpace() || isSuffix): // *re*roll, *Fire Bolt*s
		return asMarkup
	case inLetters || !p.hasSpace(): // 2*x*
		return asEither
	}
	return asText // a product, and a footnote's star
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// runeAt and runeBefore give a space beyond the ends of the text.
func runeAt(text []byte, offset int) rune {
	if offset >= len(text) {
		return ' '
	}
	r, _ := utf8.DecodeRune(text[offset:])
	return r
}

func runeBefore(text []byte, offset int) rune {
	if offset <= 0 {
		return ' '
	}
	r, _ := utf8.DecodeLastRune(text[:offset])
	return r
}
