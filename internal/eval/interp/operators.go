package interp

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
)

// Opaque supplies the methods of starlark.Value that a constant, unhashable value has no use for.
type Opaque struct{}

// Freeze implements starlark.Value.
func (Opaque) Freeze() {}

// Truth implements starlark.Value.
func (Opaque) Truth() starlark.Bool { return true }

// Hash implements starlark.Value.
func (Opaque) Hash() (uint32, error) { return 0, fmt.Errorf("this value cannot be a key") }

// hook is a function that the rewriter plants in a program.
type hook func(*starlark.Thread, starlark.Tuple) (starlark.Value, error)

func (hook) Name() string          { return "" }
func (hook) String() string        { return "hook" }
func (hook) Type() string          { return "hook" }
func (hook) Freeze()               {}
func (hook) Truth() starlark.Bool  { return true }
func (hook) Hash() (uint32, error) { return 0, nil }

func (h hook) CallInternal(thread *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return h(thread, args)
}

func bind(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	return Bind(thread, args[0]), nil
}

// operator returns the replacement for an operator that knows nothing of fractions, origins, marks or limits, or nil.
func (w *rewriter) operator(op syntax.Token) hook {
	switch op {
	case syntax.SLASH:
		return func(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			v, err := exact.Divide(Bare(args[0]), Bare(args[1]))
			return markResult(op, args[0], args[1], v), err
		}
	case syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.EQL, syntax.NEQ:
		return func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			v, err := exact.Compare(op, Plain(thread, args[0]), Plain(thread, args[1]))
			return markResult(op, args[0], args[1], v), err // dice give a chance
		}
	case syntax.PLUS, syntax.STAR, syntax.PERCENT:
		return func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return operate(thread, op, args[0], args[1])
		}
	case syntax.IN, syntax.NOT_IN:
		if w.rt.Strict {
			return membership(op)
		}
	}
	return nil
}

func operate(thread *starlark.Thread, op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if op != syntax.PERCENT {
		if err := allowOperation(thread, op, Bare(x), Bare(y)); err != nil {
			return nil, err
		}
	}
	if text, err := operateOnText(thread, op, x, y); text != nil || err != nil {
		return text, err
	}
	v, err := starlark.Binary(op, Bare(x), Bare(y))
	return markResult(op, x, y, v), err
}

// Add is x + y, as it is when it is written out.
func Add(thread *starlark.Thread, x, y starlark.Value) (starlark.Value, error) {
	return operate(thread, syntax.PLUS, x, y)
}

func membership(op syntax.Token) hook {
	return func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		container := args[1]
		if _, isDict := container.(*starlark.Dict); !isDict { // whose keys are plain already
			container = Plain(thread, container)
		}
		return starlark.Binary(op, Plain(thread, args[0]), container)
	}
}
