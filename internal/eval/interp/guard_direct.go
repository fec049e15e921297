package interp

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
)

// Where numbers carry no marks, the guard still follows one that goes straight into text, with no variable on the
// way: text(3), "Draw " + str(CELLS) or "%d cards" % 3. That is all that `numbers: computed` asks of a template,
// and all that `numbers: strict` asks of the rules, whose other numbers are the rules themselves.

var (
	writers       = names("str words signed")
	strictWriters = names(`str words signed counted unit span ordinal percent fixed sig sci thousands listed
		times multiple fraction fraction_words ordinal_words scale_by`)
)

func (w *rewriter) watchesDirectNumbers() bool {
	if w.rt.Strict {
		return w.module != nil && w.module.isRules
	}
	return w.rt.Guard != nil && w.seesRules()
}

// watchDirect is a mapper over resolved code.
func (w *rewriter) watchDirect(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.CallExpr:
		method, isMethod := e.Fn.(*syntax.DotExpr)
		name := w.builtInName(e.Fn)
		switch {
		case name == "text" || w.shows[e]:
			for i, arg := range e.Args {
				if !w.varies(arg) {
					e.Args[i] = w.watch(arg, arg, exact.IsNumber)
				}
			}
		case len(e.Args) == 0:
		case isMethod && method.Name.Name == "format" && isString(method.X) && !slices.ContainsFunc(e.Args, w.varies):
			return w.watch(e, e, isText)
		case (writers[name] || w.rt.Strict && strictWriters[name]) && !w.varies(e.Args[0]):
			return w.watch(e, e.Args[0], isText)
		}
	case *syntax.BinaryExpr:
		if e.Op == syntax.PERCENT && isString(e.X) && !w.varies(e.Y) {
			return w.watch(e, e, isText)
		}
	}
	return e
}

func isText(v starlark.Value) bool { return v.Type() == "string" }

func isString(e syntax.Expr) bool {
	literal, ok := e.(*syntax.Literal)
	return ok && literal.Token == syntax.STRING
}

// builtInName returns the name of one of pnp's or Starlark's functions, and "" for anything else, such as a game's own.
func (w *rewriter) builtInName(e syntax.Expr) string {
	name, ok := e.(*syntax.Ident)
	if !ok {
		return ""
	}
	if binding, ok := name.Binding.(*resolve.Binding); !ok || binding.First != nil || w.rule(name.Name) != nil {
		return ""
	}
	return name.Name
}

// varies reports whether an argument depends on a local variable, or is not a plain value at all.
func (w *rewriter) varies(e syntax.Expr) bool {
	varies := false
	syntax.Walk(e, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ident:
			binding, ok := n.Binding.(*resolve.Binding)
			if ok && binding.First != nil {
				// In the rules even a private constant is one of the game's numbers.
				varies = varies || w.globals[binding.First] == nil || w.module.isRules
			}
		case *syntax.Literal:
			varies = varies || n.Token == syntax.STRING // a string has origins of its own
		case *syntax.BinaryExpr:
			varies = varies || n == e && n.Op == syntax.EQ
		case *syntax.UnaryExpr:
			varies = varies || n.Op == syntax.STAR || n.Op == syntax.STARSTAR
		}
		return !varies
	})
	return varies
}

// watch credits e's digits to the number typed at cause, if it is of the wanted kind and reads no rule or data.
func (w *rewriter) watch(e, cause syntax.Expr, wanted func(starlark.Value) bool) syntax.Expr {
	start := syntax.Start(cause)
	if hole, ok := cause.(*syntax.ParenExpr); ok {
		start = syntax.Start(hole.X)
	}
	typed := mark{whollyTyped, position(start)}
	return w.call(start, func(thread *starlark.Thread, args starlark.Tuple) (value starlark.Value, err error) {
		read := Apart(thread, func() { value, err = starlark.Call(thread, args[0], nil, nil) })
		if err != nil || read.Computed || !wanted(value) {
			return value, err
		}
		shown, err := Show(value)
		return starlark.String(typed.credit(shown)), err
	}, &syntax.LambdaExpr{Lambda: start, Body: e})
}
