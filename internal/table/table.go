// Package table reads data files into values that keep their positions.
package table

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/source"
)

// Kind is the form that a value was written in.
type Kind uint8

// The kinds of value.
const (
	// Cell is a spreadsheet's cell, which may be text or a number.
	Cell Kind = iota
	Text
	Number
	Boolean
	List
	Map
)

// Value is a scalar, whose Text is as written, or a list or map of values.
type Value struct {
	Kind Kind
	source.Snippet
	Items  []*Value
	Fields []Field
}

// Field is one entry of a map.
type Field struct {
	Key    string
	KeyPos diag.Pos
	Value  *Value
}

// IsScalar reports whether the value is neither a list nor a map.
func (v *Value) IsScalar() bool { return v.Kind < List }

// String writes the value in the manner of JSON.
func (v *Value) String() string {
	var parts []string
	for _, item := range v.Items {
		parts = append(parts, item.String())
	}
	for _, f := range v.Fields {
		parts = append(parts, strconv.Quote(f.Key)+": "+f.Value.String())
	}
	switch v.Kind {
	case List:
		return "[" + strings.Join(parts, ", ") + "]"
	case Map:
		return "{" + strings.Join(parts, ", ") + "}"
	case Number, Boolean:
		return v.Text
	}
	return strconv.Quote(v.Text)
}

// Get returns a map's value for a key, or nil.
func (v *Value) Get(key string) *Value {
	for _, f := range v.Fields {
		if f.Key == key {
			return f.Value
		}
	}
	return nil
}

// Keys returns a map's keys as they were written.
func (v *Value) Keys() []string {
	keys := make([]string, len(v.Fields))
	for i, f := range v.Fields {
		keys[i] = f.Key
	}
	return keys
}

// IsData reports whether a file's name is that of a form that Read takes.
func IsData(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".json", ".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
}

// Read reads a data file, or a folder with one YAML file for each row. A list
// of maps is a table: each of its rows gets every column, blank if it was left out.
func Read(folder *source.Folder, name string, _ Options) (*Value, error) {
	read := readFile
	if folder.IsFolder(name) {
		read = readFolder
	}
	v, err := read(folder, name)
	if err != nil {
		return nil, err
	}
	if v.Kind == List && !slices.ContainsFunc(v.Items, func(row *Value) bool { return row.Kind != Map }) {
		fillColumns(v.Items)
	}
	return v, nil
}

func readFile(folder *source.Folder, name string) (*Value, error) {
	var parse func(source.Snippet) (*Value, error)
	switch strings.ToLower(path.Ext(name)) {
	case ".csv":
		parse = parseCSV
	case ".yaml", ".yml":
		parse = ParseYAML
	default:
		if _, err := folder.Bytes(name); err != nil {
			return nil, err
		}
		return nil, diag.New(diag.Pos{}, diag.Unsupported, "cannot read data from %s", name).WithHint("save it as .csv or .yaml")
	}
	file, err := folder.Text(name)
	if err != nil {
		return nil, err
	}
	return parse(file)
}

func readFolder(folder *source.Folder, name string) (*Value, error) {
	rows := &Value{Kind: List, Snippet: source.Snippet{Pos: diag.Pos{File: source.Clean(name)}}}
	var faults diag.List
	for _, file := range folder.List(name) {
		if strings.EqualFold(path.Ext(file), ".md") || strings.HasSuffix(file, "~") {
			continue // notes and backups
		}
		v, err := readFile(folder, file)
		switch {
		case err != nil:
			faults.Add(err, diag.Pos{File: file})
		case v.Kind == List:
			rows.Items = append(rows.Items, v.Items...)
		default:
			rows.Items = append(rows.Items, v)
		}
	}
	return rows, faults.Err()
}

func fillColumns(rows []*Value) {
	var columns []string
	seen := map[string]bool{}
	for _, row := range rows {
		for _, f := range row.Fields {
			if !seen[f.Key] {
				seen[f.Key], columns = true, append(columns, f.Key)
			}
		}
	}
	for _, row := range rows {
		if len(row.Fields) == len(columns) {
			continue
		}
		for _, column := range columns {
			if row.Get(column) == nil {
				row.Fields = append(row.Fields, Field{Key: column, Value: &Value{Kind: Text, Snippet: source.Snippet{Pos: row.Pos}}})
			}
		}
	}
}
