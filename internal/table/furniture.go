package table

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	ruledCell  = regexp.MustCompile(`^([-=_:+]{3,}|\x60{3}\w*)$`)
	totalLabel = regexp.MustCompile(`(?i)^((grand )?totals?|sum|summe|gesamt|totale|totaal|razem):?$`)
)

// withoutFurniture drops what people put among rows that is not a row: rules, code fences, comments, the header again, and a total.
func withoutFurniture(header record, body []record) []record {
	body = slices.DeleteFunc(body, func(r record) bool {
		return len(header.cells) > 1 && (r.isComment() && r.width != header.width || r.count(ruledCell.MatchString) == r.filled() ||
			slices.EqualFunc(r.cells, header.cells, func(a, b *Value) bool { return a.Text == b.Text }))
	})
	if last := len(body) - 1; last > 1 && body[last].totals(body[:last]) {
		return body[:last]
	}
	return body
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
