package game

import (
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/table"
)

// data reads a file's name, or a map of the name and how to read the file.
func (r *reader) data(v *table.Value) (file Ref, options table.Options) {
	if v.Kind != table.Map {
		return Ref{File: r.text(v), Pos: v.Pos}, options
	}
	known := keys{"file": func(v *table.Value) { file = Ref{File: r.text(v), Pos: v.Pos} }}
	for _, name := range table.OptionNames() {
		known[name] = func(v *table.Value) {
			text := v.Text
			if v.Kind == table.List {
				text = strings.Join(r.texts(v), ",")
			}
			r.faults.Add(options.Set(name, text), v.Pos)
		}
	}
	if r.fields(v, "data", known); v.Get("file") == nil {
		r.fail(diag.New(v.Pos, diag.MissingKey, "data has no file").WithHint("add file: cards.csv"))
	}
	return file, options
}
