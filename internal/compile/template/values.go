package template

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

// largest is beyond any piece, and far from where floats lose a printer's dot.
const largest = 1e6

func number(v starlark.Value) (float64, error) {
	if n, ok := exact.Float(interp.Bare(v)); ok && math.Abs(n) <= largest {
		return n, nil
	}
	return 0, wanted("a number below a million")
}

func between(low, high float64) reader[float64] {
	return func(v starlark.Value) (float64, error) {
		if n, err := number(v); err == nil && n >= low && n <= high {
			return n, nil
		}
		return low, wanted(fmt.Sprintf("a number from %g to %g", low, high))
	}
}

func count(v starlark.Value) (int, error) {
	const most = 1000
	if n, err := starlark.AsInt32(interp.Bare(v)); err == nil && n >= 0 && n <= most {
		return n, nil
	}
	return 0, wanted(fmt.Sprintf("a whole number from 0 to %d", most))
}

func truth(v starlark.Value) (bool, error) { return bool(v.Truth()), nil }

// weight reads grow, which may be True.
func weight(v starlark.Value) (float64, error) {
	if b, ok := v.(starlark.Bool); ok && bool(b) {
		return 1, nil
	} else if ok {
		return 0, nil
	}
	return between(0, largest)(v)
}

func word(v starlark.Value) (string, error) {
	if s, ok := starlark.AsString(v); ok {
		return s, nil
	}
	return "", wanted("text in quotes")
}

// offset is a length that may be negative.
func offset(v starlark.Value) (scene.Length, error) {
	if s, ok := starlark.AsString(v); ok {
		return geom.ParseLength(s)
	}
	n, err := number(v)
	if err != nil {
		return 0, wanted(`a length: points, mm(3), inch(1) or "3mm"`)
	}
	return scene.Length(n), nil
}

func length(v starlark.Value) (scene.Length, error) {
	l, err := offset(v)
	if err == nil && l < 0 {
		return 0, wanted("a length of zero or more")
	}
	return l, err
}

func positive(v starlark.Value) (scene.Length, error) {
	const least = 0.001
	l, err := offset(v)
	if err == nil && l < least {
		return 1, wanted("a length above zero")
	}
	return l, err
}

func unit(size scene.Length) function {
	return func(c *call) (starlark.Value, error) {
		return starlark.Float(required(c, "amount", number) * float64(size)), nil
	}
}

func elements(v starlark.Value) ([]starlark.Value, bool) {
	switch v := v.(type) {
	case starlark.Tuple:
		return v, true
	case starlark.Mapping:
		return nil, false
	case starlark.Iterable:
		return slices.Collect(starlark.Elements(v)), true
	}
	return nil, false
}

// listOf reads a list, or a lone value as a list of one.
func listOf[T any](read reader[T]) reader[[]T] {
	return func(v starlark.Value) ([]T, error) {
		values, ok := elements(v)
		if !ok {
			values = []starlark.Value{v}
		}
		list := make([]T, len(values))
		for i, v := range values {
			var err error
			if list[i], err = read(v); err != nil {
				return nil, err
			}
		}
		return list, nil
	}
}

// fourSides reads one, two or four lengths as CSS does.
func fourSides(v starlark.Value) ([4]scene.Length, error) {
	l, err := listOf(length)(v)
	if n := len(l); err == nil && (n == 1 || n == 2 || n == 4) {
		return [4]scene.Length{l[0], l[1%n], l[2%n], l[3%n]}, nil
	}
	return [4]scene.Length{}, wanted("one length of zero or more, or two, or four clockwise from the top")
}

func insets(v starlark.Value) (box.Insets, error) {
	l, err := fourSides(v)
	return box.Insets{Top: l[0], Right: l[1], Bottom: l[2], Left: l[3]}, err
}

func oneOf[T any](choices map[string]T) reader[T] {
	return func(v starlark.Value) (T, error) {
		name, _ := starlark.AsString(v)
		if choice, ok := choices[name]; ok {
			return choice, nil
		}
		return *new(T), diag.New(diag.Pos{}, diag.BadValue, "%s is not one of the choices here", describe(v)).
			Suggest(name, slices.Collect(maps.Keys(choices)))
	}
}

var (
	across = oneOf(map[string]box.Align{"stretch": box.Stretch, "left": box.Start, "center": box.Center, "right": box.End, "spread": box.Spread})
	down   = oneOf(map[string]box.Align{
		"stretch": box.Stretch, "top": box.Start, "middle": box.Center, "center": box.Center, "bottom": box.End,
		"spread": box.Spread, "baseline": box.Baseline,
	})
)
