package interp

import (
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/origin"
)

// A number has no address to keep an origin by. So a thread remembers the last few that it read,
// and a number that it prints is credited to the latest cell which held that value.

func hasNoAddress(v starlark.Value) bool { return exact.IsNumber(v) || v.Type() == "bool" }

const numbersKey = "numbers"

type numbersRead struct {
	ring [16]numberRead
	next int
}

// numberRead has no cell if the number is a rule.
type numberRead struct {
	value starlark.Value
	cell  *cell
}

func latestNumbers(thread *starlark.Thread) *numbersRead {
	read, ok := thread.Local(numbersKey).(*numbersRead)
	if !ok {
		read = &numbersRead{}
		thread.SetLocal(numbersKey, read)
	}
	return read
}

func (r *numbersRead) note(value starlark.Value, from *cell) {
	r.ring[r.next%len(r.ring)] = numberRead{value, from}
	r.next++
}

func (r *numbersRead) cellOf(value starlark.Value) *cell {
	for i := r.next - 1; i >= max(0, r.next-len(r.ring)); i-- {
		read := r.ring[i%len(r.ring)]
		if same, _ := starlark.Equal(read.value, value); same {
			return read.cell
		}
	}
	return nil
}

// ShowRead is Show, for a value that a thread may have read from a cell.
func ShowRead(thread *starlark.Thread, v starlark.Value) (string, error) {
	text, err := Show(v)
	if err != nil || !hasNoAddress(v) {
		return text, err
	}
	c := latestNumbers(thread).cellOf(v)
	if c == nil {
		return text, nil
	}
	return origin.Amend(text, func(s *origin.Stretch) { s.Source, s.Cell = c.numberSource(), c.source() }), nil
}

// numberSource is the origin of a cell's number: the cell, or the hole that worked it out.
func (c *cell) numberSource() *origin.Source {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.holes) == 1 {
		return c.holes[0].source
	}
	return c.source()
}

// showHole is ShowRead, with the hole as the origin of whatever has no other.
func showHole(thread *starlark.Thread, v starlark.Value, hole *origin.Source) (string, error) {
	text, err := ShowRead(thread, v)
	if err != nil || hole == nil {
		return text, err
	}
	return origin.Credit(text, hole), nil
}
