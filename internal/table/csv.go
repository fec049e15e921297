package table

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/source"
)

func parseCSV(file source.Snippet) (*Value, error) {
	records, err := splitCSV(file)
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, diag.New(file.Pos, diag.Syntax, "the file is empty").WithHint("start it with a row of column names")
	}
	return underHeader(records[0], records[1:])
}

// splitCSV returns the rows that are not blank.
func splitCSV(file source.Snippet) ([][]*Value, error) {
	lines := file.Lines()
	place := func(text string, line, byteColumn int) source.Snippet {
		rest := lines.From(line)
		before := rest[:max(0, min(byteColumn-1, len(rest)))]
		return source.Snippet{Text: text, Raw: rest[len(before):], Pos: diag.Pos{File: file.Pos.File, Line: line, Col: utf8.RuneCountInString(before) + 1}}
	}
	reader := csv.NewReader(strings.NewReader(file.Text))
	reader.FieldsPerRecord, reader.TrimLeadingSpace = -1, true
	var records [][]*Value
	for {
		fields, err := reader.Read()
		var fault *csv.ParseError
		switch {
		case errors.Is(err, io.EOF):
			return records, nil
		case errors.As(err, &fault):
			pos := place("", fault.Line, fault.Column).Pos
			if fault.Line != fault.StartLine {
				pos = diag.Pos{File: pos.File, Line: fault.StartLine}
			}
			return nil, diag.New(pos, diag.Syntax, "a quotation mark in this row is out of place or never closed").
				WithHint(`put the whole cell in "quotes", and write each one inside it twice`)
		case err != nil:
			return nil, err
		}
		record := make([]*Value, len(fields))
		for i, text := range fields {
			line, column := reader.FieldPos(i)
			record[i] = &Value{Kind: Cell, Snippet: place(strings.TrimSpace(text), line, column)}
		}
		if slices.ContainsFunc(record, func(v *Value) bool { return v.Text != "" }) {
			records = append(records, record)
		}
	}
}

// underHeader makes each record a map from the header's names.
func underHeader(header []*Value, records [][]*Value) (*Value, error) {
	var faults diag.List
	seen := map[string]bool{}
	for _, name := range header {
		if seen[name.Text] && name.Text != "" {
			faults = append(faults, diag.New(name.Pos, diag.BadValue, "two columns are named %q", name.Text).WithHint("rename one"))
		}
		seen[name.Text] = true
	}
	rows := &Value{Kind: List, Snippet: source.Snippet{Pos: header[0].Pos}}
	for _, record := range records {
		row := &Value{Kind: Map, Snippet: source.Snippet{Pos: record[0].Pos}}
		for i := range max(len(header), len(record)) {
			cell := &Value{Kind: Cell, Snippet: row.Snippet}
			if i < len(record) {
				cell = record[i]
			}
			if i < len(header) && header[i].Text != "" {
				row.Fields = append(row.Fields, Field{header[i].Text, header[i].Pos, cell})
			} else if cell.Text != "" {
				faults = append(faults, diag.New(cell.Pos, diag.BadValue, "this cell is under no column name").
					WithHint(`name its column in the first row, or put "quotes" round a cell that has a comma in it`))
			}
		}
		rows.Items = append(rows.Items, row)
	}
	return rows, faults.Err()
}
