package interp

import (
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/table"
)

// Place is a value in a data file, and where it is written.
type Place struct {
	Value starlark.Value
	Pos   diag.Pos
}

// Places returns what a column names: its value, or each item of a list, or each key of a map. A blank names nothing.
func (r *Record) Places(thread *starlark.Thread, column string) ([]Place, error) {
	c := r.cells[column]
	if c == nil {
		return nil, nil
	}
	var places []Place
	for _, f := range c.data.Fields {
		places = append(places, Place{starlark.String(f.Key), f.KeyPos})
	}
	cells := c.items
	if c.data.Kind < table.List {
		cells = []*cell{c}
	}
	for _, item := range cells {
		v, err := item.read(thread)
		if err != nil {
			return nil, err
		}
		if v != starlark.String("") {
			places = append(places, Place{v, item.data.Pos})
		}
	}
	return places, nil
}

// KeyPos returns where a column's name is written, and no position for a column that only other rows have.
func (r *Record) KeyPos(column string) diag.Pos {
	for _, f := range r.data.Fields {
		if f.Key == column {
			return f.KeyPos
		}
	}
	return diag.Pos{}
}
