package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// sepLine is how a file tells Excel its delimiter.
var sepLine = regexp.MustCompile(`^"?(?i:sep)=([^"\n])"?[,;\t ]*\n`)

// startSplitting settles the delimiter, unless it is given, and passes over a line that names it.
func startSplitting(file source.Snippet, delimiter rune) *splitter {
	firstRow := 1
	if m := sepLine.FindStringSubmatch(file.Text); m != nil {
		delimiter = cmp.Or(delimiter, []rune(m[1])[0])
		file, firstRow = source.Snippet{Text: file.Text[len(m[0]):], Pos: file.Pos.After(m[0])}, 2
	}
	if delimiter == 0 {
		delimiter = guessDelimiter(file)
	}
	s := newSplitter(file, delimiter)
	s.row = firstRow
	return s
}

func parseDelimited(file source.Snippet, o Options) (*Value, error) {
	s := startSplitting(file, o.Delimiter)
	file.Pos, o.Delimiter = s.pos, []rune(s.delimiter)[0]
	records := s.records(maxRows + maxPreamble)
	if s.fault != nil {
		return nil, s.fault
	}
	rows, err := tabulate(records, file.Pos, o)
	if err != nil {
		return nil, err
	}
	for _, row := range rows.Items {
		for _, f := range row.Fields {
			if formulaError.MatchString(f.Value.Text) {
				return nil, shownError(f.Value.Pos, f.Value.Text)
			}
		}
	}
	return rows, settleNumbers(rows, o)
}

var formulaError = regexp.MustCompile(`^#(DIV/0!|REF!|VALUE!|NAME\?|NUM!|N/A|ERROR!)$`)

func shownError(pos diag.Pos, text string) *diag.Diagnostic {
	return diag.New(pos, diag.BadValue, "the spreadsheet shows the error %s", text).
		WithHint("mend the formula or clear the cell; if it is text that starts with =, + or -, type ' before it")
}

// guessDelimiter takes the one that splits the most rows, and then the most evenly.
// The comma is last, so that it loses a tie: it is the likeliest to be part of the text.
func guessDelimiter(file source.Snippet) rune {
	const sampleRows = 200
	best, bestScore := ',', []int{0}
	for _, delimiter := range "\t;|," {
		records := newSplitter(file, delimiter).records(sampleRows)
		split, even, widths := 0, 0, map[int]int{}
		for _, r := range records {
			if r.width > 1 {
				widths[r.width]++
				split, even = split+1, max(even, widths[r.width])
			}
		}
		if len(records) == 0 || records[0].width == 1 && (records[0].usualNames() > 0 || 3*split <= len(records)) {
			continue // a single column, with punctuation in it
		}
		if score := []int{split, even}; slices.Compare(score, bestScore) > 0 {
			best, bestScore = delimiter, score
		}
	}
	return best
}

// splitter reads delimited text. Package encoding/csv either refuses padding and
// stray quotes or, when lax, lets one stray quote swallow the rows after it.
type splitter struct {
	rest      string
	pos       diag.Pos
	delimiter string
	padding   string
	// filler is what blank cells are made of. It leaves out the no-break space, which would slow every search.
	filler     string
	row, cells int
	// fault is the first one met. Splitting goes on past a bad quote, so that delimiters can still be compared.
	fault *diag.Diagnostic
}

func newSplitter(file source.Snippet, delimiter rune) *splitter {
	d := string(delimiter)
	return &splitter{rest: file.Text, pos: file.Pos, delimiter: d, padding: strings.ReplaceAll(" \t\u00a0", d, ""), filler: d + " \t", row: 1}
}

func (s *splitter) advance(n int) {
	s.pos, s.rest = s.pos.After(s.rest[:n]), s.rest[n:]
}

// records returns up to a number of the rows that are not blank.
func (s *splitter) records(most int) []record {
	var records []record
	for ; s.skipBlankRows(); s.row++ {
		r := s.record()
		s.cells += len(r.cells)
		if fault := checkSize(r.pos, len(records), r.width, s.cells); fault != nil || len(records) == most {
			s.fault = cmp.Or(s.fault, fault, tooManyRows(r.pos))
			break
		}
		if len(r.cells) > 0 {
			records = append(records, r)
		}
	}
	return records
}

