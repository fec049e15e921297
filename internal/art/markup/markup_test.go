package markup

import (
	"strings"
	"testing"

	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

func describe(span text.Span) string {
	switch style := span.Style; {
	case span.Object != nil:
		return "<icon>"
	case style.Weight == text.Bold:
		return "<bold " + span.Text + ">"
	case style.Italic:
		return "<italic " + span.Text + ">"
	case style.Family == text.CodeFamily:
		return "<code " + span.Text + ">"
	case style.Rise > 0:
		return "<super " + span.Text + ">"
	case style.Rise < 0:
		return "<sub " + span.Text + ">"
	}
	return span.Text
}

func TestSpans(t *testing.T) {
	for markdown, want := range map[string]string{
		"a **b** *c*": "a <bold b> <italic c>", "`'a' *b*`": "<code 'a' *b*>", "H~2~O m^2^": "H<sub 2>O m<super 2>",
		"~5 to ~6": "~5 to ~6", "2:energy:": "2<icon>", "at 10:30:15": "at 10:30:15", `\:energy: \*`: ":energy: *",
		`"Don't"`: "“Don’t”", "1. a\n# b": "1. a\n# b", `a\nb`: "a\nb", "a\n\nb": "a\n\nb", "<foe>&times;": "<foe>×", "2 * 3 * 4": "2 * 3 * 4",
		"<b>a</b> <I>b</I>": "<bold a> <italic b>", "<strong>a</strong><em>b</em>": "<bold a><italic b>", "a<br>b<br />c": "a\nb\nc", "a<br>\nb": "a\nb",
		"H<sub>2</sub>O m<sup>2</sup>": "H<sub 2>O m<super 2>", "a</b> < b": "a < b", "`<b>`": "<code <b>>", `\<b>`: "<b>", "<b>a\n\nb</b>c": "<bold a>\n\n<bold b>c",
	} {
		origin := &scene.Origin{}
		spans, err := Source{
			Text:   markdown,
			Origin: func(int) (*scene.Origin, int) { return origin, len(markdown) },
			Icon:   func(string) (*text.Object, error) { return &text.Object{}, nil },
		}.Spans()
		var got strings.Builder
		for _, span := range spans {
			got.WriteString(describe(span))
		}
		if err != nil || got.String() != want {
			t.Errorf("%q gives %q (%v), want %q", markdown, &got, err, want)
		}
	}
}
