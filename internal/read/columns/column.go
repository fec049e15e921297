package columns

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/table"
)

// column is a heading, and the cells under it that are not blank.
type column struct {
	name string
	heading
	pos    diag.Pos
	values []string
	// inSeries says that it is one of several with a number each, such as "Option 1" and "Option 2".
	inSeries bool
}

func columnsOf(rows []*table.Value) []*column {
	var columns []*column
	named := map[string]*column{}
	for _, row := range rows {
		for _, f := range row.Fields {
			c := named[f.Key]
			if c == nil {
				c = &column{name: f.Key, heading: headingOf(f.Key)}
				named[f.Key], columns = c, append(columns, c)
			}
			if c.pos.File == "" { // a row that leaves a key out has no place for it
				c.pos = f.KeyPos
			}
			if f.Value.Text != "" || len(f.Value.Items)+len(f.Value.Fields) > 0 {
				c.values = append(c.values, f.Value.Text)
			}
		}
	}
	markSeries(columns)
	return columns
}

func (c *column) isBlank() bool { return len(c.values) == 0 }

// mostly reports whether at least half of the cells pass a test.
func (c *column) mostly(test func(string) bool) bool {
	passed := 0
	for _, value := range c.values {
		if test(value) {
			passed++
		}
	}
	return 2*passed >= len(c.values)
}

// distinct returns each value once, in order of appearance.
func (c *column) distinct() []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(c.values), func(value string) bool {
		repeated := seen[value]
		seen[value] = true
		return repeated
	})
}

// repeats reports whether the usual value is in two rows or more.
func (c *column) repeats() bool { return 2*len(c.distinct()) <= len(c.values) }

// isSerial reports whether the cells are whole numbers that rise from row to row, for longer than by chance.
func (c *column) isSerial() bool {
	const fewest = 4
	last := -1
	for _, value := range c.values {
		n, err := strconv.Atoi(value)
		if err != nil || n <= last {
			return false
		}
		last = n
	}
	return len(c.values) >= fewest
}

// letters counts the characters of all the cells.
func (c *column) letters() int { return utf8.RuneCountInString(strings.Join(c.values, "")) }

func (c *column) meanLength() int { return c.letters() / max(len(c.values), 1) }

// label is the heading as a card prints it: without the colon of a Ruby symbol, and with camelCase parted.
func (c *column) label() string {
	label := strings.TrimPrefix(c.name, ":")
	if camelCase.MatchString(label) {
		return strings.ToLower(camelHump.ReplaceAllString(label, "$1 $2"))
	}
	return label
}

var (
	camelCase   = regexp.MustCompile(`^\p{Ll}{2,}(\p{Lu}\p{Ll}+)+$`)
	isCount     = regexp.MustCompile(`^\d{1,3}([.,]0{1,2})?$`).MatchString
	isPicture   = regexp.MustCompile(`(?i)\.(png|jpe?g|webp|svg)(\?\S*)?$`).MatchString
	isHexColor  = regexp.MustCompile(`^#([[:xdigit:]]{6}|[[:xdigit:]]{8})$`).MatchString
	isWebLink   = regexp.MustCompile(`^https?://\S+$`).MatchString
	isShorthand = regexp.MustCompile(`^[\p{Ll}\d_./:-]+$`).MatchString
)

func hasWords(value string) bool { return strings.ContainsFunc(value, unicode.IsLetter) }

func hasDigits(value string) bool { return strings.ContainsAny(value, "0123456789") }

func isColor(value string) bool {
	_, err := color.Parse(value)
	return err == nil
}

func isSVG(value string) bool { return strings.HasSuffix(strings.ToLower(value), ".svg") }

func quotedNames(columns []*column) []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = strconv.Quote(c.name)
	}
	return names
}
