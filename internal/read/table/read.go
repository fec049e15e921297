package table

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

var textParsers = map[string]func(source.Snippet, Options) (*Value, error){
	".csv": parseDelimited, ".tsv": parseDelimited, ".tab": parseDelimited, ".txt": parseDelimited,
	".json": parseJSON, ".jsonl": parseJSON, ".yaml": parseYAMLData, ".yml": parseYAMLData,
}

func parseYAMLData(file source.Snippet, _ Options) (*Value, error) { return ParseYAML(file) }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// IsData reports whether a file's name is that of a form that Read takes.
func IsData(name string) bool {
	return textParsers[extension(name)] != nil || diag.Pos{File: name}.InWorkbook()
}

// IsOtherWorkbook reports whether a file's name is that of a spreadsheet program's form that Read does not take.
func IsOtherWorkbook(name string) bool {
	return slices.Contains([]string{".xls", ".xlsb", ".xltx", ".fods", ".ots", ".numbers", ".gnumeric", ".gsheet"}, extension(name))
}

// Read reads a data file, or every file in a folder. A list of maps is a table:
// each of its rows gets every column, blank if it was left out.
func Read(folder *source.Folder, name string, o Options) (*Value, error) {
	read := readFile
	if folder.IsFolder(name) {
		read = readFolder
	}
	v, err := read(folder, name, o)
	if err != nil {
		return nil, err
	}
	v.Warnings = condense(v.Warnings)
	return v, fillColumns(v)
}

func readFile(folder *source.Folder, name string, o Options) (*Value, error) {
	data, err := folder.Bytes(name)
	whole := diag.Pos{File: source.Clean(name)}
	switch {
	case err != nil:
		return nil, err
	case whole.InWorkbook():
		return parseWorkbook(data, whole, o)
	case !IsData(name):
		return nil, diag.New(diag.Pos{}, diag.Unsupported, "cannot read data from %s", name).WithHint("save it as .csv, .xlsx, .ods, .yaml or .json")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return nil, diag.New(whole, diag.Syntax, "the file is a workbook or an archive, not text").WithHint("end its name in .xlsx, or save it again as CSV")
	}
	file, guess, err := decode(folder, name, data, o)
	if err != nil {
		return nil, err
	}
	v, err := textParsers[extension(name)](file, o)
	if err == nil && o.Sheet != "" {
		v, err = underKey(v, o.Sheet)
	}
	if err != nil {
		return nil, err
	}
	v.Warnings = append(v.Warnings, guess...)
	return v, nil
}
