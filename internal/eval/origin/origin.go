// Package origin knows where each stretch of a string was written.
//
// Starlark's built-in functions take only plain strings, so an origin cannot travel inside one. It is kept by
// address instead: Write gives a text bytes of its own, and Of looks those bytes up. A slice of a string shares its
// bytes, and so keeps its origins for nothing. Whatever copies bytes must do so through a Builder.
package origin

import (
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// Kind is what sort of place a text was written in.
type Kind uint8

// The kinds of source.
const (
	// Literal is a string in a template or a hole, and RuleLiteral one in the rules.
	Literal Kind = iota
	RuleLiteral
	Cell
	// Hole stands for the numbers and words that a {{ }} worked out.
	Hole
	// TypedNumber is a number in code that has been turned into text, though no rule supplied it.
	TypedNumber
)

// Source is a place where text was written. Its Text is empty for what was worked out there.
type Source struct {
	Kind Kind
	source.Snippet
	// Label names a cell for a message. IsName says that it is its row's name, and IsNumber that it holds only a number.
	Label            string
	IsName, IsNumber bool
	Emphasis         []source.Emphasis
	// IfPrinted is a warning that applies only if the text is printed.
	IfPrinted *diag.Diagnostic
}

// Stretch is a part of a string, in bytes, that came from one place.
type Stretch struct {
	From, To int
	// Source is nil where nothing is known.
	Source *Source
	// Offset is where the stretch starts in the source's Text.
	Offset int
	// Cell is the cell that the stretch was last read from, if any: its source, or one whose hole gave it.
	Cell *Source
	// Excused says that the author vouches for its numbers.
	Excused bool
}

// cut returns the part of the stretch between two offsets of its string.
func (s Stretch) cut(from, to int) Stretch {
	if s.Source != nil && s.Source.Text != "" {
		s.Offset += max(0, from-s.From)
	}
	s.From, s.To = max(s.From, from), min(s.To, to)
	return s
}

func (s Stretch) moved(by int) Stretch {
	s.From, s.To = s.From+by, s.To+by
	return s
}

// At returns where a byte of the stretch's string was written.
func (s Stretch) At(offset int) diag.Pos {
	return s.Source.At(min(s.cut(offset, s.To).Offset, len(s.Source.Text)))
}

// extended adds a stretch to a list, as part of the last one if it carries on from that.
func extended(list []Stretch, next Stretch) []Stretch {
	if n := len(list) - 1; n >= 0 && list[n].To == next.From {
		last := list[n]
		if last.To = next.To; last.cut(next.From, next.To) == next {
			list[n] = last
			return list
		}
	}
	return append(list, next)
}

// Write returns a copy of a source's text that knows where it was written.
func Write(s *Source) string {
	whole := Stretch{To: len(s.Text), Source: s}
	if s.Kind == Cell {
		whole.Cell = s
	}
	return store(s.Text, []Stretch{whole})
}

// Of returns the stretches that make up a text, in order and without gaps.
func Of(text string) []Stretch {
	var all []Stretch
	at := 0
	for _, s := range lookUp(text, nil, 0) {
		if at < s.From {
			all = append(all, Stretch{From: at, To: s.From})
		}
		all, at = append(all, s), s.To
	}
	if at < len(text) {
		all = append(all, Stretch{From: at, To: len(text)})
	}
	return all
}

// Amend returns a copy of a text, with a change made to each of its stretches.
func Amend(text string, change func(*Stretch)) string {
	stretches := Of(text)
	for i := range stretches {
		change(&stretches[i])
	}
	return store(text, stretches)
}

// Credit gives a source the stretches of a text that have none.
func Credit(text string, to *Source) string {
	return Amend(text, func(s *Stretch) {
		if s.Source == nil {
			s.Source = to
		}
	})
}
