package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

var (
	numeral   = regexp.MustCompile(`^[-+−]?\d+([., '\x{a0}\x{202f}]\d+)*$`)
	withPoint = regexp.MustCompile(`^[-+−]?(\d+|[1-9]\d{0,2}([, '\x{a0}\x{202f}]\d{3})+)(\.\d+)?$`)
	withComma = regexp.MustCompile(`^[-+−]?(\d+|[1-9]\d{0,2}([. '\x{a0}\x{202f}]\d{3})+)(,\d+)?$`)

	fromPoint = strings.NewReplacer(",", "", " ", "", "'", "", "\u00a0", "", "\u202f", "")
	fromComma = strings.NewReplacer(".", "", ",", ".", " ", "", "'", "", "\u00a0", "", "\u202f", "")
)

// settleNumbers rewrites numbers with a decimal point, and nothing between their thousands.
func settleNumbers(table *Value, o Options) error {
	if o.Decimal == asTyped {
		return nil
	}
	cells := numberCells(table.Items, o.Decimal != 0)
	mark := o.Decimal
	if mark == 0 {
		var err error
		if mark, err = guessDecimal(cells, o.Delimiter); err != nil {
			return err
		}
	}
	form, plain := withPoint, fromPoint
	if mark == ',' {
		form, plain = withComma, fromComma
	}
	var changes []rewrite
	for _, c := range cells {
		if text := plain.Replace(c.Text); text != c.Text && form.MatchString(c.Text) {
			changes = append(changes, rewrite{c, c.Text})
			c.Text = text
		}
	}
	zeros := dropZeroFractions(table.Items)
	if o.Decimal == 0 {
		table.Warnings = append(table.Warnings, noteRewrites(changes, "set decimal to none to print numbers as they are typed, or to point or comma to name the mark")...)
	}
	table.Warnings = append(table.Warnings, noteRewrites(zeros, "set decimal to none to print numbers as they are typed")...)
	return nil
}

// rewrite is a cell, and what it held before.
type rewrite struct {
	cell *Value
	was  string
}

// noteRewrites shows the first of some like changes, and counts the rest.
func noteRewrites(changes []rewrite, hint string) diag.List {
	if len(changes) == 0 {
		return nil
	}
	first := changes[0]
	note := diag.New(first.cell.Pos, diag.Assumed, "took %s for the number %s, and prints it so", quote(first.was), first.cell.Text)
	if len(changes) > 1 {
		note.Message += "; likewise " + diag.Plural(len(changes)-1, "other cell")
	}
	return diag.List{note.WithHint("%s", hint)}
}

var zeroFraction = regexp.MustCompile(`^-?\d+\.0$`)

// dropZeroFractions undoes what pandas does to a column of whole numbers with a gap in it: 4.0 for 4.
func dropZeroFractions(rows []*Value) []rewrite {
	var changes []rewrite
	for i := 0; len(rows) > 0 && i < len(rows[0].Fields); i++ {
		if slices.ContainsFunc(rows, func(row *Value) bool {
			text := row.Fields[i].Value.Text
			return text != "" && !zeroFraction.MatchString(text)
		}) {
			continue
		}
		for _, row := range rows {
			if cell := row.Fields[i].Value; cell.Text != "" {
				changes = append(changes, rewrite{cell, cell.Text})
				cell.Text = strings.TrimSuffix(cell.Text, ".0")
			}
		}
	}
	return changes
}

// numberCells returns the numbers that have a mark in them: everywhere, or only in columns that are mostly numbers.
func numberCells(rows []*Value, everywhere bool) []*Value {
	if len(rows) == 0 {
		return nil
	}
	var cells []*Value
	for i := range rows[0].Fields {
		var marked []*Value
		lead := 0 // of numbers over words
		for _, row := range rows {
			switch c := row.Fields[i].Value; {
			case c.Text == "" || strings.HasPrefix(c.Text, "{{"):
			case !withPoint.MatchString(c.Text) && !withComma.MatchString(c.Text):
				lead--
			case strings.Trim(c.Text, "-+−0123456789") != "":
				marked = append(marked, c)
				fallthrough
			default:
				lead++
			}
		}
		if everywhere || lead >= 0 {
			cells = append(cells, marked...)
		}
	}
	return cells
}

// guessDecimal goes by the numbers that can be read only one way.
func guessDecimal(cells []*Value, delimiter rune) (rune, error) {
	var point, comma, doubtful *Value
	for _, c := range cells {
		switch asPoint, asComma := withPoint.MatchString(c.Text), withComma.MatchString(c.Text); {
		case !asComma:
			point = c
		case !asPoint && (delimiter == ';' || !mayBeList(c.Text)):
			comma = c
		case doubtful == nil && (strings.Contains(c.Text, ",") || delimiter == ';' && strings.Contains(c.Text, ".")):
			doubtful = c
		}
	}
	const hint = "set decimal to point if the file writes one and a half as 1.5, to comma if as 1,5, or to none to print such cells as they are typed"
	switch {
	case point != nil && comma != nil:
		return 0, diag.New(comma.Pos, diag.BadValue, "%s has a decimal comma, but %s on line %d has a point", comma.Text, point.Text, point.Pos.Line).WithHint(hint)
	case comma != nil:
		return ',', nil
	case point == nil && doubtful != nil:
		return 0, diag.New(doubtful.Pos, diag.BadValue, "%s may or may not be a decimal, and no other number in the file settles it", doubtful.Text).WithHint(hint)
	}
	return '.', nil
}

// mayBeList is true of 2,3, which could be the numbers of players, but not of 0,5 or 2,25.
func mayBeList(text string) bool {
	before, after, _ := strings.Cut(text, ",")
	first, _ := strconv.Atoi(before)
	second, _ := strconv.Atoi(after)
	return 0 < first && first < second && second <= 20 && after[0] != '0'
}
