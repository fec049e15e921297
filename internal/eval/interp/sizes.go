package interp

import (
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
)

// One step of Starlark can make a value of any size, so the size is worked out before the value is made.
const (
	maxText      = 16 << 20 // bytes
	maxItems     = 1_000_000
	maxDepth     = 200
	bytesPerItem = 16
)

func tooLarge(format string, limit int) error {
	return diag.New(diag.Pos{}, diag.Limit, format, limit).WithHint("look for a count that is too large, or a value that grows in a loop")
}

// allowText refuses too long a text, and counts the copying of any other as steps.
func allowText(thread *starlark.Thread, bytes float64) error {
	if bytes > maxText {
		return tooLarge("the text would be longer than %d MiB", maxText>>20)
	}
	thread.Steps += uint64(max(bytes, 0)) / bytesPerStep
	return nil
}

// allow is allowText for a value of the same kind as another.
func allow(thread *starlark.Thread, like starlark.Value, length float64) error {
	switch like.(type) {
	case starlark.String, starlark.Bytes:
		return allowText(thread, length)
	}
	if length > maxItems {
		return tooLarge("the list would have more than %d items", maxItems)
	}
	return allowText(thread, length*bytesPerItem)
}

// allowOperation checks the size of x + y, x += y or x * y.
func allowOperation(thread *starlark.Thread, op syntax.Token, x, y starlark.Value) error {
	a, xIsInt := x.(starlark.Int)
	b, yIsInt := y.(starlark.Int)
	switch {
	case op == syntax.STAR && xIsInt && yIsInt:
		return allowBits(thread, bits(a)+bits(b))
	case op == syntax.STAR && xIsInt:
		return allowOperation(thread, op, y, x)
	case op == syntax.STAR && yIsInt && starlark.Len(x) > 0:
		return allow(thread, x, float64(starlark.Len(x))*float64(b.Float()))
	case op == syntax.STAR || starlark.Len(y) < 0:
		return nil
	}
	length := starlark.Len(x) + starlark.Len(y)
	if _, inPlace := x.(*starlark.List); inPlace && op == syntax.PLUS_EQ && length <= maxItems {
		length = starlark.Len(y)
	}
	return allow(thread, x, float64(length))
}

func bits(n starlark.Int) int {
	if _, small := n.Int64(); small {
		return 64
	}
	return n.BigInt().BitLen()
}

func allowBits(thread *starlark.Thread, n int) error {
	if n > exact.MaxBits {
		return tooLarge("the number would have more than %d bits", exact.MaxBits)
	}
	thread.Steps += uint64(n / 256)
	return nil
}

// allowWriting checks a value that is to be written out. A list can hold itself, or copies of copies of another.
func allowWriting(thread *starlark.Thread, v starlark.Value, times int) error {
	var w weigher
	if w.add(v, 0); w.tooDeep {
		return tooLarge("the value holds itself, or is nested more than %d deep", maxDepth)
	}
	thread.Steps += uint64(w.values)
	return allowText(thread, float64(w.bytes)*math.Max(1, float64(times)))
}

// weigher finds the least that a value takes as text, and gives up once that is too much.
type weigher struct {
	values, bytes int
	tooDeep       bool
}

func (w *weigher) add(v starlark.Value, depth int) (more bool) {
	w.values++
	if w.tooDeep = w.tooDeep || depth > maxDepth; w.tooDeep || w.bytes > maxText {
		return false
	}
	w.bytes += len(", ")
	switch v := v.(type) {
	case starlark.String, starlark.Bytes:
		w.bytes += starlark.Len(v)
	case starlark.Int:
		w.bytes += max(bits(v)-64, 0) / 4
	case *starlark.Dict:
		for key, item := range v.Entries() {
			if !w.add(key, depth+1) || !w.add(item, depth+1) {
				return false
			}
		}
	case *starlark.List, starlark.Tuple, *starlark.Set:
		for item := range starlark.Elements(v.(starlark.Iterable)) {
			if !w.add(item, depth+1) {
				return false
			}
		}
	}
	return true
}
