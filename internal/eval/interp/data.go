package interp

import (
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/watchdog"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/internal/read/table"
)

// dataViews are a file as it is written, and as a table. They differ for a map that holds rows.
type dataViews struct {
	name           string
	written, table *cell
	usage          *usage
	// tabulated says that a component took its rows, so that `row` in a hole means one of those.
	tabulated atomic.Bool
}

func (rt *Runtime) dataFile(name string, options table.Options) (*dataViews, error) {
	name = source.Clean(name)
	key := fmt.Sprintf("%q %#v", name, options)
	return rt.data.Get(key, func() (*dataViews, error) { return rt.readData(name, options) })
}

func (rt *Runtime) readData(name string, options table.Options) (*dataViews, error) {
	defer watchdog.Loading()()
	v, err := table.Read(rt.Folder, name, options)
	if err != nil {
		return nil, err
	}
	file := &dataViews{name: name}
	file.usage, _ = rt.usages.Get(name, func() (*usage, error) { return &usage{}, nil })
	file.written = rt.newCell(v, name, nil, file.usage)
	file.table = file.written
	rows, err := table.Rows(v)
	if err == nil && rows != v {
		file.table = rt.newCell(rows, name, nil, file.usage)
	}
	return file, err
}

// rowsInUse are a component's rows, or else those that data() gives.
func (file *dataViews) rowsInUse() []*Record {
	root := file.written
	if file.tabulated.Load() {
		root = file.table
	}
	rows, _ := root.rows()
	return rows
}

// Data returns a data file's content: a list of rows, or a map.
func (rt *Runtime) Data(thread *starlark.Thread, name string, options table.Options) (starlark.Value, error) {
	file, err := rt.dataFile(name, options)
	if err != nil {
		return nil, err
	}
	return file.written.read(thread)
}

// Rows returns the rows of a data file.
func (rt *Runtime) Rows(name string, options table.Options) ([]*Record, error) {
	file, err := rt.dataFile(name, options)
	if err != nil {
		return nil, err
	}
	file.tabulated.Store(true)
	return file.table.rows()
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

// CheckData returns the warnings of every data file that has been read, the faults in its holes, and
// those that files of code met as they were loaded.
func (rt *Runtime) CheckData() error {
	var faults diag.List
	for _, m := range rt.Modules() {
		faults = append(faults, m.Read.Faults...)
	}
	files := rt.data.Loaded() // whoever read one that failed has reported that
	for _, key := range slices.Sorted(maps.Keys(files)) {
		file := files[key]
		faults = append(faults, file.written.data.Warnings...)
		for _, row := range file.rowsInUse() {
			faults.Add(row.Check(), row.Pos)
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return faults
}
