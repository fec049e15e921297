package interp

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
)

const traceKey = "trace"

// Trace is what some code read while it ran.
type Trace struct {
	globals map[*Global]bool
	// Copy is the text that was read from data cells, which is how printed text finds its cell.
	Copy   []Copy
	copied map[*cell]bool
	// ReadData is set once any data has been read, text or not.
	ReadData bool
	// Marks are for the global whose statement is running, and are not merged.
	Marks Marks
	// Faults did not stop the code.
	Faults   diag.List
	suspects map[*suspect]bool
	// scanned counts the cells of Copy whose typed numbers are among the suspects.
	scanned int
	// evaluating is the cells whose holes are being filled, to catch one that needs itself.
	evaluating []*cell
}

// TraceOf returns the trace that a thread writes to.
func TraceOf(thread *starlark.Thread) *Trace { return thread.Local(traceKey).(*Trace) }

// RuleNames returns the rules that were read, directly or through other values, sorted.
func (t *Trace) RuleNames() []string {
	var names []string
	for g := range t.globals {
		if g.IsRule {
			names = append(names, g.Name)
		}
	}
	slices.Sort(names)
	return names
}

// Read notes a global, and all that was read to compute it.
func (t *Trace) Read(g *Global) {
	if t.globals[g] {
		return
	}
	if t.globals == nil {
		t.globals = map[*Global]bool{}
	}
	t.globals[g] = true
	t.Merge(&g.Inputs)
}

// Merge adds all that another trace read.
func (t *Trace) Merge(other *Trace) {
	if t.globals == nil {
		t.globals = map[*Global]bool{}
	}
	maps.Copy(t.globals, other.globals)
	for _, c := range other.Copy {
		t.note(c)
	}
	for s := range other.suspects {
		t.suspect(s)
	}
	t.ReadData, t.Faults = t.ReadData || other.ReadData, append(t.Faults, other.Faults...)
}

func (t *Trace) note(c Copy) {
	if t.copied[c.cell] {
		return
	}
	if t.copied == nil {
		t.copied = map[*cell]bool{}
	}
	t.copied[c.cell], t.Copy = true, append(t.Copy, c)
}

// Apart runs f and returns what it alone read. The thread's own trace learns it too.
func Apart(thread *starlark.Thread, f func()) *Trace {
	outer := TraceOf(thread)
	inner := &Trace{evaluating: outer.evaluating}
	thread.SetLocal(traceKey, inner)
	f()
	thread.SetLocal(traceKey, outer)
	outer.Merge(inner)
	return inner
}
