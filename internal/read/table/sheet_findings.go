package table

import (
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/table/numfmt"
)

// remarks are what a cell's text does not tell. They are kept until it is known which cells are in the table.
type remarks struct {
	whole    look
	leftOut  []string
	hidden   string
	doubt    numfmt.Doubt
	isNumber bool
	held     *int
}

func (s *sheet) remarksAt(pos diag.Pos) remarks { return s.remarks[place{pos.Line, pos.Col}] }

// findings say where the table's rows may print otherwise than the sheet shows them.
func (s *sheet) findings(rows []*Value) diag.List {
	if len(rows) == 0 {
		return nil
	}
	var found diag.List
	for _, f := range rows[0].Fields {
		if cut := s.remarksAt(f.KeyPos).leftOut; cut != nil {
			found = append(found, leftOutWarning(f.KeyPos, cut))
		}
	}
	for _, row := range rows {
		found = append(found, s.struckOut(row)...)
	}
	for i, f := range rows[0].Fields {
		cells := make([]*Value, len(rows))
		for j, row := range rows {
			cells[j] = row.Fields[i].Value
		}
		found = append(found, s.unprintedLook(f.Key, cells)...)
		found = append(found, s.doubtfulFormats(cells)...)
	}
	return found
}

func (s *sheet) struckOut(row *Value) diag.List {
	var found diag.List
	filled, whollyStruck := 0, 0
	for _, f := range row.Fields {
		cell := f.Value
		if cell.Text == "" || cell.Pos.Line != row.Pos.Line { // a merged cell is judged in its first row
			continue
		}
		filled++
		switch noted := s.remarksAt(cell.Pos); {
		case noted.whole&struck != 0:
			whollyStruck++
			found = append(found, diag.New(cell.Pos, diag.StruckOut, "all of %s is struck out, but it is read as it stands", quote(cell.Text)).
				WithHint("clear the cell, or its strikethrough"))
		case noted.leftOut != nil:
			found = append(found, leftOutWarning(cell.Pos, noted.leftOut))
		}
	}
	if filled > 0 && whollyStruck == filled {
		if hasNoCopies(row) {
			return nil
		}
		return diag.List{diag.New(found[0].Pos, diag.StruckOut, "this row is struck out, but it is read as it stands").
			WithHint("to leave it out, delete the row or give it a quantity of 0; to keep it, clear the strikethrough")}
	}
	return found
}

// hasNoCopies knows the quantity only by its usual names.
func hasNoCopies(row *Value) bool {
	return slices.ContainsFunc(row.Fields, func(f Field) bool {
		return f.Value.Text == "0" && slices.Contains([]string{"quantity", "qty", "count", "copies"}, strings.ToLower(f.Key))
	})
}

func leftOutWarning(pos diag.Pos, stretches []string) *diag.Diagnostic {
	quoted := make([]string, len(stretches))
	for i, text := range stretches {
		quoted[i] = quote(text)
	}
	return diag.New(pos, diag.StruckOut, "struck-out text is left out: %s", strings.Join(quoted, ", ")).
		WithHint("delete it, or clear the strikethrough to print it")
}

// unprintedLook notes the first cell that is bold or italic throughout, in a column where others are not.
func (s *sheet) unprintedLook(column string, cells []*Value) diag.List {
	shared := bold | italic
	for _, cell := range cells {
		if cell.Text != "" {
			shared &= s.remarksAt(cell.Pos).whole
		}
	}
	for _, cell := range cells {
		var name, mark string
		switch s.remarksAt(cell.Pos).whole & (bold | italic) &^ shared {
		case bold:
			name, mark = "bold", "**"
		case italic:
			name, mark = "italic", "*"
		case bold | italic:
			name, mark = "bold and italic", "***"
		default:
			continue
		}
		return diag.List{diag.New(cell.Pos, diag.Assumed, "this whole cell is %s, unlike others in the column %q, and that is not printed", name, column).
			WithHint("to print it so, write %s…%[1]s round the text", mark)}
	}
	return nil
}

// doubtfulFormats gives each kind of note once for a column.
func (s *sheet) doubtfulFormats(cells []*Value) diag.List {
	var found diag.List
	said := map[string]bool{}
	for _, cell := range cells {
		var message, hint string
		text := cell.Text
		switch noted := s.remarksAt(cell.Pos); {
		case noted.hidden != "":
			text = noted.hidden
			message, hint = "this cell holds %s, but its format hides that, so its text is blank", "to print it, give the cell a format that shows it"
		case s.hidesZeros && noted.held != nil && *noted.held == 0:
			message, hint = "the sheet is set to hide zeros, but this cell is read as %s", `to print no zeros, give the cells the format 0;-0;""`
		case noted.doubt == numfmt.Regional:
			message, hint = "this cell's format follows each computer's region, and is read as in the US: %s", "choose a format that is the same everywhere, or type the cell as text"
		case noted.doubt == numfmt.Unknown:
			message, hint = "pnp cannot be sure how this cell's format shows it, and reads it as %s", "if the sheet shows something else, type that as text"
		default:
			continue
		}
		if !said[message] {
			said[message], found = true, append(found, diag.New(cell.Pos, diag.Assumed, message, quote(text)).WithHint("%s", hint))
		}
	}
	return found
}
