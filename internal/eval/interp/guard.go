package interp

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/guard"
	"github.com/pnp/pnp/internal/eval/origin"
)

// The guard behind `numbers: computed` and `numbers: strict`. Code is full of numbers that are never printed, so
// nothing is judged until text is printed. Then each number in it is traced to where it was written.

// Excuse is the function that marks a number as no rule's.
const Excuse = "not_a_rule"

// Excused returns a copy of a text whose numbers are no faults.
func Excused(text string) string {
	return origin.Amend(text, func(s *origin.Stretch) { s.Excused = true })
}

// Printed adds to a thread's trace the faults of a text that is printed. The stretches are the text's own.
func (rt *Runtime) Printed(thread *starlark.Thread, text string, stretches []origin.Stretch) {
	trace := TraceOf(thread)
	for _, s := range stretches {
		// A template that writes the plus sign itself has lost nothing.
		if s.Source != nil && s.Source.IfPrinted != nil && !strings.HasSuffix(text[:s.From], "+") {
			trace.Faults = append(trace.Faults, new(*s.Source.IfPrinted))
		}
	}
	if rt.Guard == nil {
		return
	}
	rest := stretches
	for _, n := range rt.Guard.Find(text) {
		for rest[0].To <= n.Offset {
			rest = rest[1:]
		}
		for _, s := range rest {
			if s.From >= n.Offset+len(n.Text) {
				break
			}
			if rt.isTyped(n, text, s, stretches) {
				trace.Faults = append(trace.Faults, typedFault(n, s))
				break
			}
		}
	}
}

// typedFault gives one message for all that was worked out from one typed number.
func typedFault(n guard.Number, s origin.Stretch) *diag.Diagnostic {
	if s.Source.Kind != origin.TypedNumber {
		return n.Fault(s.At(n.Offset))
	}
	return diag.New(s.Source.Pos, diag.TypedNumber, "this number is typed here and goes into print, so it cannot follow a change of rules").
		WithHint("give it, or the sum that it is part of, a name in rules.star; write a year or the like as %s(…)", Excuse)
}

// isTyped judges a number by a stretch that it lies in, in whole or in part.
func (rt *Runtime) isTyped(n guard.Number, text string, s origin.Stretch, all []origin.Stretch) bool {
	if s.Source == nil || s.Excused || !guard.HasFigure(text[max(s.From, n.Offset):min(s.To, n.Offset+len(n.Text))]) {
		return false
	}
	written := s.Source.Text
	// A value that was cut out of a list, such as the 3 of "2, 3", is as much a value as a whole cell.
	isCutOut := func() bool {
		alone := !slices.ContainsFunc(all, func(other origin.Stretch) bool { return other.Source == s.Source && other != s })
		return alone && s.To-s.From < len(written) && !strings.ContainsAny(written, "{%") && guard.IsValue(text[s.From:s.To])
	}
	switch s.Source.Kind {
	case origin.TypedNumber:
		return true
	case origin.Cell:
		isValue := guard.IsValue(written) && (!rt.Strict || !strings.Contains(written, "{{"))
		if isValue || isCutOut() || s.Source.IsName && n.IsQuantityWord {
			return false
		}
	case origin.Literal:
		if !rt.Strict && isCutOut() {
			return false
		}
	case origin.RuleLiteral:
		return rt.Strict && !guard.IsDice(written)
	default:
		return false
	}
	return rt.Strict || rt.wasWrittenAsNumber(s, n)
}

// wasWrittenAsNumber spares what only its neighbours make a number of.
func (rt *Runtime) wasWrittenAsNumber(s origin.Stretch, n guard.Number) bool {
	holes, _ := FindHoles(s.Source.Snippet) // reported where they are filled
	at := s.Offset + max(0, n.Offset-s.From)
	return slices.ContainsFunc(rt.Guard.Find(Mask(s.Source.Text, holes, guard.Gap)), func(own guard.Number) bool {
		return own.Offset <= at && at < own.Offset+len(own.Text)
	})
}

// CheckHole returns a fault if the guard is on, and filling a hole read no rule or data.
func (rt *Runtime) CheckHole(h Hole, read *Trace) error {
	if rt.Guard == nil || read.Computed {
		return nil
	}
	return diag.New(h.Pos, diag.ConstantHole, "this {{ }} reads no rule or data, so it cannot follow a change of rules").
		WithHint("put the number in rules.star and name it here; write a year or the like as {{ %s(…) }}", Excuse)
}
