package numfmt

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

type kind uint8

const (
	literal kind = iota
	// digit is one of the places 0, # and ?.
	digit
	point
	comma
	percent
	slash
	exponent
	// general and cellText stand for the whole value, as General and @ do.
	general
	cellText
	datePart
)

type token struct {
	kind kind
	text string
}

type tokens []token

func (ts tokens) index(k kind) int {
	return slices.IndexFunc(ts, func(t token) bool { return t.kind == k })
}

func (ts tokens) has(k kind) bool { return ts.index(k) >= 0 }

func (ts tokens) digits() int {
	n := 0
	for _, t := range ts {
		if t.kind == digit {
			n++
		}
	}
	return n
}

// section is the part of a format between semicolons.
type section struct {
	tokens tokens
	when   condition
	// language is a tag such as [$-407], which names months and days.
	language string
	doubt    Doubt
}

// condition holds for every number if it has no operator.
type condition struct {
	operator string
	limit    float64
}

func (c condition) holds(n float64) bool {
	switch {
	case c.operator == "":
		return true
	case n < c.limit:
		return strings.Contains(c.operator, "<")
	case n > c.limit:
		return strings.Contains(c.operator, ">")
	}
	return strings.Contains(c.operator, "=")
}

var (
	marks = map[rune]kind{'0': digit, '#': digit, '?': digit, '.': point, ',': comma, '%': percent, '/': slash, '@': cellText}
	words = []struct {
		kind    kind
		pattern *regexp.Regexp
	}{
		{general, regexp.MustCompile(`(?i)^general`)},
		{exponent, regexp.MustCompile(`(?i)^e[-+]`)},
		{datePart, regexp.MustCompile(`(?i)^(am/pm|a/p|y+|m+|d+|h+|s+|e+|g+|b+|a{3,}|\[(h+|m+|s+)\])`)},
	}
	comparison  = regexp.MustCompile(`^(<>|<=|>=|<|>|=) *(-?[\d.]+)$`)
	colour      = regexp.MustCompile(`(?i)^(black|blue|cyan|green|magenta|red|white|yellow|brown|grey|colou?r ?\d+)$`)
	systemStyle = regexp.MustCompile(`(?i)^(f800|f400|x-sysdate|x-systime)$`)
)

func parseSections(code string) []section {
	sections := []section{{}}
	for code != "" {
		if code[0] == ';' {
			sections, code = append(sections, section{}), code[1:]
			continue
		}
		code = sections[len(sections)-1].take(code)
	}
	return sections
}

// take reads one token, and returns the code that is left.
func (s *section) take(code string) string {
	for _, word := range words {
		if text := word.pattern.FindString(code); text != "" {
			s.add(word.kind, text)
			return code[len(text):]
		}
	}
	first, size := utf8.DecodeRuneInString(code)
	rest := code[size:]
	_, next := utf8.DecodeRuneInString(rest)
	switch first {
	case '"':
		quoted, after, _ := strings.Cut(rest, `"`)
		s.add(literal, quoted)
		return after
	case '[':
		inside, after, _ := strings.Cut(rest, "]")
		s.bracket(inside)
		return after
	case '\\':
		s.add(literal, rest[:next])
		return rest[next:]
	case '_': // a gap as wide as the next character
		s.add(literal, " ")
		return rest[next:]
	case '*': // the next character fills the column's width, which a card does not have
		return rest[next:]
	}
	s.add(marks[first], code[:size])
	return rest
}

func (s *section) add(k kind, text string) { s.tokens = append(s.tokens, token{k, text}) }

func (s *section) bracket(inside string) {
	switch test := comparison.FindStringSubmatch(inside); {
	case test != nil:
		limit, _ := strconv.ParseFloat(test[2], 64)
		s.when = condition{test[1], limit}
	case strings.HasPrefix(inside, "$"):
		currency, language, _ := strings.Cut(inside[1:], "-")
		s.add(literal, currency)
		if systemStyle.MatchString(language) {
			s.doubt = Regional
		} else if language != "" {
			s.language = "[$-" + language + "]"
		}
	case !colour.MatchString(inside):
		s.doubt = Unknown
	}
}
