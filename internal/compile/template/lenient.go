package template

import (
	"regexp"
	"strings"
	"unicode"

	"go.starlark.net/starlark"
	"golang.org/x/text/unicode/runenames"

	"github.com/pnp/pnp/internal/art/markup"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/text"
)

// A lenient game's cells were not written for pnp. What cannot be understood in them is printed as typed.

func (c *call) standIn(pos diag.Pos, format string, args ...any) *diag.Diagnostic {
	trace, warning := interp.TraceOf(c.thread), diag.New(pos, diag.StandIn, format, args...)
	trace.Faults = append(trace.Faults, warning)
	return warning
}

// forgiving leaves a template's own words alone.
func (c *call) forgiving(s markup.Source) markup.Source {
	cell := interp.CellOf(s.Text)
	if cell == nil {
		return s
	}
	s.Foreign = func(plain string) string { return c.withSymbolsNamed(withSquibBreaks(plain), cell.Pos) }
	s.Icon = func(name string) (*text.Object, error) {
		icon, err := c.inlineIcon(name)
		if err != nil {
			c.standIn(cell.Pos, ":%s: is not an icon, and is printed as typed", name).Hint = hintOf(err)
		}
		return icon, nil
	}
	return s
}

// squibBreak is how Squib's users start a new line. After a digit, it is a percentage.
var squibBreak = regexp.MustCompile(`\d?%n`)

func withSquibBreaks(plain string) string {
	if !strings.Contains(plain, "%n") {
		return plain
	}
	return squibBreak.ReplaceAllStringFunc(plain, func(match string) string {
		if match == "%n" {
			return "\n"
		}
		return match
	})
}

// withSymbolsNamed spells out the symbols that no font has.
func (c *call) withSymbolsNamed(plain string, pos diag.Pos) string {
	var b strings.Builder
	for _, r := range plain {
		if r <= unicode.MaxASCII || !unicode.In(r, unicode.Symbol, unicode.Me, unicode.No, unicode.Punct) || c.canPrint(r) {
			b.WriteRune(r)
			continue
		}
		name := "[" + jargon.Replace(strings.ToLower(runenames.Name(r))) + "]"
		c.standIn(pos, "no font has %q, so it is printed as %s", string(r), name).Hint = "write an icon such as :flame: in its place, or put a font that has it in fonts/"
		b.WriteString(name)
	}
	return b.String()
}

// jargon is the part of a symbol's name in Unicode that tells a player nothing.
var jargon = strings.NewReplacer("combining enclosing ", "", "regional indicator symbol letter ", "flag ", "emoji modifier fitzpatrick type-", "skin tone ")

func (c *call) canPrint(r rune) bool {
	_, err := c.Fonts.Shape(text.Style{}, []text.Span{{Text: string(r)}})
	return err == nil
}

func hintOf(err error) string {
	var faults diag.List
	faults.Add(err, diag.Pos{})
	return faults[0].Hint
}

// iconName stands a name in for an icon that is not there.
func (c *call) iconName(name string, cause error) (starlark.Value, error) {
	const size, smallest = 10, 6
	c.standIn(c.cellBehind(name).Pos, "there is no icon %q, so its name is printed", name).Hint = hintOf(cause)
	spans, err := c.markdown(starlark.String(name))
	b := c.frame(box.Text{Spans: spans, Align: box.Center})
	b.Type.Size, b.Type.MinSize = size, smallest
	return BoxValue(b), err
}