// blankTail returns the length of the rest of the line, if that has only delimiters and padding, or else zero.
// A spreadsheet may save a million rows and 16,384 columns of those, which are too many to read cell by cell.
func (s *splitter) blankTail() int {
	after := strings.TrimLeft(s.rest, s.filler)
	if after != "" && after[0] != '\n' {
		return 0
	}
	return len(s.rest) - len(after)
}

// skipBlankRows reports whether any text is left.
func (s *splitter) skipBlankRows() bool {
	blanks := s.rest[:len(s.rest)-len(strings.TrimLeft(s.rest, s.filler+"\n"))]
	blanks = blanks[:strings.LastIndexByte(blanks, '\n')+1]
	s.row += strings.Count(blanks, "\n")
	s.advance(len(blanks))
	return s.rest != ""
}

func (s *splitter) record() record {
	r := record{row: s.row, pos: s.pos}
	var blanks []diag.Pos // made into cells only if something follows them
	for more := true; more && r.width <= maxColumns; r.width++ {
		if cell := s.cell(); cell.Text == "" {
			if blanks = append(blanks, cell.Pos); len(blanks) == 1 {
				tail := s.blankTail()
				r.width += strings.Count(s.rest[:tail], s.delimiter)
				s.advance(tail)
			}
		} else {
			for _, pos := range blanks {
				r.cells = append(r.cells, blank(pos))
			}
			r.cells, blanks = append(r.cells, &Value{Kind: Cell, Snippet: cell}), blanks[:0]
		}
		if more = strings.HasPrefix(s.rest, s.delimiter); more {
			s.advance(len(s.delimiter))
		} else {
			s.advance(min(1, len(s.rest)))
		}
	}
	if len(blanks) > 0 {
		r.end = blanks[0]
	}
	return r
}

func (s *splitter) cell() source.Snippet {
	s.advance(len(s.rest) - len(strings.TrimLeft(s.rest, s.padding)))
	cell := source.Snippet{Pos: s.pos, Raw: s.rest}
	text, length := s.quoted()
	if length == 0 {
		if length = strings.IndexAny(s.rest, s.delimiter+"\n"); length < 0 {
			length = len(s.rest)
		}
		text = s.rest[:length]
	}
	s.advance(length)
	cell.Text = tidy(text)
	return cell
}

func (s *splitter) endsCell(rest string) bool {
	return rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, s.delimiter)
}

// quoted reads a cell in quotes. Its length is zero if the cell is not one, though it may start with a quotation.
func (s *splitter) quoted() (text string, length int) {
	rest, ok := strings.CutPrefix(s.rest, `"`)
	if !ok {
		return "", 0
	}
	var b strings.Builder
	lines := 0
	inQuotation := false // one that was typed inside the cell without doubling its marks
	for {
		before, after, found := strings.Cut(rest, `"`)
		b.WriteString(before)
		lines += strings.Count(before, "\n")
		last, _ := utf8.DecodeLastRuneInString(before)
		switch unpadded := strings.TrimLeft(after, s.padding); {
		case !found || inQuotation && strings.Contains(before, "\n"):
			return s.badQuote()
		case inQuotation:
			inQuotation = false
		case strings.HasPrefix(after, `"`):
			after = after[1:]
		case s.endsCell(unpadded):
			return b.String(), len(s.rest) - len(unpadded)
		case lines > 0:
			return s.badQuote()
		case last == ' ' || last == '(':
			inQuotation = true
		case strings.Contains(b.String(), s.delimiter) || last == '\\':
			return s.badQuote()
		default:
			return "", 0
		}
		b.WriteByte('"')
		rest = after
	}
}

func (s *splitter) badQuote() (string, int) {
	if s.fault == nil {
		s.fault = diag.New(s.pos, diag.Syntax, "a quotation mark in this cell is out of place or never closed").
			WithHint(`put the whole cell in "quotes", and write each one inside it twice`)
	}
	return "", 0
}
