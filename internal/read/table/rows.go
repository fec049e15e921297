package table

import (
	"cmp"
	"slices"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// rowKeys hold a file's rows even when it has other keys, such as a version.
var rowKeys = []string{"cards", "rows", "records", "data"}

// Rows returns the table that a value stands for: a list under one key, a map from names to rows, or a
// list of strings. Any other map is one row. Its Warnings are the value's, and what this reading guessed.
func Rows(v *Value) (*Value, error) {
	rows := v
	var notes diag.List
	if f := rowsField(v); f != nil {
		rows = new(*f.Value)
		rows.Items = slices.Clone(rows.Items) // the map keeps its own rows as they were written
		notes = passedOver(v, []Field{*f})
	}
	switch {
	case isNamedRows(rows):
		rows = namedRows(rows)
		notes = append(notes, rows.Warnings...)
	case isLines(rows):
		rows = lineRows(rows)
		notes = append(notes, rows.Warnings...)
	case rows == v:
		notes = oneRowOfLists(v)
		if notes == nil {
			return v, nil
		}
		rows = new(*v)
	}
	rows.Warnings = slices.Concat(v.Warnings, condense(notes))
	return rows, fillColumns(rows)
}

// rowsField returns the entry of a map that holds its rows, or nil.
func rowsField(v *Value) *Field {
	for _, f := range v.Fields {
		if (len(v.Fields) == 1 || slices.Contains(rowKeys, f.Key)) && (isTable(f.Value) || isNamedRows(f.Value)) {
			return &f
		}
	}
	return nil
}

// passedOver names the keys of a map that gave no rows.
func passedOver(v *Value, taken []Field) diag.List {
	var used, unused []string
	var pos diag.Pos
	for _, f := range v.Fields {
		if len(used) < len(taken) && f.Key == taken[len(used)].Key {
			used = append(used, f.Key)
		} else {
			unused, pos = append(unused, f.Key), cmp.Or(pos, f.KeyPos)
		}
	}
	if len(unused) == 0 {
		return nil
	}
	return diag.List{diag.New(pos, diag.Assumed, "took the rows under %s, and passed over %s", quoteAll(used), quoteAll(unused)).
		WithHint("set sheet to the key that holds the rows, or to %s for every list", allLists)}
}

// keyField is a cell that holds an entry's key.
func keyField(column string, f Field) Field {
	return Field{column, f.KeyPos, &Value{Kind: Text, Snippet: source.Snippet{Text: f.Key, Pos: f.KeyPos}}}
}

func isTable(v *Value) bool {
	return len(v.Items) > 0 && !slices.ContainsFunc(v.Items, func(row *Value) bool { return row.Kind != Map })
}

func isNamedRows(v *Value) bool {
	return len(v.Fields) > 0 && !slices.ContainsFunc(v.Fields, func(f Field) bool { return f.Value.Kind != Map })
}

// namedRows puts each key in the first of the columns name, id and key that no row has.
func namedRows(v *Value) *Value {
	free := slices.DeleteFunc([]string{"name", "id", "key"}, func(column string) bool {
		return slices.ContainsFunc(v.Fields, func(f Field) bool { return f.Value.Get(column) != nil })
	})
	rows := &Value{Kind: List, Snippet: v.Snippet}
	if len(free) == 0 {
		rows.Warnings = diag.List{diag.New(v.Pos, diag.Assumed, "the rows' keys, such as %s, are in no column, since name, id and key are all taken", quote(v.Fields[0].Key)).
			WithHint("to have the keys, rename one of those three columns")}
	}
	for _, f := range v.Fields {
		row := &Value{Kind: Map, Snippet: source.Snippet{Pos: f.KeyPos}}
		if len(free) > 0 {
			row.Fields = []Field{keyField(free[0], f)}
		}
		row.Fields = append(row.Fields, f.Value.Fields...)
		rows.Items = append(rows.Items, row)
	}
	return rows
}

// fillColumns gives each row of a table every column, blank if it was left out.
func fillColumns(table *Value) error {
	if !isTable(table) {
		return nil
	}
	var columns []string
	seen := map[string]bool{}
	for _, row := range table.Items {
		for _, f := range row.Fields {
			if !seen[f.Key] {
				seen[f.Key], columns = true, append(columns, f.Key)
			}
		}
	}
	if len(table.Items) > maxRows {
		return tooManyRows(table.Items[maxRows].Pos)
	}
	if fault := checkSize(table.Pos, 0, len(columns), len(columns)*len(table.Items)); fault != nil {
		return fault
	}
	for i, row := range table.Items {
		if len(row.Fields) < len(columns) {
			table.Items[i] = withColumns(row, columns)
		}
	}
	return nil
}

// withColumns makes a copy, since an alias may share the row with another table.
func withColumns(row *Value, columns []string) *Value {
	filled, has := &Value{Kind: Map, Snippet: row.Snippet, Fields: slices.Clone(row.Fields)}, map[string]bool{}
	for _, f := range row.Fields {
		has[f.Key] = true
	}
	for _, column := range columns {
		if !has[column] {
			filled.Fields = append(filled.Fields, Field{Key: column, Value: &Value{Kind: Text, Snippet: source.Snippet{Pos: row.Pos}}})
		}
	}
	return filled
}

// underKey returns the part of a YAML or JSON file that the setting sheet names.
func underKey(v *Value, key string) (*Value, error) {
	if part := v.Get(key); part != nil {
		return part, nil
	}
	if items, _ := countLists(v); key == allLists && items > 0 {
		return joinLists(v), nil
	}
	return nil, diag.New(v.Pos, diag.UnknownName, "the file has no sheet or key %q", key).Suggest(key, v.Keys())
}
