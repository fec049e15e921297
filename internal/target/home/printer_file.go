package home

import (
	"os"
	"path/filepath"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/internal/read/table"
)

// PrinterFile is looked for in the current folder. It is not part of a game, since a game is shared and a printer is not.
const PrinterFile = "printer.yaml"

// ReadPrinter returns the default settings, changed by a file unless its name is empty.
func ReadPrinter(file string) (Printer, diag.List) {
	printer := DefaultPrinter()
	if file == "" {
		return printer, nil
	}
	dir, name := filepath.Dir(file), filepath.Base(file)
	folder := source.New(os.DirFS(dir))
	var faults diag.List
	settings := &table.Value{Kind: table.Map}
	text, err := folder.Text(name)
	if err == nil {
		settings, err = table.ParseYAML(text)
	}
	if faults.Add(err, diag.Pos{File: name}); err == nil {
		if settings.Kind != table.Map {
			faults = append(faults, diag.New(settings.Pos, diag.BadValue, "these are not printer settings").WithHint(`write lines such as "paper: a4"`))
		}
		for _, f := range settings.Fields {
			value := f.Value.Text
			if len(f.Value.Items) == 2 {
				value = f.Value.Items[0].Text + "," + f.Value.Items[1].Text
			}
			faults.Add(printer.Set(f.Key, value), f.KeyPos)
		}
	}
	folder.Explain(faults, dir)
	return printer, faults
}
