package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

// maxPreamble is how many rows are searched for the header.
const maxPreamble = 20

var usualNames = strings.Fields(`id name title cost type text description body flavor flavour icon art image color colour
	quantity count qty copies effect value`)

func (r record) usualNames() int {
	return r.count(func(text string) bool { return slices.Contains(usualNames, strings.ToLower(text)) })
}

// splitHeader returns the row of names, which has no cells if there is none, and the rows of data.
func splitHeader(records []record, o Options) (header record, body []record, err error) {
	first := records[0]
	switch {
	case o.Header > 0:
		i := slices.IndexFunc(records, func(r record) bool { return r.row == o.Header })
		if i < 0 {
			return header, nil, diag.New(first.pos, diag.BadValue, "header is %d, but that row is blank", o.Header).
				WithHint("count rows from 1, blank ones too; the first that is filled is %d", first.row)
		}
		return records[i], records[i+1:], nil
	case o.Header == 0 && o.Columns != nil && (first.usualNames() > 0 || strings.EqualFold(first.cells[0].Text, o.Columns[0])):
		return header, nil, diag.New(first.pos, diag.BadValue, "columns are given, but this row seems to name them too").
			WithHint("set header to %d to replace the row, or to none to keep it as data", first.row)
	case o.Header == noHeader || o.Columns != nil:
		return record{pos: first.pos, width: maxColumns}, records, nil
	}
	i := findHeader(records)
	header, body = records[i], records[i+1:]
	if cell := dataIn(header, body); cell != nil {
		return header, nil, diag.New(cell.Pos, diag.BadValue, "there seems to be no header row: %q looks like data, not a column's name", cell.Text).
			WithHint("add a row of names, or set header to none and name the columns with the setting columns; if this row is the header, set header to %d", header.row)
	}
	return header, body, nil
}

// headerNotes says which row was taken for the header, if that was a guess, and names the rows above it.
func headerNotes(header record, records []record, o Options) diag.List {
	if o.Header != 0 || o.Columns != nil {
		return nil
	}
	var notes diag.List
	for _, r := range records {
		if r.row < header.row {
			notes = append(notes, r.skipped("it is above the header").
				WithHint("if it is a piece, move it below row %d; if it is the header, set header to %d", header.row, r.row))
		}
	}
	if len(notes) == 0 && header.usualNames() > 0 {
		return nil
	}
	return append(notes, diag.New(header.pos.WholeLine(), diag.Assumed, "took row %d, %s, for the header", header.row, header.quoted()).
		WithHint("if that is right, set header to %d; if there is no header, set header to none and name the columns with the setting columns", header.row))
}

// findHeader passes over titles and notes, which are narrower than the table below them.
func findHeader(records []record) int {
	top := records[:min(len(records), maxPreamble)]
	found, widest := 0, 0
	for i, r := range top {
		if i > 0 && r.filled() > widest && startsTable(records, i, found, widest) {
			found = i
		}
		if !r.isComment() {
			widest = max(widest, r.filled())
		}
	}
	return found
}

// startsTable says whether a row, wider than all above it, makes a better header than the one found so far.
func startsTable(records []record, i, found, widestAbove int) bool {
	r, rival := records[i], records[found]
	if r.usualNames() != rival.usualNames() {
		return r.usualNames() > rival.usualNames()
	}
	below, wide := records[i+1:min(len(records), i+1+maxPreamble)], 0
	for _, other := range below {
		if len(other.cells) > widestAbove {
			wide++
		}
	}
	afterGap := r.row > records[i-1].row+1 && r.count(numeral.MatchString) == 0
	return 2*wide > len(below) && (widestAbove <= 1 || afterGap && r.filled() > widestAbove+1)
}

var fileOrSentence = regexp.MustCompile(`(?i)\.(png|jpe?g|svg|webp|gif)$|^https?://|\s\S+\s.*[.!]$`)

// dataIn returns a cell of the header that is more like the cells below it than like a name, or nil.
func dataIn(header record, body []record) *Value {
	if header.usualNames() > 0 {
		return nil
	}
	for i, cell := range header.cells {
		repeated := cell.Text != "" && len(header.cells) > 1 && slices.ContainsFunc(body[:min(len(body), maxPreamble)], func(r record) bool {
			return i < len(r.cells) && r.cells[i].Text == cell.Text
		})
		if repeated || numeral.MatchString(cell.Text) || fileOrSentence.MatchString(cell.Text) {
			return cell
		}
	}
	return nil
}
