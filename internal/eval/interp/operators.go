package interp

import (
	"fmt"
	"strings"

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

// operator returns the replacement for an operator that knows nothing of fractions or of limits, or nil.
func operator(op syntax.Token) hook {
	switch op {
	case syntax.SLASH:
		return func(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return exact.Divide(args[0], args[1])
		}
	case syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.EQL, syntax.NEQ:
		return func(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return exact.Compare(op, args[0], args[1])
		}
	case syntax.PLUS, syntax.STAR:
		return sizedOperator(op)
	case syntax.PERCENT:
		return remainderOrFormat
	}
	return nil
}

// remainderOrFormat lets %d and %f, which take only ints and floats, format fractions.
func remainderOrFormat(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	if format, ok := args[0].(starlark.String); ok {
		if err := allowWriting(thread, args[1], strings.Count(string(format), "%(")); err != nil {
			return nil, err
		}
	}
	result, err := starlark.Binary(syntax.PERCENT, args[0], args[1])
	if _, isFormat := args[0].(starlark.String); err == nil || !isFormat {
		return result, err
	}
	values, ok := args[1].(starlark.Tuple)
	if !ok {
		values = args[1:]
	}
	floats := make(starlark.Tuple, len(values))
	for i, v := range values {
		if _, isFraction := v.(exact.Fraction); isFraction {
			f, _ := exact.Float(v)
			v = starlark.Float(f)
		}
		floats[i] = v
	}
	return starlark.Binary(syntax.PERCENT, args[0], floats)
}
