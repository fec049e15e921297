package template

import (
	"cmp"
	"sort"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/markup"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/origin"
	"github.com/pnp/pnp/layout/scene"
)

// Markup is the game's way of reading Markdown. Its doubts go to a thread's trace, at the places that at gives.
func (l *Language) Markup(thread *starlark.Thread, at func(offset int) diag.Pos) markup.Source {
	return markup.Source{Icon: l.inlineIcon, Language: l.Tongue, IsWord: l.IsWord, Warn: func(offset int, doubt *diag.Diagnostic) {
		trace := interp.TraceOf(thread)
		trace.Faults.Add(doubt, at(offset))
	}}
}

// Markdown readies a text for printing. What has no origin of its own, as a stock template's words have not, takes that of the rest.
func (l *Language) Markdown(thread *starlark.Thread, shown string, rest *scene.Origin) markup.Source {
	shown = strings.ToValidUTF8(shown, "\ufffd")
	stretches := origin.Of(shown)
	l.Runtime.Printed(thread, shown, stretches)
	s := l.Markup(thread, func(offset int) diag.Pos {
		if s := stretches[stretchAt(stretches, offset)]; s.Source != nil {
			return s.At(offset)
		}
		return rest.Pos
	})
	s.Text, s.Emphasis = shown, emphasisOf(stretches)
	passages := passagesOf(shown, stretches, rest)
	s.Origin = func(offset int) (*scene.Origin, int) {
		i := sort.Search(len(passages), func(i int) bool { return passages[i].to > offset })
		if i == len(passages) {
			return rest, offset + 1
		}
		return passages[i].origin, passages[i].to
	}
	return s
}

func stretchAt(stretches []origin.Stretch, offset int) int {
	return sort.Search(len(stretches)-1, func(i int) bool { return stretches[i].To > offset })
}

func emphasisOf(stretches []origin.Stretch) (all []markup.Emphasis) {
	for _, s := range stretches {
		if s.Source == nil {
			continue
		}
		for _, e := range s.Source.Emphasis {
			e.From, e.To = max(s.From, e.From-s.Offset+s.From), min(s.To, e.To-s.Offset+s.From)
			if e.From < e.To {
				all = append(all, markup.Emphasis(e))
			}
		}
	}
	return all
}

// passage is a part of a paragraph that is set under one origin. It starts where the one before it ends.
type passage struct {
	to     int
	origin *scene.Origin
}

// passagesOf parts a text where a cell starts or ends. Letters are not kerned across passages,
// so a cell that is only a letter or a number, or is part of a word, stays with its neighbours.
func passagesOf(text string, stretches []origin.Stretch, rest *scene.Origin) []passage {
	const shortestCell = 3
	var passages []passage
	add := func(part []origin.Stretch) {
		if len(part) > 0 {
			passages = append(passages, passage{part[len(part)-1].To, originOf(part, rest)})
		}
	}
	done := 0
	for first, end := 0, 0; first < len(stretches); first = end {
		cell := stretches[first].Cell
		for end < len(stretches) && stretches[end].Cell == cell {
			end++
		}
		from, to := stretches[first].From, stretches[end-1].To
		if cell != nil && !cell.IsNumber && to-from >= shortestCell && !splitsWord(text, from, to) {
			add(stretches[done:first])
			add(stretches[first:end])
			done = end
		}
	}
	add(stretches[done:])
	return passages
}

// splitsWord reports whether a stretch of text starts or ends inside a word, an entity or an :icon:.
func splitsWord(text string, from, to int) bool {
	inWord := func(i int) bool {
		return i >= 0 && i < len(text) && (text[i] >= '0' && text[i] <= '9' || text[i]|0x20 >= 'a' && text[i]|0x20 <= 'z')
	}
	return inWord(from) && (inWord(from-1) || strings.HasSuffix(text[:from], "&")) || inWord(to-1) && inWord(to)
}

// originOf is the place where the most of some stretches was written. What a cell's hole works out counts as the cell's.
func originOf(stretches []origin.Stretch, rest *scene.Origin) *scene.Origin {
	var most, cell *origin.Source
	written := map[*origin.Source]int{}
	for _, s := range stretches {
		source := s.Source
		if source == nil || source.Kind == origin.Hole || source.Kind == origin.TypedNumber {
			source = cmp.Or(s.Cell, source)
		}
		if source == nil {
			continue
		}
		written[source] += s.To - s.From
		if most == nil || written[source] > written[most] {
			most, cell = source, s.Cell
		}
	}
	if most == nil {
		return rest
	}
	if most.Label == "" && cell != nil {
		return &scene.Origin{Pos: most.Pos, Label: cell.Label}
	}
	return &scene.Origin{Pos: most.Pos, Label: most.Label}
}

// cellBehind is the cell that gave the most of a name, or else the call.
func (c *call) cellBehind(name string) *scene.Origin {
	if cell := interp.CellOf(name); cell != nil {
		return &scene.Origin{Pos: cell.Pos, Label: cell.Label}
	}
	return c.origin()
}
