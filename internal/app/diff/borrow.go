package diff

import (
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// lend gives a passage's labels and tables to another version of it, whose manifest records none.
// A table that has no counterpart there is given up, so that both are read as plain lines.
func (p passage) lend(other passage) {
	m := matchLines(p.lines, other.lines)
	for at := 0; at < len(p.lines); {
		l, count := &p.lines[at], p.extent(at)
		from, to, found := m.span(at, at+count)
		switch {
		case l.opens != nil && (!found || other.lines[from].text != l.text):
			l.opens = nil
		case l.opens != nil && to-from == count:
			other.lines[from].opens = l.opens
		case l.opens != nil:
			other.lines[from].opens = &grid{lines: to - from}
		case found && l.label != "" && (count > 1 || to-from == 1) && p.labelStays(at, other, from):
			for i := from; i < to; i++ {
				other.lines[i].label = l.label
			}
		}
		at += count
	}
}

// labelStays is false if a line's label is printed next to it, and is not next to its counterpart.
func (p passage) labelStays(at int, other passage, counterpart int) bool {
	text := func(p passage, i int) string {
		if i < 0 || i >= len(p.lines) {
			return ""
		}
		return p.lines[i].text
	}
	label := p.lines[at].label
	for _, step := range []int{-1, 1} {
		if text(p, at+step) == label && text(other, counterpart+step) != label {
			return false
		}
	}
	return true
}

// matching gives the counterpart of a line. The places before the first line and after the last have theirs too.
type matching map[int]int

// matchLines matches the lines that have words, since figures agree by chance, and then those between if they are as many.
func matchLines(a, b []line) matching {
	worded := func(lines []line) (texts []string, places []int) {
		for i, l := range lines {
			if strings.ContainsFunc(l.text, unicode.IsLetter) {
				texts, places = append(texts, l.text), append(places, i)
			}
		}
		return texts, append(places, len(lines))
	}
	textsA, placesA := worded(a)
	textsB, placesB := worded(b)
	m, last := matching{-1: -1}, -1
	i, j := 0, 0
	matchUpTo := func(end int) {
		for ; i < end; i, j = i+1, j+1 {
			shift := placesB[j] - placesA[i]
			for k := last + 1; k < placesA[i] && m[last]-last == shift; k++ {
				m[k] = k + shift
			}
			last = placesA[i]
			m[last] = placesB[j]
		}
	}
	for _, e := range lcs.DiffLines(textsA, textsB) {
		matchUpTo(e.Start)
		i, j = e.End, e.ReplEnd
	}
	matchUpTo(len(placesA))
	return m
}

// span returns the counterpart of the lines from first to just before end.
func (m matching) span(first, end int) (from, to int, found bool) {
	from, starts := m[first]
	if !starts {
		from, starts = m[first-1]
		from++
	}
	to, ends := m[end]
	if last, ok := m[end-1]; ok {
		to, ends = last+1, true
	}
	return from, to, starts && ends && from < to
}
