package interp

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/guard"
	"github.com/pnp/pnp/internal/read/table"
)

// gameFile holds settings, whose cells are not a row's copy.
const gameFile = "game.yaml"

// Copy is text that was read from a data cell, with its holes filled.
type Copy struct {
	Text string
	cell *cell
	// isNumber says that it claims only a whole text, as the same digits are common inside others.
	isNumber bool
}

// Pos is where the cell is.
func (c Copy) Pos() diag.Pos { return c.cell.data.Pos }

// Label names the cell for a message.
func (c Copy) Label() string {
	if c.cell.row == nil || c.cell.row.Label == "" {
		return fmt.Sprintf("%q", c.cell.column)
	}
	return fmt.Sprintf("%q of %s", c.cell.column, c.cell.row.Label)
}

// typedNumbers are looked for only once text is printed, as the rules read cells before the guard is set.
func (c *cell) typedNumbers() []*suspect {
	if c.rt.Guard == nil || guard.IsValue(c.data.Text) {
		return nil
	}
	c.scan.Do(func() { c.suspects = c.rt.suspects(c.data.Snippet) })
	return c.suspects
}

// cell is a value in a data file. It is evaluated each time that it is read, so
// that every reader's trace learns the rules behind it.
type cell struct {
	rt     *Runtime
	data   *table.Value
	column string
	// row is the outermost record that holds the cell, and is `row` to its holes.
	row *Record
	// items and record are set for a list and a map.
	items  []*cell
	record *Record

	mu    sync.Mutex
	holes []compiledHole

	scan     sync.Once
	suspects []*suspect
}

type compiledHole struct {
	Hole
	fn *starlark.Function
}

func (rt *Runtime) newCell(data *table.Value, column string, row *Record) *cell {
	c := &cell{rt: rt, data: data, column: column, row: row}
	for _, item := range data.Items {
		c.items = append(c.items, rt.newCell(item, column, row))
	}
	if data.Kind == table.Map {
		c.record = rt.newRecord(data, row)
	}
	return c
}

func (c *cell) read(thread *starlark.Thread) (starlark.Value, error) {
	trace := TraceOf(thread)
	trace.ReadData = true
	switch c.data.Kind {
	case table.Map:
		return c.record, nil
	case table.List:
		return c.readList(thread)
	}
	v, err := c.scalar(thread)
	if err != nil {
		return nil, err
	}
	if text, isText := v.(starlark.String); isText && text != "" {
		trace.note(Copy{Text: string(text), cell: c})
	} else if exact.IsNumber(v) && c.data.Pos.File != gameFile {
		shown, _ := Show(v) // one that cannot be shown is never looked for
		trace.note(Copy{Text: shown, cell: c, isNumber: true})
	}
	return v, nil
}

func (c *cell) readList(thread *starlark.Thread) (starlark.Value, error) {
	values := make([]starlark.Value, len(c.items))
	for i, item := range c.items {
		var err error
		if values[i], err = item.read(thread); err != nil {
			return nil, err
		}
	}
	return starlark.NewList(values), nil
}

func (c *cell) scalar(thread *starlark.Thread) (starlark.Value, error) {
	text := c.data.Text
	switch c.data.Kind {
	case table.Boolean:
		return starlark.Bool(strings.EqualFold(text, "true")), nil
	case table.Number, table.Cell:
		text := strings.Replace(text, "−", "-", 1)
		// In a spreadsheet, 007 and 1.50 stay text, so that they print as they were typed.
		if n, ok := exact.Parse(text); ok && (c.data.Kind == table.Number || n.String() == text && !strings.Contains(text, "/")) {
			return n, nil
		}
	}
	if !strings.Contains(text, "{{") {
		return starlark.String(text), nil
	}
	if c.rt.Lenient && c.data.Pos.File != gameFile {
		return c.fillOrKeep(thread), nil
	}
	return c.fill(thread)
}

// compile keeps no failure: a cell that the rules read too early may be sound once they have all run.
func (c *cell) compile() ([]compiledHole, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.holes != nil {
		return c.holes, nil
	}
	holes, err := FindHoles(c.data.Snippet)
	if err != nil {
		return nil, err
	}
	var extra Scope
	if c.row != nil {
		extra.Values = starlark.StringDict{"row": c.row}
	}
	var faults diag.List
	compiled := make([]compiledHole, len(holes))
	for i, h := range holes {
		fn, err := c.rt.compileHole(h, extra)
		faults.Add(err, h.Pos)
		compiled[i] = compiledHole{h, fn}
	}
	if len(faults) > 0 {
		return nil, faults
	}
	c.holes = compiled
	return compiled, nil
}

// fill evaluates the holes. A cell that is one hole and nothing else has that hole's value, of any type.
func (c *cell) fill(thread *starlark.Thread) (starlark.Value, error) {
	holes, err := c.compile()
	if err != nil {
		return nil, err
	}
	trace := TraceOf(thread)
	if slices.Contains(trace.evaluating, c) {
		return nil, diag.New(c.data.Pos, diag.Script, "%q needs its own value", c.column).WithHint("compute it from other cells, or from the rules")
	}
	trace.evaluating = append(trace.evaluating, c)
	defer func() { trace.evaluating = trace.evaluating[:len(trace.evaluating)-1] }()

	var filled strings.Builder
	at := 0
	for _, h := range holes {
		var v starlark.Value
		read := Apart(thread, func() { v, err = Call(thread, h.fn, nil, nil) })
		if err == nil {
			trace.Faults.Add(c.rt.CheckHole(h.Hole, read), h.Pos)
		}
		if err != nil || h.To-h.From == len(c.data.Text) {
			return v, err
		}
		text, err := Show(v)
		if err != nil {
			var faults diag.List
			faults.Add(err, h.Pos)
			return nil, faults
		}
		filled.WriteString(c.data.Text[at:h.From] + text)
		at = h.To
	}
	return starlark.String(filled.String() + c.data.Text[at:]), nil
}
