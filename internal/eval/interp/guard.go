package interp

import (
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/guard"
	"github.com/pnp/pnp/internal/read/source"
)

// The guard behind `numbers: computed`. Code is full of numbers that are never
// printed, so a typed number is at first only a suspect: it is noted in the trace
// when its literal is evaluated or its cell is read, and is a fault once
// text that shows it is printed under that trace.

// Excuse is the function that marks a number as no rule's.
const Excuse = "not_a_rule"

type suspect struct {
	guard.Number
	pos diag.Pos
}

var (
	neverText  = regexp.MustCompile(`^(#[[:xdigit:]]{2,8}|\s*[Mm][\s\d.-][\s\d.,+eMmLlHhVvCcSsQqTtAaZz-]*)$`)
	formatVerb = regexp.MustCompile(`%[sdrfg]|\{\w*\}`)
)

// Mask replaces each of a text's holes, byte for byte, with filler.
func Mask(text string, holes []Hole, filler string) string {
	masked := []byte(text)
	for _, h := range holes {
		copy(masked[h.From:h.To], strings.Repeat(filler, h.To-h.From))
	}
	return string(masked)
}

func (rt *Runtime) suspects(s source.Snippet) []*suspect {
	holes, _ := FindHoles(s) // reported where they are filled
	text := formatVerb.ReplaceAllStringFunc(Mask(s.Text, holes, guard.Gap), func(verb string) string { return strings.Repeat(guard.Gap, len(verb)) })
	var found []*suspect
	for _, n := range rt.Guard.Find(text) {
		found = append(found, &suspect{n, s.At(n.Offset)})
	}
	return found
}

func (t *Trace) suspect(suspects ...*suspect) {
	for _, s := range suspects {
		if t.suspects == nil {
			t.suspects = map[*suspect]bool{}
		}
		t.suspects[s] = true
	}
}

// Printed tells the trace that a text is printed, which convicts the typed numbers that it shows.
func (t *Trace) Printed(text string) {
	for _, c := range t.Copy[t.scanned:] {
		t.suspect(c.cell.typedNumbers()...)
	}
	t.scanned = len(t.Copy)
	for s := range t.suspects {
		if s.PrintedIn(text) {
			t.Faults = append(t.Faults, s.Fault(s.pos))
			delete(t.suspects, s)
		}
	}
}

// computed reports whether anything but the code itself went into a value.
func (t *Trace) computed() bool { return t.ReadData || len(t.RuleNames()) > 0 }

// CheckHole returns a fault if the guard is on, and filling a hole read no rule or data.
func (rt *Runtime) CheckHole(h Hole, read *Trace) error {
	if rt.Guard == nil || read.computed() {
		return nil
	}
	return diag.New(h.Pos, diag.ConstantHole, "this {{ }} reads no rule or data, so it cannot follow a change of rules").
		WithHint("put the number in rules.star and name it here; write a year or the like as {{ %s(…) }}", Excuse)
}

func (w *rewriter) guarded() bool { return w.rt.Guard != nil && w.seesRules() }

// watchLiteral makes a string note its typed numbers whenever it is evaluated.
func (w *rewriter) watchLiteral(literal *syntax.Literal, expanded syntax.Expr) syntax.Expr {
	text := literal.Value.(string)
	if !w.guarded() || neverText.MatchString(text) {
		return expanded
	}
	suspects := w.rt.suspects(source.Snippet{Text: text, Pos: position(literal.TokenPos), Raw: literal.Raw})
	if suspects == nil {
		return expanded
	}
	watch := w.call(literal.TokenPos, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		TraceOf(thread).suspect(suspects...)
		return args[0], nil
	}, expanded)
	w.watched[watch] = text
	return watch
}

// spareKeys stops watching the strings in e that are keys, or are excused.
func (w *rewriter) spareKeys(e syntax.Expr) {
	spare := func(always bool, exprs ...*syntax.Expr) {
		for _, e := range exprs {
			if text, ok := w.watched[*e]; ok && (always || !strings.Contains(text, " ")) {
				*e = (*e).(*syntax.CallExpr).Args[0]
			}
		}
	}
	switch e := e.(type) {
	case *syntax.IndexExpr:
		spare(true, &e.Y)
	case *syntax.DictEntry:
		spare(false, &e.Key)
	case *syntax.BinaryExpr:
		if slices.Contains([]syntax.Token{syntax.EQL, syntax.NEQ, syntax.IN, syntax.NOT_IN}, e.Op) {
			spare(true, &e.X, &e.Y)
		}
	case *syntax.CallExpr:
		if name := calledName(e); len(e.Args) > 0 && (name == Excuse || name == "dice" || name == "get") {
			spare(true, &e.Args[0])
		}
	}
}

func calledName(call *syntax.CallExpr) string {
	switch fn := call.Fn.(type) {
	case *syntax.Ident:
		return fn.Name
	case *syntax.DotExpr:
		return fn.Name.Name
	}
	return ""
}
