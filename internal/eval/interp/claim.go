package interp

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
)

// Claim is the function whose first argument is evaluated with an account of the values that it read.
const Claim = "claim"

// Condition is the first argument of a claim.
type Condition struct {
	starlark.Value
	// Computed says that it read a rule or data.
	Computed bool
	operands []operand
	read     *Trace
}

type operand struct {
	code  string
	value starlark.Value
}

// Account says what the condition's own terms came to, and then the constants behind them.
func (c *Condition) Account() string {
	const most, longest = 10, 60
	all := slices.Clone(c.operands)
	for _, g := range slices.SortedFunc(maps.Keys(c.read.reached()), func(a, b *Global) int { return strings.Compare(a.Name, b.Name) }) {
		if _, isRoll := g.Value.(Printable); g.IsRule && (isRoll || exact.IsNumber(g.Value)) {
			all = append(all, operand{g.Name, g.Value})
		}
	}
	var lines []string
	for _, o := range all {
		value := []rune(o.value.String())
		if len(value) > longest {
			value = append(value[:longest], '…')
		}
		if line := fmt.Sprintf("%s is %s", o.code, string(value)); !slices.Contains(lines, line) && len(lines) < most {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, ", ")
}

const conditionKey = "condition"

// watchClaims is a mapper over resolved code.
func (w *rewriter) watchClaims(e syntax.Expr) syntax.Expr {
	call, ok := e.(*syntax.CallExpr)
	if !ok || w.builtInName(call.Fn) != Claim {
		return e
	}
	for i := range call.Args {
		named, isNamed := call.Args[i].(*syntax.BinaryExpr)
		spread, isSpread := call.Args[i].(*syntax.UnaryExpr)
		switch {
		case isNamed && named.Op == syntax.EQ:
			if named.X.(*syntax.Ident).Name == "condition" {
				named.Y = w.condition(named.Y)
			}
		case i == 0 && (!isSpread || spread.Op != syntax.STAR && spread.Op != syntax.STARSTAR):
			call.Args[0] = w.condition(call.Args[0])
		}
	}
	return e
}

func (w *rewriter) condition(e syntax.Expr) syntax.Expr {
	start := syntax.Start(e)
	return w.call(start, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		c := &Condition{}
		defer thread.SetLocal(conditionKey, thread.Local(conditionKey))
		thread.SetLocal(conditionKey, c)
		var err error
		c.read = Apart(thread, func() { c.Value, err = starlark.Call(thread, args[0], nil, nil) })
		// A local variable may hold what was read before.
		c.Computed = c.read.Computed || len(c.operands) > 0
		if c.read.Computed {
			w.rt.claimed.note(c.read)
		} else {
			w.rt.claimed.note(TraceOf(thread))
		}
		return c, err
	}, &syntax.LambdaExpr{Lambda: start, Body: w.notingOperands(e)})
}

// claimed is what the conditions read; for one that names only variables, all that its thread had read.
type claimed struct {
	mu   sync.Mutex
	read Trace
}

func (c *claimed) note(t *Trace) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for g := range t.globals {
		c.read.Read(g)
	}
}

// ClaimedRules returns the rules that the claims made so far have read, sorted.
func (rt *Runtime) ClaimedRules() []string {
	rt.claimed.mu.Lock()
	defer rt.claimed.mu.Unlock()
	return rt.claimed.read.RuleNames()
}

func (w *rewriter) notingOperands(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.BinaryExpr:
		e.X, e.Y = w.notingOperands(e.X), w.notingOperands(e.Y)
		return e
	case *syntax.UnaryExpr:
		e.X = w.notingOperands(e.X)
		return e
	case *syntax.ParenExpr:
		e.X = w.notingOperands(e.X)
		return e
	case *syntax.Literal, *syntax.ListExpr, *syntax.TupleExpr:
		return e
	}
	if name := w.builtInName(e); name == "True" || name == "False" || name == "None" {
		return e
	}
	code := codeOf(e)
	return w.call(syntax.Start(e), func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		c := thread.Local(conditionKey).(*Condition)
		c.operands = append(c.operands, operand{code, args[0]})
		return args[0], nil
	}, e)
}

// codeOf writes a short expression as it was typed, and the inside of a long one as an ellipsis.
func codeOf(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.Ident:
		if e.Name[0] != '$' {
			return e.Name
		}
	case *syntax.Literal:
		return e.Raw
	case *syntax.DotExpr:
		return codeOf(e.X) + "." + e.Name.Name
	case *syntax.IndexExpr:
		return codeOf(e.X) + "[" + codeOf(e.Y) + "]"
	case *syntax.ParenExpr:
		return "(" + codeOf(e.X) + ")"
	case *syntax.UnaryExpr:
		return strings.Replace(e.Op.String(), "not", "not ", 1) + codeOf(e.X)
	case *syntax.BinaryExpr:
		return codeOf(e.X) + " " + e.Op.String() + " " + codeOf(e.Y)
	case *syntax.CallExpr:
		args := make([]string, len(e.Args))
		for i, arg := range e.Args {
			args[i] = codeOf(arg)
		}
		return codeOf(e.Fn) + "(" + strings.Join(args, ", ") + ")"
	}
	return "…"
}
