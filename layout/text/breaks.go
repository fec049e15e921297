package text

import (
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

const zeroWidthSpace = '\u200b'

// runeRange is the text between two places where a line may end.
type runeRange struct {
	from, to int
	// clings says that a line should end before it only as a last resort.
	clings bool
}

var segmenters = sync.Pool{New: func() any { return new(segmenter.Segmenter) }}

// lineBreaks cuts text wherever a line may end.
func lineBreaks(runes []rune) []runeRange {
	s := segmenters.Get().(*segmenter.Segmenter)
	defer segmenters.Put(s)
	s.Init(runes)
	var ranges []runeRange
	for lines := s.LineIterator(); lines.Next(); {
		line := lines.Line()
		from, to := line.Offset, line.Offset+len(line.Text)
		if from > 0 && holdsTogether(runes[:from], runes[from:]) {
			ranges[len(ranges)-1].to = to
		} else {
			ranges = append(ranges, runeRange{from, to, from > 0 && continuesIcons(runes[:from], runes[from:])})
		}
	}
	return ranges
}

// holdsTogether overrules Unicode where a break would mislead: inside a unit
// such as m/s, a range such as 3–6, or between an icon and what it touches.
func holdsTogether(before, after []rune) bool {
	last, next := before[len(before)-1], after[0]
	switch {
	case last == zeroWidthSpace:
		return false
	case last == '/':
		const longestUnit = 3
		end := slices.IndexFunc(after, func(r rune) bool { return !unicode.IsLetter(r) })
		return len(after) <= longestUnit || end >= 0 && end <= longestUnit
	case last == '–':
		return unicode.IsDigit(next)
	case next == objectRune:
		return last != objectRune && last != ' ' && last != '\n'
	}
	return last == objectRune
}

// continuesIcons reports whether an icon touches the icon before it, or a dash that touches one.
func continuesIcons(before, after []rune) bool {
	last := len(before) - 1
	if last > 0 && before[last] == '–' {
		last--
	}
	return before[last] == objectRune && after[0] == objectRune
}
