package table

import (
	"slices"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// rowKeys hold a file's rows even when it has other keys, such as a version.
var rowKeys = []string{"cards", "rows", "records", "data"}

// Rows returns the table that a map stands for: a list under one key, or a map
// from names to rows. Any other value is returned as it is.
func Rows(v *Value) (*Value, error) {
	if v.Kind != Map {
		return v, nil
	}
	for _, f := range v.Fields {
		if (len(v.Fields) == 1 || slices.Contains(rowKeys, f.Key)) && (isTable(f.Value) || isNamedRows(f.Value)) {
			v = new(*f.Value)
			v.Items = slices.Clone(v.Items) // the map keeps its own rows as they were written
			break
		}
	}
	if isNamedRows(v) {
		v = namedRows(v)
	}
	return v, fillColumns(v)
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
	for _, f := range v.Fields {
		row := &Value{Kind: Map, Snippet: source.Snippet{Pos: f.KeyPos}}
		if len(free) > 0 {
			row.Fields = []Field{{free[0], f.KeyPos, &Value{Kind: Text, Snippet: source.Snippet{Text: f.Key, Pos: f.KeyPos}}}}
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
	return nil, diag.New(v.Pos, diag.UnknownName, "the file has no sheet or key %q", key).Suggest(key, v.Keys())
}
