package text_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// wrap sets spans at 10 pt.
func wrap(t rapid.TB, width scene.Length, spans ...text.Span) []text.Line {
	t.Helper()
	p, err := text.NewLibrary().Shape(text.Style{}, spans)
	if err != nil {
		t.Fatal(err)
	}
	return p.Wrap(10, width, 1.25)
}

func line(t *testing.T, words string) text.Line {
	t.Helper()
	return wrap(t, 1000, text.Span{Text: words, Style: text.Style{Family: "Alegreya"}})[0]
}

func TestKerning(t *testing.T) {
	if kerned, loose := line(t, "AV").Width, line(t, "A").Width+line(t, "V").Width; kerned > loose-0.1 {
		t.Errorf("AV is %g wide, and its letters %g", kerned, loose)
	}
}

func TestLigaturesKeepTheirText(t *testing.T) {
	run := wrap(t, 100, text.Span{Text: "fi", Style: text.Style{Family: "DejaVu Sans"}})[0].Draw(scene.Point{})[0].(*scene.Text)
	if len(run.Glyphs) != 1 || run.Glyphs[0].Text != "fi" {
		t.Errorf("got %+v, want one glyph for fi", run.Glyphs)
	}
}

func TestFallbackIsOnlyForWhatAFontLacks(t *testing.T) {
	var fonts []string
	for _, item := range line(t, "a♞b").Draw(scene.Point{}) {
		fonts = append(fonts, item.(*scene.Text).Font.Name)
	}
	if got, want := strings.Join(fonts, " "), "Alegreya-Regular DejaVuSans Alegreya-Regular"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBreaks(t *testing.T) {
	for words, want := range map[string]string{
		"one two": "one|two", "well-known": "well-|known", "5\u00a0kg": "5\u00a0kg", "9 m/s": "9|m/s", "3–6": "3–6", "a\nb": "a|b",
	} {
		var lines []string
		for _, l := range wrap(t, 1, text.Span{Text: words}) {
			lines = append(lines, l.Text())
		}
		if got := strings.Join(lines, "|"); strings.ReplaceAll(got, "\u00a0", " ") != strings.ReplaceAll(want, "\u00a0", " ") {
			t.Errorf("%q breaks as %q, want %q", words, got, want)
		}
	}
}

func TestAnIconSitsOnTheBaseline(t *testing.T) {
	var at scene.Point
	icon := &text.Object{Width: 1, Ascent: 2, Draw: func(p scene.Point, _ scene.Length, _ scene.Color) []scene.Item {
		at = p
		return nil
	}}
	glyph := wrap(t, 100, text.Span{Object: icon}, text.Span{Text: "x"})[0].Draw(scene.Point{})[0].(*scene.Text).Glyphs[0]
	if at != (scene.Point{Y: 20}) || math.Abs(float64(glyph.At.X-10))+math.Abs(float64(glyph.At.Y-20)) > 1e-9 {
		t.Errorf("the icon is at %v and the letter at %v, want (0, 20) and (10, 20)", at, glyph.At)
	}
}

// iconLines wraps text in which each @ is an icon 10 pt wide.
func iconLines(t rapid.TB, words string, width scene.Length) []string {
	icon := &text.Object{Name: "@", Width: 1, Draw: func(scene.Point, scene.Length, scene.Color) []scene.Item { return nil }}
	var spans []text.Span
	for i, part := range strings.Split(words, "@") {
		if i > 0 {
			spans = append(spans, text.Span{Object: icon})
		}
		spans = append(spans, text.Span{Text: part})
	}
	var lines []string
	for _, l := range wrap(t, width, spans...) {
		lines = append(lines, (&scene.Scene{Items: l.Draw(scene.Point{})}).PlainText())
	}
	return lines
}

func TestTouchingIconsBreakOnlyWhenNoLineCouldHoldThem(t *testing.T) {
	for words, want := range map[string]string{
		"pay @@@: go": "pay|@@@:|go", "pay (@@@)": "pay|(@@@)", "pay @@–@": "pay|@@–@", "pay @ @ @": "pay @ @|@",
		"pay @@@@@@@": "pay @@|@@@@|@", "pay @@\u200b@": "pay @@|@",
	} {
		if got := strings.Join(iconLines(t, words, 42), "|"); got != want {
			t.Errorf("%q breaks as %q, want %q", words, got, want)
		}
	}
	testkit.Property(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[a-z]{1,5}|\(?@{1,4}[,.:)]?`), 1, 20).Draw(t, "words")
		lines := iconLines(t, strings.Join(words, " "), scene.Length(rapid.IntRange(50, 150).Draw(t, "width")))
		if strings.Join(lines, " ") != strings.Join(words, " ") {
			t.Fatalf("the lines hold %q", lines)
		}
	})
}

func TestTheLanguageChoosesLocalLetterForms(t *testing.T) {
	usual := firstRun(t, text.NewLibrary(), text.Style{}, "б").Glyphs[0].ID
	for tag, local := range map[string]bool{"en-GB": false, "ru": false, "sr": true, "not a tag": false} {
		l := text.NewLibrary()
		l.SetLanguage(tag)
		if got := firstRun(t, l, text.Style{}, "б").Glyphs[0].ID; (got != usual) != local {
			t.Errorf("in %s, б is glyph %d, and usually %d", tag, got, usual)
		}
	}
}

func TestWrappingKeepsAllTextWithinTheWidth(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching("[a-zAVWé0-9]{1,6}[-,.]?"), 1, 40).Draw(t, "words")
		width := scene.Length(rapid.IntRange(70, 300).Draw(t, "width"))
		var kept []string
		for _, l := range wrap(t, width, text.Span{Text: strings.Join(words, " ")}) {
			if kept = append(kept, strings.Fields(l.Text())...); l.Width > width+1e-3 {
				t.Fatalf("%q is %g wide", l.Text(), l.Width)
			}
		}
		if strings.Join(kept, " ") != strings.Join(words, " ") {
			t.Fatalf("the lines hold %q", kept)
		}
	})
}
