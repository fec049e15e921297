package interp

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
)

const traceKey = "trace"

// Trace is what some code read while it ran. It holds only the globals that the code itself named;
// each of those points to its own trace, so reading a rule costs the same however much lies behind it.
type Trace struct {
	globals map[*Global]bool
	// Computed is set once a rule or any data has been read, directly or not.
	Computed bool
	// Marks are for the global whose statement is running, and are not merged.
	Marks Marks
	// Faults did not stop the code.
	Faults diag.List
	// evaluating is the cells whose holes are being filled, to catch one that needs itself.
	evaluating []*cell
}

// TraceOf returns the trace that a thread writes to.
func TraceOf(thread *starlark.Thread) *Trace { return thread.Local(traceKey).(*Trace) }

// RuleNames returns the rules that were read, directly or through other values, sorted.
func (t *Trace) RuleNames() []string {
	var names []string
	for g := range t.reached() {
		if g.IsRule {
			names = append(names, g.Name)
		}
	}
	slices.Sort(names)
	return names
}

// KeepRules forgets all but the rules, so that a long loop's variables are not gone through again on each of its pages.
func (t *Trace) KeepRules() {
	t.globals = t.reached()
	maps.DeleteFunc(t.globals, func(g *Global, _ bool) bool { return !g.IsRule })
	t.globals = maps.Collect(maps.All(t.globals)) // a map keeps the room of what is deleted
}

// reached returns the globals that were read, and all those behind them.
func (t *Trace) reached() map[*Global]bool {
	all := map[*Global]bool{}
	var visit func(*Trace)
	visit = func(t *Trace) {
		for g := range t.globals {
			if !all[g] {
				all[g] = true
				visit(&g.Inputs)
			}
		}
	}
	visit(t)
	return all
}

// Read notes a global.
func (t *Trace) Read(g *Global) {
	if t.globals[g] {
		return
	}
	if t.globals == nil {
		t.globals = map[*Global]bool{}
	}
	t.globals[g] = true
	t.Computed = t.Computed || g.IsRule || g.Inputs.Computed
}

// Merge adds all that another trace read, and its faults.
func (t *Trace) Merge(other *Trace) {
	if t.globals == nil && other.globals != nil {
		t.globals = map[*Global]bool{}
	}
	maps.Copy(t.globals, other.globals)
	t.Computed, t.Faults = t.Computed || other.Computed, append(t.Faults, other.Faults...)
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

// readGlobal is the hook round each use of a global.
func readGlobal(g *Global) hook {
	return func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		TraceOf(thread).Read(g)
		if g.IsRule && exact.IsNumber(args[0]) {
			latestNumbers(thread).note(args[0], nil)
		}
		return args[0], nil
	}
}
