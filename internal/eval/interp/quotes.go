package interp

import (
	"slices"
	"strings"
)

// shortestQuote keeps a cell such as "a" from claiming part of every text.
const shortestQuote = 3

// Quote is a stretch of some text, in bytes, that came from a cell.
type Quote struct {
	Copy
	From, To int
}

// Find returns the cell last read that holds exactly the text.
func (t *Trace) Find(text string) (Copy, bool) {
	for _, c := range slices.Backward(t.Copy) {
		if strings.EqualFold(c.Text, text) {
			return c, true
		}
	}
	return Copy{}, false
}

// Quotes finds the cells that a text was made from, in order. Strings carry no
// positions, so the cells that the code has read are looked for in the text.
func (t *Trace) Quotes(text string) []Quote {
	if c, ok := t.Find(text); ok {
		return []Quote{{c, 0, len(text)}}
	}
	var found, quotes []Quote
	for _, c := range slices.Backward(t.Copy) {
		if at := strings.Index(text, c.Text); at >= 0 && !c.isNumber && len(c.Text) >= shortestQuote && !splitsWord(text, at, at+len(c.Text)) {
			found = append(found, Quote{c, at, at + len(c.Text)})
		}
	}
	slices.SortStableFunc(found, func(a, b Quote) int { return len(b.Text) - len(a.Text) })
	for _, q := range found {
		if !slices.ContainsFunc(quotes, func(other Quote) bool { return q.From < other.To && other.From < q.To }) {
			quotes = append(quotes, q)
		}
	}
	slices.SortFunc(quotes, func(a, b Quote) int { return a.From - b.From })
	return quotes
}

// splitsWord reports whether a stretch of text starts or ends inside a word, an entity or an :icon:.
func splitsWord(text string, from, to int) bool {
	inWord := func(i int) bool {
		return i >= 0 && i < len(text) && (text[i] >= '0' && text[i] <= '9' || text[i]|0x20 >= 'a' && text[i]|0x20 <= 'z')
	}
	return inWord(from) && (inWord(from-1) || strings.HasSuffix(text[:from], "&")) || inWord(to-1) && inWord(to)
}
