package interp

import (
	"regexp"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
)

// valueWatch follows a number that no variable has a part in on its way to
// becoming text, as in text(3), "Draw " + str(CELLS) or "%d cards" % 3.
type valueWatch struct {
	// before and after are the strings that it is joined to, by which its printing is told from that of an equal number.
	before, after string
	// unprinted is part of a path, a key, or one side of a comparison.
	unprinted bool
	// inWords is printed as "two", not "2".
	inWords bool
}

var pathStart = regexp.MustCompile(`^\s*[Mm][\s\d.-]*$|^\s*[Mm][\d.-]`)

// watchValues is a mapper over resolved code.
func (w *rewriter) watchValues(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.CallExpr:
		if method, ok := e.Fn.(*syntax.DotExpr); ok && method.Name.Name == "format" && w.isLiteral(method.X) && !slices.ContainsFunc(e.Args, w.varies) {
			return w.watch(e, &valueWatch{}, true)
		}
		if w.shows[e] || slices.Contains([]string{"text", "str", "words", "signed"}, calledName(e)) {
			w.values[e] = &valueWatch{inWords: calledName(e) == "words"}
			for i, arg := range e.Args {
				if !w.varies(arg) {
					e.Args[i] = w.watch(arg, w.values[e], false)
				}
			}
		}
	case *syntax.BinaryExpr:
		if e.Op == syntax.PERCENT && w.isLiteral(e.X) && !w.varies(e.Y) {
			return w.watch(e, &valueWatch{}, true)
		}
		if e.Op == syntax.PLUS {
			w.noteNeighbours(e)
		}
		if slices.Contains([]syntax.Token{syntax.EQL, syntax.NEQ, syntax.IN, syntax.NOT_IN}, e.Op) {
			w.spareValues(e.X, e.Y)
		}
	case *syntax.IndexExpr:
		w.spareValues(e.Y)
	case *syntax.DictEntry:
		w.spareValues(e.Key)
	}
	return e
}

func (w *rewriter) spareValues(exprs ...syntax.Expr) {
	for _, e := range exprs {
		if v := w.values[e]; v != nil {
			v.unprinted = true
		}
	}
}

func (w *rewriter) noteNeighbours(sum *syntax.BinaryExpr) {
	first, previous := sum.X, sum.X
	if left, ok := sum.X.(*syntax.BinaryExpr); ok {
		previous = left.Y
	}
	for left, ok := first.(*syntax.BinaryExpr); ok; left, ok = first.(*syntax.BinaryExpr) {
		first = left.X
	}
	if v := w.values[sum.Y]; v != nil && calledName(sum.Y.(*syntax.CallExpr)) != "words" {
		v.before, v.unprinted = w.literalText(previous), pathStart.MatchString(w.literalText(first))
	}
	if v := w.values[previous]; v != nil && calledName(previous.(*syntax.CallExpr)) != "words" {
		v.after = w.literalText(sum.Y)
	}
}

func (w *rewriter) literalText(e syntax.Expr) string {
	if literal, ok := e.(*syntax.Literal); ok && literal.Token == syntax.STRING {
		return literal.Value.(string)
	}
	return w.watched[e]
}

func (w *rewriter) isLiteral(e syntax.Expr) bool { return w.literalText(e) != "" }

// varies reports whether an argument depends on a local variable, or is not a plain value at all.
func (w *rewriter) varies(e syntax.Expr) bool {
	varies := false
	syntax.Walk(e, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ident:
			binding, ok := n.Binding.(*resolve.Binding)
			varies = varies || ok && binding.First != nil && w.globals[binding.First] == nil
		case *syntax.Literal:
			varies = varies || n.Token == syntax.STRING // strings are watched as literals
		case *syntax.BinaryExpr:
			varies = varies || n == e && n.Op == syntax.EQ
		case *syntax.UnaryExpr:
			varies = varies || n.Op == syntax.STAR || n.Op == syntax.STARSTAR
		}
		return !varies
	})
	return varies
}

// watch makes e's numbers suspects if it reads no rule or data. Unless it is formatted, a string is not its concern.
func (w *rewriter) watch(e syntax.Expr, v *valueWatch, formatted bool) syntax.Expr {
	start := syntax.Start(e)
	if hole, ok := e.(*syntax.ParenExpr); ok {
		start = syntax.Start(hole.X)
	}
	return w.call(start, func(thread *starlark.Thread, args starlark.Tuple) (value starlark.Value, err error) {
		read := Apart(thread, func() { value, err = starlark.Call(thread, args[0], nil, nil) })
		if err != nil || read.computed() || v.unprinted || !formatted && !exact.IsNumber(value) {
			return value, err
		}
		shown, _ := Show(value)
		if v.inWords {
			spelt, _ := starlark.Call(thread, w.rt.Library["words"], starlark.Tuple{value}, nil) // the real call reports any fault
			shown, _ = Show(spelt)
		}
		shown = v.before + shown + v.after
		for _, n := range w.rt.Guard.Find(shown) {
			if n.Offset >= len(v.before) && n.Offset < len(shown)-len(v.after) {
				TraceOf(thread).suspect(&suspect{n, position(start)})
			}
		}
		return value, nil
	}, &syntax.LambdaExpr{Lambda: start, Body: e})
}
