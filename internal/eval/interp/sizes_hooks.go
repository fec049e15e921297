package interp

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The places where a program meets the limits in sizes.go.

func sizedOperator(op syntax.Token) hook {
	return func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		if err := allowOperation(thread, op, args[0], args[1]); err != nil {
			return nil, err
		}
		return starlark.Binary(op, args[0], args[1])
	}
}

// Add is x + y, within the limits that it has when it is written out.
func Add(thread *starlark.Thread, x, y starlark.Value) (starlark.Value, error) {
	return sizedOperator(syntax.PLUS)(thread, starlark.Tuple{x, y})
}

// sizeAssignment turns x += y into x += check(x, y), which still extends a list in place.
func (w *rewriter) sizeAssignment(s *syntax.AssignStmt) {
	op := s.Op
	if op == syntax.STAR_EQ {
		op = syntax.STAR
	}
	if op != syntax.STAR && op != syntax.PLUS_EQ || !isPlain(s.LHS) {
		return
	}
	s.RHS = w.call(s.OpPos, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		return args[1], allowOperation(thread, op, args[0], args[1])
	}, copyTarget(s.LHS), s.RHS)
}

func (w *rewriter) sizeAssignments(stmt syntax.Stmt) {
	syntax.Walk(stmt, func(n syntax.Node) bool {
		if s, ok := n.(*syntax.AssignStmt); ok {
			w.sizeAssignment(s)
		}
		_, isStmt := n.(syntax.Stmt)
		return isStmt
	})
}

// isPlain reports whether evaluating a target twice does no harm.
func isPlain(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Ident, *syntax.Literal:
		return true
	case *syntax.IndexExpr:
		return isPlain(e.X) && isPlain(e.Y)
	}
	return false
}

// sizeCheck looks at a call before it is made. The function itself reports wrong arguments.
type sizeCheck func(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) error

var sizedMethods = map[string]sizeCheck{"join": checkJoin, "replace": checkReplace, "format": checkWriting, "extend": checkExtend}

var sizedFunctions = map[string]sizeCheck{"str": checkWriting, "repr": checkWriting, "print": checkWriting, "fail": checkWriting, "range": checkRange}

// before puts the check in front of a built-in function, and passes any other value through.
func (check sizeCheck) before(v starlark.Value) starlark.Value {
	fn, ok := v.(*starlark.Builtin)
	if !ok {
		return v
	}
	return starlark.NewBuiltin(fn.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		if err := check(thread, fn.Receiver(), args, kwargs); err != nil {
			return nil, err
		}
		return fn.CallInternal(thread, args, kwargs)
	})
}

func sized(check sizeCheck) hook {
	return func(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		return check.before(args[0]), nil
	}
}

// Sized gives a method that was looked up by its name, as getattr does, the check that it has when it is written out.
func Sized(v starlark.Value) starlark.Value {
	if method, ok := v.(*starlark.Builtin); ok && sizedMethods[method.Name()] != nil {
		return sizedMethods[method.Name()].before(v)
	}
	return v
}

func checkJoin(thread *starlark.Thread, separator starlark.Value, args starlark.Tuple, _ []starlark.Tuple) error {
	if len(args) != 1 {
		return nil
	}
	if err := allowText(thread, float64(max(starlark.Len(separator), 0))*float64(starlark.Len(args[0]))); err != nil {
		return err
	}
	return allowWriting(thread, args[0], 1)
}

func checkReplace(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple, _ []starlark.Tuple) error {
	if len(args) < 2 {
		return nil
	}
	text, _ := starlark.AsString(receiver)
	old, _ := starlark.AsString(args[0])
	times := strings.Count(text, old)
	if most, err := starlark.AsInt32(args[len(args)-1]); err == nil && most >= 0 {
		times = min(times, most)
	}
	return allowText(thread, float64(len(text))+float64(times)*float64(starlark.Len(args[1])-len(old)))
}

func checkExtend(thread *starlark.Thread, list starlark.Value, args starlark.Tuple, _ []starlark.Tuple) error {
	if len(args) != 1 {
		return nil
	}
	return allowOperation(thread, syntax.PLUS_EQ, list, args[0])
}

func checkWriting(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) error {
	format, _ := starlark.AsString(receiver)
	times := strings.Count(format, "{") - strings.Count(format, "{}") // a named or numbered field can repeat
	for _, pair := range kwargs {
		if err := allowWriting(thread, pair[1], times); err != nil {
			return err
		}
	}
	return allowWriting(thread, args, times)
}

// checkRange stands for list(), sorted() and the rest, which would make every item.
func checkRange(thread *starlark.Thread, _ starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) error {
	items, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, args, kwargs)
	if err != nil {
		return err
	}
	return allow(thread, items, float64(starlark.Len(items)))
}
