package table

import (
	"archive/zip"
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

type workbook struct {
	*excelize.File
	archive *zip.Reader
	pos     diag.Pos
}

func parseWorkbook(data []byte, whole diag.Pos, o Options) (v *Value, err error) {
	w := &workbook{pos: whole}
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes
			v, err = nil, w.damaged()
		}
	}()
	if w.archive, err = zip.NewReader(bytes.NewReader(data), int64(len(data))); err != nil {
		return nil, w.damaged()
	}
	room := uint64(maxUnpacked)
	for _, part := range w.archive.File { // package zip holds each part to the size that it declares
		if part.UncompressedSize64 > room {
			return nil, diag.New(whole, diag.Limit, "the workbook unpacks to more than %d MiB", maxUnpacked>>20).WithHint("save the sheet alone, without pictures, or as CSV")
		}
		room -= part.UncompressedSize64
	}
	// With both limits alike, nothing is unpacked to a temporary file.
	if w.File, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked}); err != nil {
		return nil, w.damaged()
	}
	defer func() { _ = w.Close() }()
	records, err := w.chosen(o.Sheet)
	if err != nil {
		return nil, err
	}
	if v, err = tabulate(records, whole, o); err != nil || o.Decimal == 0 {
		return v, err
	}
	return v, settleNumbers(v, o)
}

func (w *workbook) damaged() error {
	return diag.New(w.pos, diag.Syntax, "the file is not an XLSX workbook, or is damaged or locked with a password").
		WithHint("open it in a spreadsheet program, and save it as .xlsx with no password")
}

// chosen reads the sheet that is named or numbered, or else the first that shows anything.
func (w *workbook) chosen(name string) ([]record, error) {
	sheets := w.GetSheetList()
	if name == "" {
		return w.firstFilled(sheets)
	}
	if i := slices.IndexFunc(sheets, func(sheet string) bool { return strings.EqualFold(tidy(sheet), name) }); i >= 0 {
		return w.records(sheets[i])
	}
	if n, _ := strconv.Atoi(name); 1 <= n && n <= len(sheets) {
		return w.records(sheets[n-1])
	}
	return nil, diag.New(w.pos, diag.UnknownName, "the workbook has no sheet %q", name).Suggest(name, sheets)
}

func (w *workbook) firstFilled(sheets []string) ([]record, error) {
	var first []record
	var firstName string
	for _, sheet := range sheets {
		if visible, _ := w.GetSheetVisible(sheet); !visible {
			continue
		}
		records, err := w.records(sheet)
		isWide := slices.ContainsFunc(records, func(r record) bool { return r.filled() > 1 })
		switch {
		case first == nil && (err != nil || isWide && records[findHeader(records)].usualNames() > 0):
			return records, err
		case first == nil:
			first, firstName = records, sheet
		case isWide && (first[findHeader(first)].filled() == 1 || records[findHeader(records)].usualNames() > 1):
			return nil, diag.New(w.pos, diag.BadValue, "the first sheet is %q, but %q looks more like the data", firstName, sheet).
				WithHint("set sheet to one of: %s", strings.Join(sheets, ", "))
		}
	}
	return first, nil
}

func (w *workbook) at(row, column int) diag.Pos {
	return diag.Pos{File: w.pos.File, Line: row, Col: column}
}

func (w *workbook) records(sheet string) ([]record, error) {
	facts, err := w.scan(sheet)
	if err != nil {
		return nil, err
	}
	rows, err := w.Rows(sheet)
	if err != nil {
		return nil, w.damaged()
	}
	defer func() { _ = rows.Close() }()
	var records []record
	for row, values := 1, 0; row <= excelize.TotalRows && rows.Next(); row++ {
		texts, err := rows.Columns()
		if err != nil {
			return nil, w.damaged()
		}
		values += len(texts)
		if fault := checkSize(w.at(row, 1), len(records), len(texts), values); fault != nil {
			return nil, fault
		}
		if r := w.record(row, texts, facts); len(r.cells) > 0 {
			records = append(records, r)
		}
	}
	if rows.Error() != nil {
		return nil, w.damaged()
	}
	fillMerged(records, facts.merged)
	return records, nil
}

func (w *workbook) record(row int, texts []string, facts *sheetFacts) record {
	r := record{row: row, pos: w.at(row, 1), width: maxColumns}
	for i, text := range texts {
		pos := w.at(row, i+1)
		if n, ok := facts.longNumbers[pos]; ok && w.isGeneral(n.style) {
			text = general(n.value)
		}
		if text = tidy(strings.ReplaceAll(text, "\r\n", "\n")); text == "" {
			continue
		}
		for len(r.cells) < i {
			r.cells = append(r.cells, r.cell(len(r.cells)))
		}
		r.cells = append(r.cells, &Value{Kind: Cell, Snippet: source.Snippet{Text: text, Pos: pos}})
	}
	return r
}

func (w *workbook) isGeneral(id int) bool {
	style, err := w.GetStyle(id)
	return err != nil || style.NumFmt == 0 && style.CustomNumFmt == nil || style.CustomNumFmt != nil && strings.EqualFold(*style.CustomNumFmt, "general")
}

// general writes a number in ten digits, as a cell with no format shows it. Excelize gives up to fifteen.
func general(n float64) string {
	whole, _, _ := strings.Cut(strconv.FormatFloat(max(n, -n), 'f', -1, 64), ".")
	text := strconv.FormatFloat(n, 'f', max(1, 10-len(whole)), 64)
	if text = strings.TrimSuffix(strings.TrimRight(text, "0"), "."); text == "-0" {
		return "0"
	}
	return text
}

// fillMerged gives a cell that is merged down a column to each row that it stands beside.
func fillMerged(records []record, merged []mergedRows) {
	header := findHeader(records)
	budget := maxValues // merges that overlap, or lie far to the right, could cost without end
	for _, m := range merged {
		top, found := slices.BinarySearchFunc(records, m.first, func(r record, row int) int { return r.row - row })
		if !found || m.column >= len(records[top].cells) || top <= header {
			continue
		}
		for i := top + 1; i < len(records) && records[i].row <= m.last && budget > 0; i++ {
			r := &records[i]
			for budget--; len(r.cells) <= m.column; budget-- {
				r.cells = append(r.cells, r.cell(len(r.cells)))
			}
			r.cells[m.column] = new(*records[top].cells[m.column])
		}
	}
}
