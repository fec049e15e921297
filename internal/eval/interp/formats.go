package interp

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/origin"
)

var (
	percentField = regexp.MustCompile(`(?s)%(?:\(([^)]*)\))?(.)`)
	braceField   = regexp.MustCompile(`\{\{|\}\}|\{([^!:}]*)(?:!([^:}]*))?:?\}`)
)

// fillFields writes a format with each of its fields replaced. The groups of a field that matched nothing are empty.
func fillFields(format string, field *regexp.Regexp, fill func(groups []string) string) string {
	var b origin.Builder
	at := 0
	for _, match := range field.FindAllStringSubmatchIndex(format, -1) {
		groups := make([]string, len(match)/2)
		for i := range groups {
			if match[2*i] >= 0 {
				groups[i] = format[match[2*i]:match[2*i+1]]
			}
		}
		b.Add(format[at:match[0]], fill(groups))
		at = match[1]
	}
	b.Add(format[at:])
	return b.String()
}

// interpolate is format % values.
func interpolate(thread *starlark.Thread, format starlark.String, values starlark.Value) (starlark.Value, error) {
	if err := allowWriting(thread, values, strings.Count(string(format), "%(")); err != nil {
		return nil, err
	}
	result, asFloats, err := percent(format, Plain(thread, values))
	if err != nil {
		return nil, err
	}
	inOrder, isTuple := values.(starlark.Tuple)
	if !isTuple {
		inOrder = starlark.Tuple{values}
	}
	next := 0
	return sameText(result, fillFields(string(format), percentField, func(field []string) string {
		whole, key, verb := field[0], field[1], field[2]
		if whole == "%%" {
			return verb
		}
		var v starlark.Value
		if mapping, ok := values.(starlark.Mapping); ok && whole[1] == '(' {
			v, _, _ = mapping.Get(starlark.String(key))
		} else {
			v = inOrder[next]
		}
		next++
		one := starlark.Tuple{Plain(thread, v)}
		if asFloats {
			one = withFloats(one)
		}
		piece, _, _ := percent(starlark.String("%"+verb), one)
		return spelt(thread, string(piece), "", starlark.Tuple{v}, nil)
	})), nil
}

// percent lets %d and %f, which take only ints and floats, format fractions.
func percent(format starlark.String, values starlark.Value) (result starlark.String, asFloats bool, err error) {
	v, err := starlark.Binary(syntax.PERCENT, format, values)
	if asFloats = err != nil; asFloats {
		inOrder, isTuple := values.(starlark.Tuple)
		if !isTuple {
			inOrder = starlark.Tuple{values}
		}
		v, err = starlark.Binary(syntax.PERCENT, format, withFloats(inOrder))
	}
	result, _ = v.(starlark.String)
	return result, asFloats, err
}

func withFloats(values starlark.Tuple) starlark.Tuple {
	floats := make(starlark.Tuple, len(values))
	for i, v := range values {
		if _, isFraction := v.(exact.Fraction); isFraction {
			f, _ := exact.Float(v)
			v = starlark.Float(f)
		}
		floats[i] = v
	}
	return floats
}

// formatted follows format.format(…).
func formatted(thread *starlark.Thread, _, format string, args starlark.Tuple, kwargs []starlark.Tuple) string {
	next := 0
	return fillFields(format, braceField, func(field []string) string {
		whole, name, conversion := field[0], field[1], cmp.Or(field[2], "s")
		if whole == "{{" || whole == "}}" {
			return whole[:1]
		}
		place, err := strconv.Atoi(name)
		if name == "" {
			place, err, next = next, nil, next+1
		}
		var v starlark.Value = starlark.None
		if err == nil && place >= 0 && place < len(args) {
			v = args[place]
		}
		for _, pair := range kwargs {
			if pair[0] == starlark.String(name) {
				v = pair[1]
			}
		}
		piece, _, _ := percent(starlark.String("%"+conversion), starlark.Tuple{Plain(thread, v)})
		return spelt(thread, string(piece), "", starlark.Tuple{v}, nil)
	})
}
