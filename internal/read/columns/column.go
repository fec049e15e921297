package columns

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pnp/pnp/internal/read/table"
)

// column is a heading, and the cells under it that are not blank.
type column struct {
	name   string
	values []string
}

// columnsOf leaves out the columns that are blank throughout.
func columnsOf(rows []*table.Value) []*column {
	var columns []*column
	named := map[string]*column{}
	for _, row := range rows {
		for _, f := range row.Fields {
			if named[f.Key] == nil {
				named[f.Key] = &column{name: f.Key}
				columns = append(columns, named[f.Key])
			}
			if c := named[f.Key]; f.Value.Text != "" || len(f.Value.Items)+len(f.Value.Fields) > 0 {
				c.values = append(c.values, f.Value.Text)
			}
		}
	}
	return slices.DeleteFunc(columns, func(c *column) bool { return len(c.values) == 0 })
}

// words are those of the heading, in lower case and without accents.
func (c *column) words() []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(c.name))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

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

// letters counts the characters of all the cells.
func (c *column) letters() int { return utf8.RuneCountInString(strings.Join(c.values, "")) }

func (c *column) meanLength() int { return c.letters() / len(c.values) }

func hasWords(value string) bool { return strings.ContainsFunc(value, unicode.IsLetter) }

func quotedNames(columns []*column) []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = strconv.Quote(c.name)
	}
	return names
}
