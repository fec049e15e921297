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
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// A lenient game's cells were not written for pnp. What cannot be understood in them is printed as typed.

func (c *call) standIn(pos diag.Pos, format string, args ...any) *diag.Diagnostic {
	trace, warning := interp.TraceOf(c.thread), diag.New(pos, diag.StandIn, format, args...)
	trace.Faults = append(trace.Faults, warning)
	return warning
}

// accidents are what Markdown would swallow: an escape, which is kept; an :icon:; a sum such as 2*3; and signs.
var accidents = regexp.MustCompile(`\\.|:[a-z][a-z0-9_-]*:|\d ?\*\d|\d?%n|[$~^]`)

// forgiving leaves a template's own words alone.
func (c *call) forgiving(s markup.Source) markup.Source {
	origin := c.cellBehind(s.Text)
	if origin.Label == "" {
		return s
	}
	if mended := c.forgiven(s.Text, origin.Pos); mended != s.Text {
		s.Text, s.Origin = mended, func(offset int) (*scene.Origin, int) { return origin, max(len(mended), offset+1) }
	}
	return s
}

// forgiven escapes the Markdown that a cell is unlikely to have meant, and names the symbols that no font has.
func (c *call) forgiven(typed string, pos diag.Pos) string {
	escaped := accidents.ReplaceAllStringFunc(typed, func(match string) string {
		switch {
		case match == "%n": // Squib's line break
			return `\n`
		case match[0] == '\\' || strings.HasSuffix(match, "%n"):
			return match
		case match[0] == ':':
			_, err := c.findIcon(strings.Trim(match, ":"))
			if err == nil {
				return match
			}
			c.standIn(pos, "%s is not an icon, and is printed as typed", match).Hint = hintOf(err)
			return strings.ReplaceAll(match, ":", `\:`)
		case len(match) > 1:
			return strings.ReplaceAll(match, "*", `\*`)
		}
		return `\` + match
	})
	var b strings.Builder
	for _, r := range escaped {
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
