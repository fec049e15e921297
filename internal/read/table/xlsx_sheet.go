package table

// Excelize's row reader gives only text, and its other calls build the whole grid,
// blanks and all, which one far-off cell makes enormous. So the cells are read here.

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/pnp/pnp/internal/read/table/numfmt"
)

type xlsxCell struct {
	kind, value         string
	style               int
	isFormula, hasValue bool
	inline              *xlsxString
}

func readXLSXCell(decoder *xml.Decoder, start xml.StartElement) (xlsxCell, error) {
	c := xlsxCell{kind: attribute(start, "t")}
	c.style, _ = strconv.Atoi(cmp.Or(attribute(start, "s"), "0"))
	err := eachChild(decoder, func(child xml.StartElement) (err error) {
		switch child.Name.Local {
		case "v":
			c.hasValue = true
			c.value, err = readText(decoder)
			return err
		case "is":
			c.inline = &xlsxString{}
			return decoder.DecodeElement(c.inline, &child)
		case "f":
			c.isFormula = true
		}
		return decoder.Skip()
	})
	return c, err
}

func (x *xlsxFile) readSheet(part string, s *sheet) error {
	decoder := x.part(part)
	if decoder == nil {
		return fs.ErrNotExist
	}
	at := place{} // a row or cell that does not give its place follows the last
	for !s.isDone() {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "sheetView":
			s.hidesZeros = isOff(attribute(start, "showZeros"))
		case "row":
			row, _ := strconv.Atoi(attribute(start, "r"))
			at = place{row: cmp.Or(max(row, 0), at.row+1)}
		case "c":
			at.column, err = x.readCell(decoder, start, at, s)
		case "mergeCell":
			from, to, _ := strings.Cut(attribute(start, "ref"), ":")
			column, first, _ := excelize.CellNameToCoordinates(from)
			if _, last, _ := excelize.CellNameToCoordinates(to); column > 0 && last > first {
				s.merged = append(s.merged, mergedRows{place{first, column}, last})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var errBadCell = errors.New("a cell is outside any row, or names a string that is missing")

func (x *xlsxFile) readCell(decoder *xml.Decoder, start xml.StartElement, last place, s *sheet) (column int, err error) {
	c, err := readXLSXCell(decoder, start)
	if err != nil {
		return 0, err
	}
	column = last.column + 1
	if name := attribute(start, "r"); name != "" {
		column, _, err = excelize.CellNameToCoordinates(name)
	}
	if err != nil {
		return 0, err
	}
	shown, ok := x.shown(c)
	if !ok || last.row < 1 {
		return 0, errBadCell
	}
	s.put(place{last.row, column}, shown)
	return column, nil
}

func (x *xlsxFile) shown(c xlsxCell) (shown shownCell, ok bool) {
	style, value := itemAt(x.styles, c.style), c.value
	switch {
	case c.kind == "e":
		return shownCell{shownError: cmp.Or(value, "#N/A")}, true
	case c.isFormula && c.kind != "inlineStr" && (!c.hasValue || value == "" && c.kind != "str"):
		return shownCell{lacksResult: true}, true
	case c.inline != nil:
		return style.text(*c.inline), true
	case value == "":
		return shownCell{}, true
	case c.kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		return style.text(itemAt(x.strings, i)), err == nil && 0 <= i && i < len(x.strings)
	case c.kind == "b":
		return x.boolean(!isOff(value), style), true
	}
	n, isNumber := x.numberIn(c.kind, value)
	if !isNumber {
		return style.text(xlsxString{Text: value}), true
	}
	text, doubt := style.format.Number(n, &x.calendar)
	shown = shownCell{runs: []run{{text, style.look}}, isNumber: true, held: wholeNumber(n), doubt: doubt}
	if shown.isEmpty() {
		shown.hidden = numfmt.General(n)
	}
	return shown, true
}

func finiteNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// numberIn gives a date that is written out as the count of days that formats take.
func (x *xlsxFile) numberIn(cellType, value string) (float64, bool) {
	if cellType == "" || cellType == "n" {
		return finiteNumber(value)
	}
	if cellType != "d" {
		return 0, false
	}
	dayZero := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if x.calendar.From1904 {
		dayZero = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	for _, layout := range []string{"2006-01-02T15:04:05", time.DateOnly, "20060102T150405"} {
		if date, err := time.Parse(layout, strings.TrimSuffix(value, "Z")); err == nil {
			return float64(date.UnixMilli()-dayZero.UnixMilli()) / float64((24 * time.Hour).Milliseconds()), true
		}
	}
	return finiteNumber(value)
}

// boolean is TRUE or FALSE whatever its format, as in Excel. LibreOffice formats it as 1 or 0.
func (x *xlsxFile) boolean(isTrue bool, style xlsxStyle) shownCell {
	text, n := "FALSE", 0.0
	if isTrue {
		text, n = "TRUE", 1
	}
	shown := shownCell{runs: []run{{text, style.look}}}
	if other, _ := style.format.Number(n, &x.calendar); other != text && other != numfmt.General(n) {
		shown.doubt = numfmt.Unknown
	}
	return shown
}

func (s xlsxStyle) text(written xlsxString) shownCell {
	own := written.runs(s.look)
	if isBlank(own) {
		return shownCell{runs: own}
	}
	var shown shownCell
	for i, words := range s.format.AroundText() {
		if i > 0 {
			shown.runs = append(shown.runs, own...)
		}
		if words != "" {
			shown.runs = append(shown.runs, run{words, s.look})
		}
	}
	if shown.isEmpty() {
		shown.hidden = plainText(own)
	}
	return shown
}
