package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// phrases returns a line for each stretch of words that differs, with a few on each side: “Energy by one” → “Energy by two”.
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

// Lines says what changed, a line for each difference.
func (c PieceChange) Lines() []string {
	var lines []string
	for _, e := range c.Edits {
		lines = append(lines, e.lines()...)
	}
	if c.LookOnly {
		lines = append(lines, "changed only in look")
	}
	if c.OldQuantity != c.NewQuantity {
		lines = append(lines, fmt.Sprintf("quantity %d → %d", c.OldQuantity, c.NewQuantity))
	}
	if len(lines) == 0 {
		return []string{"has part of a change that is listed under another page"}
	}
	return slices.Compact(lines)
}

func (e Edit) lines() []string {
	label := ""
	if e.Label != "" {
		label = e.Label + ": "
	}
	switch {
	case e.whole != nil:
		return []string{label + "the table now reads\n      " + strings.ReplaceAll(e.New, "\n", "\n      ")}
	case e.Old == "":
		return []string{label + "added “" + e.New + "”"}
	case e.New == "":
		return []string{label + "removed “" + e.Old + "”"}
	case e.isValue():
		return []string{label + e.Old + " → " + e.New}
	}
	lines := phrases(e.Old, e.New)
	for i := range lines {
		lines[i] = label + lines[i]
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
