package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// table is a table's words. One whose cells are not known has only its text.
type table struct {
	// first is its first line.
	title, first, text string
	// headings has one for each column, as has each row's cells.
	headings []string
	rows     []row
	// alike says that another table on the piece has the same rows, so that they need this one's name.
	alike bool
}

type row struct {
	cells []string
	// names are the cells as headings: without the letter that keys one, or the small print under it.
	names []string
	// name tells the row from the others.
	name string
}

func tableOf(g *grid, lines []string) *table {
	t := &table{title: asWritten(g.title), first: lines[0], text: strings.Join(lines, " ")}
	width := 0
	for _, c := range slices.Concat(g.cells...) {
		width = max(width, c.Column+c.Span)
	}
	t.headings = make([]string, width)
	for i, cells := range g.cells {
		r := row{cells: make([]string, width), names: make([]string, width)}
		for _, c := range cells {
			own := lines[c.Line : c.Line+c.Lines]
			r.cells[c.Column] = cellOf(own)
			r.names[c.Column] = asWritten(own[max(0, slices.IndexFunc(own, isMoreThanAKey))])
			for column := c.Column; column < c.Column+c.Span && i < g.header; column++ {
				t.headings[column] = strings.TrimSpace(t.headings[column] + " " + asWritten(r.cells[c.Column]))
			}
		}
		if i >= g.header {
			t.rows = append(t.rows, r)
		}
	}
	t.nameRows()
	return t
}

// cellOf joins a cell's lines. A sign by itself, such as a dagger, belongs to the line before.
func cellOf(lines []string) string {
	cell := ""
	for _, line := range lines {
		if isMoreThanAKey(line) || hasLetter(line) {
			cell = runOn(cell, line)
		} else {
			cell += line
		}
	}
	return cell
}

func isMoreThanAKey(line string) bool {
	return utf8.RuneCountInString(line) > 1 || strings.ContainsFunc(line, unicode.IsDigit)
}

// nameRows names each row by its first cell, or by its first two if that is not enough.
func (t *table) nameRows() {
	distinct := func(column int) bool {
		seen := map[string]bool{"": true}
		for _, r := range t.rows {
			if seen[r.names[column]] {
				return false
			}
			seen[r.names[column]] = true
		}
		return true
	}
	single := len(t.headings) < 3 || distinct(0)
	// A blank goes with the row above only where the second column, in words, starts again under each first.
	nested := !single && !distinct(1) && !slices.ContainsFunc(t.rows, func(r row) bool { return !hasLetter(r.names[1]) })
	above := ""
	for i, r := range t.rows {
		switch {
		case nested:
			above = cmp.Or(r.names[0], above)
			t.rows[i].name = joinLabels(above, r.names[1])
		case !single && hasLetter(r.names[1]):
			t.rows[i].name = joinLabels(r.names[0], r.names[1])
		default:
			t.rows[i].name = r.names[0]
		}
	}
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

func joinLabels(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(l string) bool { return l == "" }), ", ")
}

// nameAlikeTables marks the tables that open with the same row under the same headings.
func nameAlikeTables(units []*unit) {
	firsts := map[string]*table{}
	for _, u := range units {
		t := u.table
		if t == nil || len(t.rows) == 0 {
			continue
		}
		key := strings.Join(t.headings[1:], "\n") + "\n" + t.rows[0].name
		if first := firsts[key]; first != nil {
			first.alike, t.alike = true, true
		}
		firsts[key] = t
	}
}

// String has a line for each row.
func (t *table) String() string {
	if t.rows == nil {
		return t.text
	}
	return strings.Join(append([]string{strings.Join(t.headings, " | ")}, mapped(t.rows, row.String)...), "\n")
}

func (r row) String() string { return strings.Join(r.cells, " | ") }

// headingOf returns the heading of a row for one of its cells. A table that is folded into
// side-by-side parts repeats its first heading, and each part has its own rows.
func (t *table) headingOf(r row, column int) string {
	name := r.name
	for c := 1; c <= column && t.headings[0] != ""; c++ {
		if t.headings[c] == t.headings[0] {
			name = r.names[c]
		}
	}
	initial, _ := utf8.DecodeRuneInString(name)
	switch {
	case name == "":
		return ""
	case t.alike:
		return joinLabels(t.headings[0], name)
	case unicode.IsDigit(initial) || initial == '−' || initial == '+':
		return strings.TrimSpace(t.headings[0] + " " + name)
	}
	return name
}

// compareTables tells a change cell by cell, unless the table's columns or many of its rows are new.
func compareTables(was, is *table) []Edit {
	const mostRows = 3
	whole := []Edit{{Label: is.title, Old: was.String(), New: is.String(), whole: is}}
	if was.rows == nil || is.rows == nil || len(was.headings) != len(is.headings) {
		return whole
	}
	var edits []Edit
	for i, heading := range is.headings {
		if heading != was.headings[i] {
			edits = append(edits, Edit{Label: "Column heading", Old: was.headings[i], New: heading})
		}
	}
	if len(edits) > 1 {
		return whole
	}
	i, j, unpaired := 0, 0, 0
	pairUpTo := func(end int) {
		for ; i < end; i, j = i+1, j+1 {
			edits = append(edits, is.compareRows(was.rows[i], is.rows[j])...)
		}
	}
	name := func(r row) string { return r.name }
	for _, e := range lcs.DiffLines(mapped(was.rows, name), mapped(is.rows, name)) {
		pairUpTo(e.Start)
		gone, come := was.rows[e.Start:e.End], is.rows[e.ReplStart:e.ReplEnd]
		if slices.EqualFunc(gone, come, func(a, b row) bool { return slices.Equal(a.cells[1:], b.cells[1:]) }) {
			continue // only their headings differ
		}
		for _, r := range gone {
			edits = append(edits, Edit{Label: "Row", Old: was.spell(r)})
		}
		for _, r := range come {
			edits = append(edits, Edit{Label: "Row", New: is.spell(r)})
		}
		i, j, unpaired = e.End, e.ReplEnd, unpaired+len(gone)+len(come)
	}
	pairUpTo(len(was.rows))
	if unpaired > mostRows {
		return whole
	}
	return edits
}

func (t *table) compareRows(was, is row) []Edit {
	var edits []Edit
	for c, cell := range is.cells {
		if cell == was.cells[c] {
			continue
		}
		e := Edit{Old: was.cells[c], New: cell, row: t.headingOf(is, c), column: t.headings[c], cell: &is.cells[c]}
		headsRow := c == 0 || t.headings[0] != "" && t.headings[c] == t.headings[0]
		switch {
		case headsRow && was.names[c] == is.names[c]:
			e.column = ""
		case headsRow:
			e.row = ""
		case e.column == "" && len(is.cells) > 2: // its heading is a picture
			e.column = fmt.Sprintf("column %d", c+1)
		}
		e.Label = joinLabels(e.row, e.column)
		edits = append(edits, e)
	}
	return edits
}

// spell says a row in words: "Sword; Damage: 3; Cost: 2".
func (t *table) spell(r row) string {
	var parts []string
	for c, cell := range r.cells {
		switch {
		case cell == "":
		case t.headings[c] == "" || c == 0 && hasLetter(cell):
			parts = append(parts, cell)
		default:
			parts = append(parts, t.headings[c]+": "+cell)
		}
	}
	return strings.Join(parts, "; ")
}
