package text

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// setLevels gives each letter its bidirectional level, and reports whether the
// paragraph as a whole runs from right to left.
func setLevels(runes []rune, letters []letter) bool {
	const firstRightToLeft = 0x590
	if !slices.ContainsFunc(runes, func(r rune) bool { return r >= firstRightToLeft && direction(r) == bidi.RightToLeft }) {
		return false
	}
	base := direction(runes[slices.IndexFunc(runes, func(r rune) bool { return direction(r) != bidi.Neutral })])
	oneLine := slices.Clone(runes)
	for i, r := range oneLine {
		if r == '\n' {
			oneLine[i] = '\t' // a line break must not start a new bidi paragraph
		}
	}
	var p bidi.Paragraph
	runs := p.Segment(oneLine, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for j := run.Start; j < run.End; j++ {
			letters[j].level = int8(run.Level)
		}
		if base == bidi.LeftToRight && run.IsLeftToRight() {
			setNumbersApart(runes[run.Start:run.End], letters[run.Start:run.End], run.Level > 0)
		}
	}
	return base == bidi.RightToLeft
}

// setNumbersApart finds the numbers at the ends of a left-to-right run that belong to the
// right-to-left text beside it. go-text gives a whole run the level of its first letter.
func setNumbersApart(runes []rune, letters []letter, startsWithOne bool) {
	class := func(i int) classes.Class {
		if i < 0 || i >= len(runes) {
			return classes.WS
		}
		properties, _ := classes.LookupRune(runes[i])
		return properties.Class()
	}
	digit := func(i int) bool { return class(i) == classes.EN || class(i) == classes.AN }
	separator := func(i int) bool {
		return (class(i) == classes.CS || class(i) == classes.ES) && digit(i-1) && digit(i+1)
	}
	from, to := 0, len(runes)
	for startsWithOne && (digit(from) || separator(from) || class(from) == classes.ET) {
		from++
	}
	for class(to-1) == classes.AN || separator(to-1) {
		to--
	}
	for i := range letters {
		if letters[i].level = 0; i < from || i >= to {
			letters[i].level = 2
		}
	}
}

func direction(r rune) bidi.Direction {
	properties, _ := classes.LookupRune(r)
	switch properties.Class() {
	case classes.L:
		return bidi.LeftToRight
	case classes.R, classes.AL:
		return bidi.RightToLeft
	}
	return bidi.Neutral
}

// visualOrder returns the indexes of a line's atoms from left to right.
func visualOrder(atoms []atom) []int {
	order := make([]int, len(atoms))
	var highest int8
	for i, a := range atoms {
		order[i], highest = i, max(highest, a.level)
	}
	for level := highest; level > 0; level-- {
		for from := 0; from < len(order); from++ {
			to := from
			for to < len(order) && atoms[order[to]].level >= level {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
	return order
}
