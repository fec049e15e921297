// Package guard finds numbers that were typed into text, where the rules should have supplied them.
package guard

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/diag"
)

// "One" is left out because it is more often a pronoun than a number.
const numberWords = `two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|` +
	`(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand|million|billion`

var (
	number = regexp.MustCompile(`(?i)\p{Nd}+(?:[.,]\p{Nd}+)*|\b(?:` + numberWords + `)\b`)
	// unprinted is markup, a subscript (which is part of a name), or a power such as the 2 of m/s².
	unprinted = regexp.MustCompile(`&#?\w+;|:[a-z][\w-]*:|\]\([^)]*\)|\{#[^}]*\}|~[^\s~]+~|\^\d\^`)
	formula   = regexp.MustCompile(`\$[^$]+\$`)
	scripts   = regexp.MustCompile(`_\d|_\{[^}]*\}|\^\d\b|\^\{\d\}`)
	onlyValue = regexp.MustCompile(`^(\S+|[-+−±<>≤≥~]?\p{Nd}[\p{Nd}.,/–d+−-]*[ \x{a0}]\S{1,4})$`)
)

// Number is a number found in text.
type Number struct {
	Offset int
	Text   string
	// Context is the number with the word on each side of it.
	Context string
}

// Finder knows a game's terms, whose numbers are parts of names.
type Finder struct{ terms *regexp.Regexp }

// NewFinder returns a finder that passes over the terms.
func NewFinder(terms []string) *Finder {
	var patterns []string
	for _, term := range terms {
		if number.MatchString(term) {
			patterns = append(patterns, strings.Join(strings.Fields(regexp.QuoteMeta(term)), `(?:[\s\x{a0}]+|&nbsp;)`))
		}
	}
	if patterns == nil {
		return &Finder{}
	}
	slices.SortStableFunc(patterns, func(a, b string) int { return len(b) - len(a) })
	return &Finder{regexp.MustCompile(`(?i)` + strings.Join(patterns, "|"))}
}

// Gap stands, in the text given to Find, for each byte that is not typed: a hole, or a %d.
const Gap = "\x00"

// Find returns the typed numbers in Markdown.
func (f *Finder) Find(text string) []Number {
	if !number.MatchString(text) {
		return nil
	}
	blank := func(match string) string { return strings.Repeat(" ", len(match)) }
	rest := formula.ReplaceAllStringFunc(text, func(f string) string { return scripts.ReplaceAllStringFunc(f, blank) })
	rest = strings.ReplaceAll(unprinted.ReplaceAllStringFunc(rest, blank), `\n`, "  ")
	var named [][]int
	if f.terms != nil {
		named = slices.DeleteFunc(f.terms.FindAllStringIndex(text, -1), func(term []int) bool { return splitsNumber(text, term[0], term[1]) })
	}
	var found []Number
	for _, at := range number.FindAllStringIndex(rest, -1) {
		if !slices.ContainsFunc(named, func(term []int) bool { return term[0] <= at[0] && at[1] <= term[1] }) {
			found = append(found, Number{at[0], text[at[0]:at[1]], context(text, at[0], at[1])})
		}
	}
	return found
}

func context(text string, from, to int) string {
	const edges = " \n" + Gap
	before, after := strings.TrimSuffix(text[:from], " "), strings.TrimPrefix(text[to:], " ")
	end := strings.IndexAny(after+Gap, edges)
	return strings.TrimSpace(text[strings.LastIndexAny(before, edges)+1 : len(text)-len(after)+end])
}

func splitsNumber(text string, from, to int) bool {
	digit := func(r rune, _ int) bool { return unicode.IsDigit(r) }
	return digit(utf8.DecodeLastRuneInString(text[:from])) && digit(utf8.DecodeRuneInString(text[from:])) ||
		digit(utf8.DecodeLastRuneInString(text[:to])) && digit(utf8.DecodeRuneInString(text[to:]))
}

// PrintedIn reports whether a text shows the number as it was typed.
func (n Number) PrintedIn(text string) bool {
	text, context := strings.ToLower(text), strings.ToLower(n.Context)
	for from := 0; ; from++ {
		at := strings.Index(text[from:], context)
		if at < 0 {
			return false
		}
		if from += at; !splitsNumber(text, from, from+len(context)) {
			return true
		}
	}
}

// IsValue reports whether a cell holds only a value, such as 1d8+2 or 3 kg, and no sentence.
func IsValue(cell string) bool { return onlyValue.MatchString(cell) }

// Fault reports the number at its position.
func (n Number) Fault(pos diag.Pos) *diag.Diagnostic {
	return diag.New(pos, diag.TypedNumber, "the number %q is typed here, so it cannot follow a change of rules", n.Text).
		WithHint(`compute it: {{ RULE }} or {{ words(RULE) }}; list a name under terms:, and write a year or the like as {{ not_a_rule(…) }}`)
}
