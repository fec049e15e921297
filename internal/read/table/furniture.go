package table

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

var (
	ruledCell  = regexp.MustCompile(`^([-=_:+]{3,}|\x60{3}\w*)$`)
	totalLabel = regexp.MustCompile(`(?i)^((grand )?totals?|sum|summe|gesamt|totale|totaal|razem):?$`)
)

// withoutFurniture drops what people put among rows that is not a row, with a note for each.
func withoutFurniture(header record, body []record) (kept []record, notes diag.List) {
	skip := func(r record, reason string) {
		notes = append(notes, r.skipped(reason).WithHint("if it is a piece, set skip to none, which keeps every row below the header"))
	}
	for _, r := range body {
		if reason := r.furniture(header); reason != "" {
			skip(r, reason)
		} else {
			kept = append(kept, r)
		}
	}
	if last := len(kept) - 1; last > 1 && kept[last].totals(kept[:last]) {
		skip(kept[last], "it looks like the total of the rows above")
		kept = kept[:last]
	}
	return kept, notes
}

// furniture says why a row is not data, or nothing if it is.
func (r record) furniture(header record) string {
	switch {
	case len(header.cells) <= 1:
		return ""
	case r.isComment() && r.width != header.width:
		return "it looks like a comment"
	case r.count(ruledCell.MatchString) == r.filled():
		return "it looks like a ruled line"
	case slices.EqualFunc(r.cells, header.cells, func(a, b *Value) bool { return a.Text == b.Text }):
		return "it repeats the header"
	}
	return ""
}

func (r record) skipped(reason string) *diag.Diagnostic {
	return diag.New(r.pos.WholeLine(), diag.SkippedRow, "skipped the row %s: %s", r.quoted(), reason)
}

func (r record) isComment() bool {
	return strings.HasPrefix(r.cells[0].Text, "# ") || strings.HasPrefix(r.cells[0].Text, "// ")
}

// totals wants a label, only numbers beside it, and one of them the sum of its column: a card may be named Total.
func (r record) totals(above []record) bool {
	if r.count(totalLabel.MatchString) != 1 || r.count(numeral.MatchString) != r.filled()-1 {
		return false
	}
	number := func(v *Value) float64 {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(v.Text, ",", "."), 64)
		return n
	}
	for i, c := range r.cells {
		if number(c) == 0 {
			continue
		}
		sum := 0.0
		for _, other := range above {
			sum += number(other.cell(i))
		}
		if math.Abs(sum-number(c)) < 1e-6 {
			return true
		}
	}
	return false
}

// unitsRow warns of a first row with no name, and with signs or words over columns of numbers. It could be a piece, so it stays.
func unitsRow(body []record) diag.List {
	const longestUnit = 12
	if len(body) < 3 || body[0].count(func(text string) bool { return numeral.MatchString(text) || len(text) > longestUnit }) > 0 {
		return nil
	}
	first, rest := body[0], body[1:]
	if name := first.cell(0).Text; name != "" && !strings.ContainsAny(name[:1], "-([") {
		return nil
	}
	for i, c := range first.cells {
		if c.Text != "" && !slices.ContainsFunc(rest, func(r record) bool { return !numeral.MatchString(r.cell(i).Text) }) {
			return diag.List{diag.New(c.Pos, diag.StrayCell, "this row looks like the columns' units, and is read as data").WithHint("delete it, or put the units in the header")}
		}
	}
	return nil
}
