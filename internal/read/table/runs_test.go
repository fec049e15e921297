package table

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/read/source"
)

// marked writes a cell's emphasis into its text, as in "m<^>2</>".
func marked(cell *Value) string {
	text := cell.Text
	for _, e := range slices.Backward(cell.Emphasis) {
		tag := ""
		for i, isOn := range []bool{e.Bold, e.Italic, e.Raised, e.Lowered} {
			if isOn {
				tag += "bi^_"[i : i+1]
			}
		}
		text = text[:e.From] + "<" + tag + ">" + text[e.From:e.To] + "</>" + text[e.To:]
	}
	return text
}

func TestStruckOutWordsLeaveNoHole(t *testing.T) {
	for written, want := range map[string]string{
		"Deal ~1~2": "Deal 2", "Deal ~1~ 2": "Deal 2", "Deal~ 1 ~2": "Deal 2", "Deal ~1~ ~2~ 3": "Deal 3",
		"~Old.~ New.": "New.", "Draw ~two~.": "Draw.", "Pay ~1~.5": "Pay .5", "(~old~ new)": "(new)",
		"a\n~b~\nc": "a\nc", "a ~b~\n\nc": "a\n\nc", "a~ ~b": "a b", "un~der~done": "undone", "~all of it~ ": "all of it",
	} {
		var runs []run
		for i, text := range strings.Split(written, "~") {
			runs = append(runs, run{text, struck * look(i%2)})
		}
		if got := joinRuns(runs).text; got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}

func TestEmphasisIsFoundInTheTidyText(t *testing.T) {
	rich := joinRuns([]run{{" \u200b", bold}, {"Cafe", 0}, {"\u0301\r", bold}, {"\nau ", bold}, {" ", 0}, {"lait ", bold}, {"2 ", raised}})
	if got, want := marked(&Value{Snippet: source.Snippet{Text: rich.text}, Emphasis: rich.emphasis}), "Café\n<b>au  lait</> <^>2</>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Each look has a letter of its own, so the text itself says where the emphasis belongs.
func TestEmphasisCoversItsOwnLetters(t *testing.T) {
	letters := map[look]string{0: "p", bold: "e\u0301", italic: "ß", raised: "2", struck: "x"}
	testkit.Property(t, func(t *rapid.T) {
		space := rapid.SampledFrom([]string{"", "", " ", "\r\n", "\u00a0", "\u2000"})
		looks := append(rapid.SliceOf(rapid.SampledFrom([]look{0, bold, italic, raised, struck})).Draw(t, "looks"), 0)
		var runs []run
		for _, l := range looks {
			runs = append(runs, run{space.Draw(t, "before") + letters[l] + space.Draw(t, "after"), l})
		}
		rich := joinRuns(runs)
		plain := rich.text
		for _, e := range slices.Backward(rich.emphasis) {
			want := map[[3]bool]string{{true}: "é", {1: true}: "ß", {2: true}: "2"}[[3]bool{e.Bold, e.Italic, e.Raised}]
			stretch := plain[e.From:e.To]
			if !utf8.ValidString(stretch) || stretch != tidy(stretch) || tidy(strings.ReplaceAll(stretch, want, "")) != "" {
				t.Fatalf("%+v covers %q", e, stretch)
			}
			plain = plain[:e.From] + plain[e.To:]
		}
		if tidy(strings.ReplaceAll(plain, "p", "")) != "" || slices.Contains(looks, struck) != (rich.leftOut != nil) {
			t.Fatalf("%q has no emphasis, and %q is left out", plain, rich.leftOut)
		}
	})
}
