package interp

import (
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/table"
)

// usage records which of a data file's columns have been read. Every view of the file shares one.
type usage struct {
	file    string
	columns sync.Map // name to *atomic.Bool
}

// of returns nil for data whose use is not recorded.
func (u *usage) of(column string) *atomic.Bool {
	if u == nil || column == u.file { // under which the rows themselves go
		return nil
	}
	read, known := u.columns.Load(column)
	if !known {
		read, _ = u.columns.LoadOrStore(column, new(atomic.Bool))
	}
	return read.(*atomic.Bool)
}

func (u *usage) any() (found bool) {
	for _, read := range u.columns.Range {
		found = found || read.(*atomic.Bool).Load()
	}
	return found
}

// Column is a column of a data file that has something in it.
type Column struct {
	Name string
	// Pos is where it is first named.
	Pos    diag.Pos
	Values []*table.Value
	// Read says that a script, a hole or game.yaml has read one of its cells.
	Read bool
}

// Columns returns the columns of each table that has been loaded, by the name of its file or folder.
func (rt *Runtime) Columns() map[string][]*Column {
	all, read := map[string][]*Column{}, rt.readColumns()
	for _, file := range rt.dataFiles() {
		named := map[string]*Column{}
		for _, row := range file.rowsInUse() {
			for _, f := range row.data.Fields {
				if f.Value.IsScalar() && strings.TrimSpace(f.Value.Text) == "" {
					continue
				}
				if named[f.Key] == nil {
					named[f.Key] = &Column{Name: f.Key, Pos: f.KeyPos}
					all[file.name] = append(all[file.name], named[f.Key])
				}
				named[f.Key].Read = named[f.Key].Read || read[fileColumn{f.Value.Pos.File, f.Key}]
				named[f.Key].Values = append(named[f.Key].Values, f.Value)
			}
		}
	}
	return all
}

type fileColumn struct{ file, column string }

// readColumns goes by the file that a cell is in, which may have been loaded both alone and with its folder.
func (rt *Runtime) readColumns() map[fileColumn]bool {
	read := map[fileColumn]bool{}
	for _, file := range rt.dataFiles() {
		for _, row := range file.rowsInUse() {
			for _, f := range row.data.Fields {
				if file.usage.of(f.Key).Load() {
					read[fileColumn{f.Value.Pos.File, f.Key}] = true
				}
			}
		}
	}
	return read
}
