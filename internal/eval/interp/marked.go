package interp

import (
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/origin"
)

// Under `numbers: strict`, a number that is typed in a template or a hole carries a mark. The mark follows it through
// variables, lists, calls and arithmetic, and into the text that it becomes. Starlark's own operations know nothing
// of marks, so they are given plain values (see marked_calls.go), and a key is always plain.

// markKind says how a number came about. In a sum of two, the later kind wins.
type markKind uint8

const (
	unmarked markKind = iota
	// counter is a place in a list, or a count of things. Adding 1 to it types nothing.
	counter
	// partlyTyped was worked out from a rule and a typed number.
	partlyTyped
	whollyTyped
)

type mark struct {
	kind markKind
	// pos is where the number was typed.
	pos diag.Pos
}

func (m mark) isTyped() bool { return m.kind >= partlyTyped }

// on marks a number, a roll of dice or a range, and credits the digits of a text to the typed number.
func (m mark) on(v starlark.Value) starlark.Value {
	if m.kind == unmarked {
		return v
	}
	switch v := v.(type) {
	case starlark.String:
		return starlark.String(m.credit(string(v)))
	case starlark.Int, starlark.Float, exact.Fraction, Printable:
		return marked{v, m}
	}
	return v
}

func (m mark) credit(text string) string {
	if !m.isTyped() {
		return text
	}
	source := &origin.Source{Kind: origin.TypedNumber}
	source.Pos = m.pos
	return origin.Credit(text, source)
}

// with is the mark of what is worked out from two values.
func (m mark) with(other mark) mark {
	if !m.isTyped() {
		m, other = other, m
	}
	switch {
	case !m.isTyped():
		return mark{}
	case other.kind != whollyTyped:
		m.kind = partlyTyped
	}
	return m
}

// marked is a number or a roll of dice, with its mark.
type marked struct {
	starlark.Value
	mark
}

// Type must differ from the plain value's, which Starlark would otherwise compare with it directly, and panic.
func (m marked) Type() string { return "typed " + m.Value.Type() }

func (m marked) Unary(op syntax.Token) (starlark.Value, error) {
	v, err := starlark.Unary(op, m.Value)
	return m.on(v), err
}

func (m marked) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	x, y := starlark.Value(m), other
	if side == starlark.Right {
		x, y = y, x
	}
	v, err := starlark.Binary(op, Bare(x), Bare(y))
	return markResult(op, x, y, v), err
}

func (m marked) Attr(name string) (starlark.Value, error) {
	attrs, ok := m.Value.(starlark.HasAttrs)
	if !ok {
		return nil, nil
	}
	v, err := attrs.Attr(name)
	return m.on(v), err
}

func (marked) AttrNames() []string { return nil }

// markResult gives the result of x op y its mark. The ones and zeros of counting and of chances are no quantities.
func markResult(op syntax.Token, x, y, result starlark.Value) starlark.Value {
	a, _ := x.(marked)
	b, _ := y.(marked)
	if _, isText := result.(starlark.String); isText || a.kind == unmarked && b.kind == unmarked {
		return result
	}
	is := func(v starlark.Value, n float64) bool {
		value, ok := exact.Float(Bare(v))
		return ok && value == n
	}
	steps := func(from starlark.Value, fromMark mark, by marked) bool {
		return by.kind == whollyTyped && is(by, 1) && (fromMark.kind == counter || is(from, 0))
	}
	chance, _ := exact.Float(Bare(y))
	switch sum := op == syntax.PLUS || op == syntax.MINUS; {
	case sum && (steps(x, a.mark, b) || op == syntax.PLUS && steps(y, b.mark, a)):
		return mark{kind: counter}.on(result)
	case sum && is(x, 0), op == syntax.STAR && is(x, 1) && a.isTyped(), op == syntax.MINUS && is(x, 1) && chance > 0 && chance < 1:
		return b.on(result)
	case sum && is(y, 0):
		return a.on(result)
	}
	return a.with(b.mark).on(result)
}

// markedRange is a range whose numbers are marked.
type markedRange struct {
	starlark.Sliceable
	mark
}

func (markedRange) Type() string { return "typed range" }

