package geom

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

// maxNumber is far beyond any sheet of paper, and small enough for painters' arithmetic.
const maxNumber = 1e6

// scanner reads SVG's lists of numbers. It keeps the first fault and yields zeros after it.
type scanner struct {
	// subject names the text in a message, as in "path data".
	subject string
	text    string
	at      int
	err     error
}

// ParseList reads a list of lengths as SVG writes them. Each may end in one of the two-letter units. Subject names the text in a message.
func ParseList(subject, text string, units map[string]scene.Length) ([]scene.Length, error) {
	s := scanner{subject: subject, text: strings.ReplaceAll(text, "em", "m_")} // or the e would start an exponent
	var lengths []scene.Length
	for s.more() {
		length := scene.Length(s.number())
		if unit, ok := units[text[s.at:min(s.at+2, len(text))]]; ok {
			length, s.at = length*unit, s.at+2
		}
		lengths = append(lengths, length)
	}
	return lengths, s.err
}

func (s *scanner) fail(at int, problem string) {
	if s.err == nil {
		s.err = badValue("%s: %s at character %d", s.subject, problem, utf8.RuneCountInString(s.text[:at])+1)
	}
}

func (s *scanner) expected(what string) {
	found := "the end"
	if r, size := utf8.DecodeRuneInString(s.text[s.at:]); size > 0 {
		found = strconv.Quote(string(r))
	}
	s.fail(s.at, "expected "+what+" but found "+found)
}

// more skips separators and reports whether anything is left to read.
func (s *scanner) more() bool {
	s.skip(" \t\r\n\f,")
	return s.err == nil && s.at < len(s.text)
}

func (s *scanner) nextIn(set string) bool {
	return s.at < len(s.text) && strings.IndexByte(set, s.text[s.at]) >= 0
}

func (s *scanner) accept(set string) bool {
	found := s.nextIn(set)
	if found {
		s.at++
	}
	return found
}

func (s *scanner) skip(set string) string {
	start := s.at
	for s.nextIn(set) {
		s.at++
	}
	return s.text[start:s.at]
}

func (s *scanner) atNumber() bool { return s.more() && s.nextIn("+-.0123456789") }

func (s *scanner) number() float64 {
	const digits = "0123456789"
	if !s.atNumber() {
		s.expected("a number")
		return 0
	}
	start := s.at
	s.accept("+-")
	s.skip(digits)
	if s.accept(".") {
		s.skip(digits)
	}
	if s.accept("eE") {
		s.accept("+-")
		s.skip(digits)
	}
	word := s.text[start:s.at]
	n, err := strconv.ParseFloat(word, 64)
	switch {
	case math.Abs(n) > maxNumber:
		s.fail(start, word+" is too large a number")
	case err != nil:
		s.fail(start, strconv.Quote(word)+" is not a number")
	default:
		return n
	}
	return 0
}

// flag reads one of an arc's switches, which need no separator.
func (s *scanner) flag() bool {
	s.more()
	if s.accept("1") {
		return true
	}
	if !s.accept("0") {
		s.expected("an arc flag (0 or 1)")
	}
	return false
}

func badValue(format string, args ...any) *diag.Diagnostic {
	return diag.New(diag.Pos{}, diag.BadValue, format, args...)
}
