package star

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/source"
	"github.com/pnp/pnp/internal/table"
)

type dataFile func() (*cell, error)

func (rt *Runtime) dataFile(name string, options table.Options) (*cell, error) {
	name = source.Clean(name)
	key := fmt.Sprintf("%q %#v", name, options)
	rt.dataMu.Lock()
	if rt.data[key] == nil {
		rt.data[key] = sync.OnceValues(func() (*cell, error) {
			v, err := table.Read(rt.Folder, name, options)
			if err != nil {
				return nil, err
			}
			return rt.newCell(v, name, nil), nil
		})
	}
	read := rt.data[key]
	rt.dataMu.Unlock()
	return read()
}

// Data returns a data file's content: a list of rows, or one row.
func (rt *Runtime) Data(thread *starlark.Thread, name string, options table.Options) (starlark.Value, error) {
	root, err := rt.dataFile(name, options)
	if err != nil {
		return nil, err
	}
	return root.read(thread)
}

// Rows returns the rows of a data file.
func (rt *Runtime) Rows(name string, options table.Options) ([]*Record, error) {
	root, err := rt.dataFile(name, options)
	if err != nil {
		return nil, err
	}
	return root.rows()
}

func (c *cell) rows() ([]*Record, error) {
	cells := c.items
	if c.data.Kind != table.List {
		cells = []*cell{c}
	}
	rows := make([]*Record, len(cells))
	for i, c := range cells {
		if rows[i] = c.record; c.record == nil {
			return nil, diag.New(c.data.Pos, diag.BadValue, "this is not a row").WithHint(`write each row as "- name: …", with a line for each column`)
		}
	}
	return rows, nil
}

// CheckData returns the faults in the holes of every data file that has been read.
func (rt *Runtime) CheckData() error {
	var faults diag.List
	for _, key := range slices.Sorted(maps.Keys(rt.data)) {
		root, err := rt.data[key]()
		if err != nil {
			continue // whoever read it has reported that
		}
		rows, _ := root.rows()
		for _, row := range rows {
			faults.Add(row.Check(), row.Pos)
		}
	}
	return faults.Err()
}
