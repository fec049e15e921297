package interp

import (
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/origin"
)

// Each way that Starlark has of copying a string is done again here, so that the copy keeps its origins.
// The real operation goes first: it settles the result, and reports wrong arguments.

// carrier makes again the text that a built-in function gave, or the first of a list of them, from its receiver and its arguments.
type carrier func(thread *starlark.Thread, result, receiver string, args starlark.Tuple, kwargs []starlark.Tuple) string

var (
	carriedMethods = map[string]carrier{
		"upper": recased, "lower": recased, "title": recased, "capitalize": recased, "join": joined, "replace": replaced, "format": formatted,
		"rsplit": leading,
	}
	carriedFunctions = map[string]carrier{"str": spelt, "repr": spelt}
)

// behind puts the carrier behind a built-in function.
func (carry carrier) behind(fn *starlark.Builtin, receiver starlark.Value) *starlark.Builtin {
	own, _ := starlark.AsString(receiver)
	return starlark.NewBuiltin(fn.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		plainArgs, plainKwargs := plainArguments(thread, args, kwargs)
		v, err := fn.CallInternal(thread, plainArgs, plainKwargs)
		if result, isText := v.(starlark.String); isText {
			return sameText(result, carry(thread, string(result), own, args, kwargs)), err
		}
		if list, isList := v.(*starlark.List); isList && list.Len() > 0 {
			first := list.Index(0).(starlark.String)
			err = list.SetIndex(0, sameText(first, carry(thread, string(first), own, args, kwargs)))
		}
		return v, err
	})
}

// sameText makes sure that keeping origins never changes a result.
func sameText(result starlark.String, carried string) starlark.String {
	if string(result) == carried {
		return starlark.String(carried)
	}
	return result
}

func recased(_ *starlark.Thread, result, receiver string, _ starlark.Tuple, _ []starlark.Tuple) string {
	return origin.Recase(receiver, result)
}

// leading is the first part of an rsplit, which Starlark puts together again from the parts that it did not want.
func leading(_ *starlark.Thread, first, text string, _ starlark.Tuple, _ []starlark.Tuple) string {
	if strings.HasPrefix(text, first) {
		return text[:len(first)]
	}
	return first
}

func joined(_ *starlark.Thread, _, separator string, args starlark.Tuple, _ []starlark.Tuple) string {
	var texts []string
	for item := range starlark.Elements(args[0].(starlark.Iterable)) {
		text, _ := starlark.AsString(item)
		texts = append(texts, text)
	}
	return origin.Join(texts, separator)
}

func replaced(thread *starlark.Thread, _, text string, args starlark.Tuple, _ []starlark.Tuple) string {
	old, _ := starlark.AsString(args[0])
	replacement, _ := starlark.AsString(args[1])
	pieces := -1
	if most, err := starlark.AsInt32(Plain(thread, args[len(args)-1])); err == nil && most >= 0 {
		pieces = most + 1
	}
	if old != "" {
		return origin.Join(strings.SplitN(text, old, pieces), replacement)
	}
	letters := slices.Concat([]string{""}, strings.Split(text, ""), []string{""})
	if pieces < 0 || pieces > len(letters) {
		pieces = len(letters)
	}
	return origin.Concat(origin.Join(letters[:pieces], replacement), origin.Join(letters[pieces:], ""))
}

// spelt follows str and repr through a value. It finds each string between the quotation marks that they put round it.
func spelt(thread *starlark.Thread, result, _ string, args starlark.Tuple, _ []starlark.Tuple) string {
	if text, isText := args[0].(starlark.String); isText && string(text) == result {
		return string(text)
	}
	var b origin.Builder
	rest := result
	eachLeaf(args[0], func(leaf starlark.Value) {
		text, isText := leaf.(starlark.String)
		if !isText {
			return
		}
		if before, after, found := strings.Cut(rest, strconv.Quote(string(text))); found && len(before)+len(text)+len(`""`)+len(after) == len(rest) {
			b.Add(before, `"`, string(text), `"`)
			rest = after
		}
	})
	b.Add(rest)
	return markOf(thread, args[0]).credit(b.String())
}

// operateOnText is x + y, x * y or x % y where the result is text, and otherwise nil.
func operateOnText(thread *starlark.Thread, op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	a, xIsText := x.(starlark.String)
	b, yIsText := y.(starlark.String)
	switch {
	case op == syntax.PLUS && xIsText && yIsText:
		return starlark.String(origin.Concat(string(a), string(b))), nil
	case op == syntax.PERCENT && xIsText:
		return interpolate(thread, a, Bind(thread, y))
	case op == syntax.STAR && xIsText != yIsText:
		result, err := starlark.Binary(op, Bare(x), Bare(y))
		if whole, ok := result.(starlark.String); ok && len(whole) > 0 {
			var repeated origin.Builder
			unit := origin.Concat(string(a), string(b))
			for range len(whole) / len(unit) {
				repeated.Add(unit)
			}
			return starlark.String(repeated.String()), nil
		}
		return result, err
	}
	return nil, nil
}

// appendage is the y of x += y, where y is text. Starlark asks it for the sum, so x is evaluated only once.
type appendage struct {
	Opaque
	text starlark.String
}

func (a appendage) String() string { return a.text.String() }
func (appendage) Type() string     { return "text" }

func (a appendage) Binary(op syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if head, isText := x.(starlark.String); isText {
		return starlark.String(origin.Concat(string(head), string(a.text))), nil
	}
	return starlark.Binary(op, Bare(x), a.text)
}

func asAppendage(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	if text, isText := args[0].(starlark.String); isText {
		return appendage{text: text}, nil
	}
	return args[0], nil
}

// stepped is the text of text[a:b:step], which Starlark would copy.
type stepped struct{ starlark.Sliceable }

func (s stepped) Slice(start, end, step int) starlark.Value {
	var b origin.Builder
	for i := start; step > 0 && i < end || step < 0 && i > end; i += step {
		b.Add(string(s.Index(i).(starlark.String)))
	}
	return starlark.String(b.String())
}

func asStepped(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	if text, isText := args[0].(starlark.String); isText {
		return stepped{text}, nil
	}
	return args[0], nil
}
