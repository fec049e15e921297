package table

// Excelize's row reader gives only text, and its other calls build the whole grid,
// blanks and all, which one far-off cell makes enormous. So the rest is read here.

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pnp/pnp/internal/diag"
)

type sheetFacts struct {
	// longNumbers have more digits than a cell with no format shows.
	longNumbers map[diag.Pos]styledNumber
	merged      []mergedRows
	faults      diag.List
}

type styledNumber struct {
	value float64
	style int
}

// mergedRows counts rows from 1, and its column from 0.
type mergedRows struct{ first, last, column int }

type xmlCell struct {
	Name    string    `xml:"r,attr"`
	Type    string    `xml:"t,attr"`
	Style   int       `xml:"s,attr"`
	Formula *struct{} `xml:"f"`
	Value   *string   `xml:"v"`
}

func (w *workbook) scan(sheet string) (*sheetFacts, error) {
	part, err := w.archive.Open(w.partOf(sheet))
	if err != nil {
		return nil, w.damaged()
	}
	defer func() { _ = part.Close() }()
	facts, decoder := &sheetFacts{longNumbers: map[diag.Pos]styledNumber{}}, xml.NewDecoder(part)
	for len(facts.faults) < maxCellFaults {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "c":
			var cell xmlCell
			err = decoder.DecodeElement(&cell, &start)
			column, row, _ := excelize.CellNameToCoordinates(cell.Name)
			facts.noteCell(cell, w.at(max(row, 0), max(column, 0)))
		case "mergeCell":
			for _, a := range start.Attr {
				facts.noteMerge(a.Value)
			}
		}
		if err != nil {
			return nil, w.damaged()
		}
	}
	return facts, facts.faults.Err()
}

func (f *sheetFacts) noteCell(c xmlCell, pos diag.Pos) {
	value := ""
	if c.Value != nil {
		value = *c.Value
	}
	switch {
	case c.Type == "e":
		f.faults = append(f.faults, shownError(pos, value))
	case c.Formula != nil && c.Type != "inlineStr" && (c.Value == nil || value == "" && c.Type != "str"):
		f.faults = append(f.faults, diag.New(pos, diag.BadValue, "this formula was saved without its result").WithHint("open the workbook in a spreadsheet program, and save it again"))
	case (c.Type == "" || c.Type == "n") && len(value) > 11:
		if n, err := strconv.ParseFloat(value, 64); err == nil {
			f.longNumbers[pos] = styledNumber{n, c.Style}
		}
	}
}

func (f *sheetFacts) noteMerge(area string) {
	from, to, _ := strings.Cut(area, ":")
	column, first, _ := excelize.CellNameToCoordinates(from)
	if _, last, _ := excelize.CellNameToCoordinates(to); column > 0 && last > first {
		f.merged = append(f.merged, mergedRows{first, last, column - 1})
	}
}

// partOf returns the name in the archive of a sheet's XML, or "".
func (w *workbook) partOf(sheet string) string {
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	data, err := fs.ReadFile(w.archive, "xl/_rels/workbook.xml.rels")
	if err != nil || xml.Unmarshal(data, &links) != nil {
		return ""
	}
	for _, s := range w.WorkBook.Sheets.Sheet {
		for _, link := range links.All {
			if s.Name != sheet || link.ID != s.ID {
				continue
			}
			if name, absolute := strings.CutPrefix(link.Target, "/"); absolute {
				return name
			}
			return path.Join("xl", link.Target)
		}
	}
	return ""
}
