// Package columns makes a game of a data file that has nothing else: it
// works out what the columns are for, and writes the game.yaml that says so.
package columns

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/internal/read/table"
)

// Options are what the command line says of a spreadsheet.
type Options struct {
	// Quantity is the column that counts the copies.
	Quantity string
	// Reading holds values for table.OptionNames.
	Reading map[string]string
}

// IsZero reports whether nothing was said.
func (o Options) IsZero() bool { return o.Quantity == "" && len(o.Reading) == 0 }

// FlagError is a fault in one of the Options.
type FlagError struct{ Flag, Message, Hint string }

func (e *FlagError) Error() string { return fmt.Sprintf("--%s: %s", e.Flag, e.Message) }

// Deck is a spreadsheet, read as cards.
type Deck struct {
	// File is its name in its folder.
	File string
	// Fault is why the file could not be read. Compiling the deck reports it too.
	Fault error

	files   fs.FS
	options Options
	rows    int
	// parts are the columns with a place on the card, and fields the rest.
	parts  map[string]*column
	fields []*column
	// group is a column whose values each get a colour, when none holds colours.
	group *column
}

// Open reads a file in a folder. Its only error is a *FlagError.
func Open(files fs.FS, name string, options Options) (*Deck, error) {
	var reading table.Options
	for _, key := range table.OptionNames() {
		var faults diag.List
		if value, given := options.Reading[key]; given {
			faults.Add(reading.Set(key, value), diag.Pos{})
		}
		if len(faults) > 0 {
			return nil, &FlagError{key, faults[0].Message, faults[0].Hint}
		}
	}
	d := &Deck{File: name, files: files, options: options, parts: map[string]*column{}}
	folder := source.New(files)
	data, err := table.Read(folder, name, reading)
	if err == nil {
		data, err = table.Rows(data)
	}
	if d.Fault = err; err != nil {
		return d, nil
	}
	rows := data.Items
	if data.Kind == table.Map {
		rows = []*table.Value{data}
	}
	d.rows, d.fields = len(rows), columnsOf(rows)
	if options.Quantity != "" && len(rows) > 0 {
		if !d.take("quantity", func(c *column) bool { return strings.EqualFold(c.name, strings.TrimSpace(options.Quantity)) }) {
			return nil, &FlagError{"quantity", fmt.Sprintf("%s has no column %q", name, options.Quantity), diag.Suggestion(options.Quantity, rows[0].Keys())}
		}
	}
	d.assign(folder)
	return d, nil
}

// ID names the deck's output folder.
func (d *Deck) ID() string {
	if stem := strings.TrimSuffix(d.File, path.Ext(d.File)); strings.Trim(stem, ".") != "" {
		return stem
	}
	return "cards"
}

// Reading says in one line which column was taken for what. It is empty if there are no columns.
func (d *Deck) Reading() string {
	var taken, clauses []string
	for _, p := range parts {
		if c := d.parts[p.name]; c != nil {
			taken = append(taken, fmt.Sprintf("%q as %s", c.name, p.meaning))
		}
	}
	if len(taken) == 0 {
		return ""
	}
	clauses = append(clauses, "took "+strings.Join(taken, ", "))
	if len(d.fields) > 0 {
		clauses = append(clauses, "labelled fields: "+strings.Join(quotedNames(d.fields), ", "))
	}
	if d.group != nil {
		clauses = append(clauses, fmt.Sprintf("coloured by %q", d.group.name))
	}
	if d.parts["quantity"] == nil {
		clauses = append(clauses, "one copy of each, unless --quantity names a column")
	}
	return strings.Join(clauses, "; ")
}

// Pictures returns the files beside the spreadsheet that its cards may use.
func (d *Deck) Pictures() []string {
	folder := source.New(d.files)
	names := folder.List("icons")
	for _, part := range []string{"art", "icon"} {
		if c := d.parts[part]; c != nil {
			for _, value := range c.values {
				if !source.IsStock(value) && folder.Exists(value) && !folder.IsFolder(value) {
					names = append(names, source.Clean(value))
				}
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
