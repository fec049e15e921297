package star

import (
	"maps"
	"slices"
	"sync"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/source"
	"github.com/pnp/pnp/internal/table"
)

type dataFile func() (*cell, error)

func (rt *Runtime) dataFile(name string) (*cell, error) {
	name = source.Clean(name)
	rt.dataMu.Lock()
	if rt.data[name] == nil {
		rt.data[name] = sync.OnceValues(func() (*cell, error) {
			v, err := table.Read(rt.Folder, name)
			if err != nil {
				return nil, err
			}
			return rt.newCell(v, name, nil), nil
		})
	}
	read := rt.data[name]
	rt.dataMu.Unlock()
	return read()
}

// Data returns a data file's content: a list of rows, or one row.
func (rt *Runtime) Data(thread *starlark.Thread, name string) (starlark.Value, error) {
	root, err := rt.dataFile(name)
	if err != nil {
		return nil, err
	}
	return root.read(thread)
}

// Rows returns the rows of a data file.
func (rt *Runtime) Rows(name string) ([]*Record, error) {
	root, err := rt.dataFile(name)
	if err != nil {
		return nil, err
	}
	cells := root.items
	if root.data.Kind != table.List {
		cells = []*cell{root}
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
	for _, name := range slices.Sorted(maps.Keys(rt.data)) {
		rows, _ := rt.Rows(name)
		for _, row := range rows {
			faults.Add(row.Check(), row.Pos)
		}
	}
	return faults.Err()
}
