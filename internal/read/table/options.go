package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// noHeader is the Header of a spreadsheet whose first row is already data.
const noHeader = -1

// asTyped is the Decimal that rewrites no number.
const asTyped = -1

// Options settle what a data file leaves in doubt. The zero value works everything out from the file.
type Options struct {
	// Sheet is the name or number of a workbook's sheet, or the key that holds a YAML or JSON file's rows, or allLists.
	Sheet string
	// Header is the row of column names, counted from 1, or noHeader.
	Header int
	// Columns name the columns from the left, in place of the header.
	Columns   []string
	Delimiter rune
	Encoding  encoding.Encoding
	// Decimal is '.', ',' or asTyped.
	Decimal rune
	// SkipNone makes a piece of every row below the header, even a total or a comment.
	SkipNone bool
}

// OptionNames returns the keys that Set takes.
func OptionNames() []string {
	return []string{"sheet", "header", "columns", "delimiter", "encoding", "decimal", "skip"}
}

var markNames = map[string]string{"comma": ",", "semicolon": ";", "tab": "\t", `\t`: "\t", "pipe": "|", "point": "."}

// Set reads one option as a person writes it. Its errors have no position.
func (o *Options) Set(key, value string) (err error) {
	refuse := func(hint string) error {
		return diag.New(diag.Pos{}, diag.BadValue, "%s cannot be %q", key, value).WithHint("%s", hint)
	}
	mark := []rune(cmp.Or(markNames[strings.ToLower(value)], value))
	switch key {
	case "sheet":
		o.Sheet = value
	case "header":
		if strings.EqualFold(value, "none") {
			o.Header = noHeader
		} else if o.Header, err = strconv.Atoi(value); err != nil || o.Header < 1 {
			return refuse("give the number of the row that names the columns, or none")
		}
	case "columns":
		o.Columns = nil
		for name := range strings.SplitSeq(value, ",") {
			if name = strings.TrimSpace(name); name != "" && slices.Contains(o.Columns, name) {
				return refuse("name each column once")
			}
			o.Columns = append(o.Columns, name)
		}
		if strings.Join(o.Columns, "") == "" {
			return refuse("name the columns from the left, with commas between")
		}
	case "delimiter":
		if len(mark) != 1 || strings.ContainsRune("\"\n\r\x00\ufffd", mark[0]) {
			return refuse("write comma, semicolon, tab, pipe or the character itself")
		}
		o.Delimiter = mark[0]
	case "encoding":
		o.Encoding, err = source.FindEncoding(value)
	case "decimal":
		if o.Decimal = map[string]rune{".": '.', ",": ',', "none": asTyped}[string(mark)]; o.Decimal == 0 {
			return refuse("write point for 1.5, comma for 1,5, or none to leave cells as they are typed")
		}
	case "skip":
		o.SkipNone = strings.EqualFold(value, "none")
		if !o.SkipNone {
			return refuse("write none to keep totals, comments and the like as rows, or leave the setting out")
		}
	default:
		return diag.New(diag.Pos{}, diag.UnknownKey, "data has no setting %q", key).Suggest(key, OptionNames())
	}
	return err
}