func (r markedRange) Index(i int) starlark.Value { return r.on(r.Sliceable.Index(i)) }

func (r markedRange) Slice(start, end, step int) starlark.Value {
	return markedRange{r.Sliceable.Slice(start, end, step).(starlark.Sliceable), r.mark}
}

func (r markedRange) Iterate() starlark.Iterator { return &rangeIterator{markedRange: r} }

type rangeIterator struct {
	markedRange
	next int
}

func (it *rangeIterator) Next(v *starlark.Value) bool {
	if it.next == it.Len() {
		return false
	}
	*v = it.Index(it.next)
	it.next++
	return true
}

func (*rangeIterator) Done() {}

// Bare takes the mark off a value, but not off those inside it.
func Bare(v starlark.Value) starlark.Value {
	switch v := v.(type) {
	case marked:
		return v.Value
	case markedRange:
		return v.Sliceable
	}
	return v
}

const strictKey = "strict"

func isStrict(thread *starlark.Thread) bool { return thread.Local(strictKey) != nil }

// Plain returns a value with no marks in it. Go code that reads a script's numbers, and does not print them, starts here.
func Plain(thread *starlark.Thread, v starlark.Value) starlark.Value {
	if !isStrict(thread) {
		return v
	}
	hasMark := false
	whole := eachLeaf(v, func(leaf starlark.Value) {
		switch leaf.(type) {
		case marked, markedRange:
			hasMark = true
		}
	})
	if !hasMark || !whole {
		return Bare(v)
	}
	return plainCopy(v)
}

func plainCopy(v starlark.Value) starlark.Value {
	items := func(sequence starlark.Indexable) starlark.Tuple {
		copies := make(starlark.Tuple, sequence.Len())
		for i := range copies {
			copies[i] = plainCopy(sequence.Index(i))
		}
		return copies
	}
	switch v := v.(type) {
	case starlark.Tuple:
		return items(v)
	case *starlark.List:
		return starlark.NewList(items(v))
	case *starlark.Dict:
		dict := starlark.NewDict(v.Len())
		for key, value := range v.Entries() {
			_ = dict.SetKey(key, plainCopy(value)) // it was a key before
		}
		return dict
	case *starlarkstruct.Struct:
		fields := starlark.StringDict{}
		v.ToStringDict(fields)
		for name, value := range fields {
			fields[name] = plainCopy(value)
		}
		return starlarkstruct.FromStringDict(v.Constructor(), fields)
	}
	return Bare(v)
}

// markOf is the mark of what is worked out from all the numbers in a value.
func markOf(thread *starlark.Thread, v starlark.Value) (all mark) {
	if !isStrict(thread) {
		return all
	}
	first := true
	eachLeaf(v, func(leaf starlark.Value) {
		var m mark
		switch leaf := leaf.(type) {
		case marked:
			m = leaf.mark
		case markedRange:
			m = leaf.mark
		case starlark.Int, starlark.Float, exact.Fraction, Printable:
		default:
			return
		}
		if !first {
			m = all.with(m)
		}
		all, first = m, false
	})
	return all
}

// eachLeaf visits what a value is made of, in the order that str writes it. It gives up on one that is past the limits.
func eachLeaf(v starlark.Value, visit func(starlark.Value)) (whole bool) {
	room := 4 * maxItems
	var walk func(v starlark.Value, depth int) bool
	walk = func(v starlark.Value, depth int) bool {
		if room--; room < 0 || depth > maxDepth {
			return false
		}
		var inside []starlark.Value
		switch v := v.(type) {
		case starlark.Tuple:
			inside = v
		case *starlark.List:
			for item := range v.Elements() {
				inside = append(inside, item)
			}
		case *starlark.Dict:
			for key, value := range v.Entries() {
				inside = append(inside, key, value)
			}
		case *starlarkstruct.Struct:
			for _, name := range v.AttrNames() {
				value, _ := v.Attr(name)
				inside = append(inside, value)
			}
		default:
			visit(v)
		}
		for _, item := range inside {
			if !walk(item, depth+1) {
				return false
			}
		}
		return true
	}
	return walk(v, 0)
}
