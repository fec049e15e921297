package diff

import (
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// phrases returns each stretch of words that differs, with a few on each side: “Energy by one” → “Energy by two”.
func phrases(before, after string) []string {
	const context = 4
	a, b := strings.Fields(before), strings.Fields(after)
	var joined []lcs.Diff
	for _, e := range lcs.DiffLines(a, b) {
		if n := len(joined) - 1; n >= 0 && e.Start-joined[n].End <= 2*context {
			joined[n].End, joined[n].ReplEnd = e.End, e.ReplEnd
		} else {
			joined = append(joined, e)
		}
	}
	quote := func(words []string, from, to int) string {
		return "“" + strings.Join(words[max(0, from-context):min(len(words), to+context)], " ") + "”"
	}
	var lines []string
	for _, e := range joined {
		lines = append(lines, quote(a, e.Start, e.End)+" → "+quote(b, e.ReplStart, e.ReplEnd))
	}
	return lines
}
