package text

import (
	shaper "github.com/go-text/typesetting/language"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// SetLanguage takes the tag of the language that text is in, such as "tr", which decides its capitals and the local
// forms of its letters. A tag that is not understood leaves it English. Call it before setting any text.
func (l *Library) SetLanguage(tag string) {
	if parsed, err := language.Parse(tag); err == nil {
		l.language = parsed
		l.shaperLanguage = shaper.NewLanguage(parsed.String())
	}
}

// Capitals returns text in capitals, as the library's language writes them.
func (l *Library) Capitals(text string) string { return cases.Upper(l.language).String(text) }
