package diff

import (
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// excerpt is some words, and which of them differ from the other version's.
type excerpt struct {
	words   []string
	differs []bool
}

func (e excerpt) String() string { return "“" + strings.Join(e.words, " ") + "”" }

// phrases returns a line for each difference: “Energy by one” → “Energy by two”.
func phrases(before, after string) []string {
	var lines []string
	for _, pair := range excerpts(before, after) {
		lines = append(lines, pair[0].String()+" → "+pair[1].String())
	}
	return lines
}

// excerpts returns each stretch of words that differs, before and after, with a few on each side from the same paragraph.
func excerpts(before, after string) [][2]excerpt {
	const context, paragraphMark = 4, "¶"
	words := func(text string) []string {
		return strings.Fields(strings.ReplaceAll(text, "\n", " "+paragraphMark+" "))
	}
	a, b := words(before), words(after)
	var joined []lcs.Diff
	gone, come := make([]bool, len(a)), make([]bool, len(b))
	for _, e := range lcs.DiffLines(a, b) {
		for i := e.Start; i < e.End; i++ {
			gone[i] = true
		}
		for i := e.ReplStart; i < e.ReplEnd; i++ {
			come[i] = true
		}
		if n := len(joined) - 1; n >= 0 && e.Start-joined[n].End <= 2*context {
			joined[n].End, joined[n].ReplEnd = e.End, e.ReplEnd
		} else {
			joined = append(joined, e)
		}
	}
	quote := func(words []string, differs []bool, from, to int) excerpt {
		for least := max(0, from-context); from > least && words[from-1] != paragraphMark; {
			from--
		}
		for most := min(len(words), to+context); to < most && words[to] != paragraphMark; {
			to++
		}
		return excerpt{words[from:to], differs[from:to]}
	}
	var pairs [][2]excerpt
	for _, e := range joined {
		pairs = append(pairs, [2]excerpt{quote(a, gone, e.Start, e.End), quote(b, come, e.ReplStart, e.ReplEnd)})
	}
	return pairs
}

// Lines says what changed, a line for each difference.
func (c PieceChange) Lines() []string {
	lines := phrases(c.Old, c.New)
	if c.OldQuantity != c.NewQuantity {
		lines = append(lines, fmt.Sprintf("quantity %d → %d", c.OldQuantity, c.NewQuantity))
	}
	if len(lines) == 0 {
		return []string{"the same words, in a different look"}
	}
	return lines
}

// Lines says what changed: the whole of a short value, and the differing parts of a long one.
func (c RuleChange) Lines() []string {
	const longestWhole = 60
	switch {
	case c.Old == nil:
		return []string{"added"}
	case c.New == nil:
		return []string{"removed"}
	case len(*c.Old) <= longestWhole && len(*c.New) <= longestWhole && !c.Function:
		return []string{*c.Old + " → " + *c.New}
	}
	return phrases(*c.Old, *c.New)
}
