package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const maxListedChoices = 16

// Suggestion names the nearest choice, or lists the choices when none is near.
func Suggestion(name string, choices []string) string {
	return suggestionOf(nearest(name, choices), choices)
}

func suggestionOf(near, choices []string) string {
	if first := cmp.Or(near...); first != "" {
		return fmt.Sprintf("did you mean %q?", first)
	}
	if len(choices) == 0 || len(choices) > maxListedChoices {
		return "check the spelling; nothing has a name like it"
	}
	return "choose from: " + strings.Join(slices.Sorted(slices.Values(choices)), ", ")
}

// Nearest returns the choice within a few typing slips of name, or "".
func Nearest(name string, choices []string) string { return cmp.Or(nearest(name, choices)...) }

// nearest returns all the choices that tie for nearest, sorted.
func nearest(name string, choices []string) (best []string) {
	typed := []rune(strings.ToLower(name))
	fewest := max(1, (len(typed)+1)/3)
	for _, choice := range choices {
		switch n := slips([]rune(strings.ToLower(choice)), typed, fewest); {
		case n < fewest:
			best, fewest = []string{choice}, n
		case n == fewest:
			best = append(best, choice)
		}
	}
	slices.Sort(best)
	return slices.Compact(best)
}

// slips is the edit distance, with a swap of neighbours counted as one. It stops counting once that is sure to pass most.
func slips(a, b []rune, most int) int {
	if len(a) > len(b)+most || len(b) > len(a)+most {
		return most + 1
	}
	const usualRoom = 96 // a constant capacity keeps the rows off the heap
	rows := append(make([]int, 0, usualRoom), make([]int, 3*(len(b)+1))...)
	older, old, row := rows[:len(b)+1], rows[len(b)+1:2*(len(b)+1)], rows[2*(len(b)+1):]
	for j := range old {
		old[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(old[j+1]+1, row[j]+1, old[j]+cost)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		if slices.Min(row) > most {
			return most + 1
		}
		older, old, row = old, row, older
	}
	return old[len(b)]
}
