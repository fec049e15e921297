package check

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/wording"
)

// term matches one of the game's terms in any letter case, with its spaces and hyphens in any form.
type term struct {
	spelling string
	pattern  *regexp.Regexp
	// letters are in any text that the pattern matches, and are far quicker to look for.
	letters string
}

func isJoint(r rune) bool { return r == '-' || unicode.IsSpace(r) }

func lettersOf(text string) string {
	return strings.ToLower(strings.ToUpper(strings.Join(strings.FieldsFunc(text, isJoint), "")))
}

func termsOf(spellings []string) []term {
	var terms []term
	for _, spelling := range spellings {
		words := strings.FieldsFunc(spelling, isJoint)
		for i, word := range words {
			words[i] = regexp.QuoteMeta(word)
		}
		if strings.ContainsFunc(spelling, unicode.IsLetter) {
			terms = append(terms, term{spelling, regexp.MustCompile(`(?i)` + strings.Join(words, `[- ]?`)), lettersOf(spelling)})
		}
	}
	return terms
}

// checkTerms allows a term in capitals, and with a capital first letter, as headings and sentences need.
func (s *subject) checkTerms(p *Paragraph) {
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	reported, letters := map[int]bool{}, lettersOf(p.prose)
	for _, t := range s.terms {
		if !strings.Contains(letters, t.letters) {
			continue
		}
		for _, at := range t.pattern.FindAllStringIndex(p.prose, -1) {
			found := p.prose[at[0]:at[1]]
			if inWord(utf8.DecodeLastRuneInString(p.prose[:at[0]])) || inWord(utf8.DecodeRuneInString(strings.TrimPrefix(p.prose[at[1]:], "s"))) {
				continue
			}
			allowed := slices.ContainsFunc(s.terms, func(t term) bool {
				return found == t.spelling || found == strings.ToUpper(t.spelling) || found == wording.Capital(t.spelling)
			})
			if !allowed && !reported[at[0]] {
				reported[at[0]] = true
				_ = s.reportAt(p, at[0], at[1], diag.Term, "the term %q is written %q", t.spelling, found).
					WithHint("write it one way, or list both under terms: if both are meant")
			}
		}
	}
}
