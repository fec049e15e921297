package check_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/check"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/scene"
)

const inCell, inTemplate = "c.csv:2 missing-face cards/A", "t.star:2 missing-face cards/A"

func TestAMissingFaceIsReportedWhereItWasAskedFor(t *testing.T) {
	const display = `text(row.text, font = "Michroma")`
	for _, c := range []struct{ cell, front, want, says string }{
		{"**a** and *b*", display, inCell, "Michroma has no bold or italic face"},
		{"<b>a</b>", display, inCell, "Source Sans 3 or Alegreya"},
		{"*a*", `text(row.text, font = "DejaVu Sans")`, inCell, "no italic face"},
		{"a", `box(` + display + `, bold = True)`, inTemplate, "Michroma"},
		{"a", `text("b ", text(row.text, italic = True), font = "Michroma")`, inTemplate, "Michroma"},
		{"a", `text(row.text, weight = 100)`, inTemplate, "weight 100"},
		{"**a** *b* ***c***", `text(row.text)`, "", ""},
		{"**♞** **:coin:** **$x^2$** *ℓ*", display, "", ""},
		{"a", `text(row.text, font = "Alegreya", weight = 600), text("b", weight = 900), text("c", weight = 300)`, "", ""},
		{"a", `box(text(row.text, font = "Michroma", bold = False, italic = False), bold = True, italic = True)`, "", ""},
		{"a", `table([[row.text], ["b"]], font = "Michroma")`, "", ""},
	} {
		_, faults := inspect(t, deck(c.cell, c.front), check.Options{})
		if summary(faults) != c.want || c.want != "" && !strings.Contains(faults[0].Message+faults[0].Hint, c.says) {
			t.Errorf("%q in %s gave %v", c.cell, c.front, faults)
		}
	}
}

func TestAStockTemplateAsksForNoFace(t *testing.T) {
	_, faults := inspect(t, testkit.Files{
		"game.yaml": "components:\n  cards: {product: PokerDeck, data: c.csv, front: '@std/card.star', options: {font: Michroma, title_font: Michroma}}\n" +
			"  rulebook: {product: SmallBooklet, book: b.md, options: {font: Michroma, heading_font: Michroma}}\n",
		"c.csv": "name,text,flavor,cost\nA,a,b,1\n",
		"b.md":  "# A\n\n> b\n\n{{ figure(box(height = 9), 'c') }}\n\n- d\n\nOnly\n**this**.\n",
	}, check.Options{})
	if got := summary(faults); got != "b.md:10 missing-face rulebook/page-02" {
		t.Errorf("got %v", faults)
	}
}

func TestAFamilyLacksOnlyTheFacesThatItsFilesDo(t *testing.T) {
	for _, c := range []struct{ cuts, cell, says string }{
		{"Bold", "**a** b", ""}, {"Roman Italic", "**a**", "no bold face"},
		{"Roman Italic Bold", "**a** *b*", ""}, {"Roman Italic Bold", "***a***", "no bold italic face"},
	} {
		files := deck(c.cell, `text(row.text, font = "P052")`)
		for cut := range strings.FieldsSeq(c.cuts) {
			files["fonts/"+cut+".otf"] = string(testkit.Font(t, "fonts-urw-base35", "opentype/urw-base35/P052-"+cut+".otf"))
		}
		_, faults := inspect(t, files, check.Options{})
		if (len(faults) == 0) != (c.says == "") || !strings.Contains(faults.Error(), c.says) {
			t.Errorf("%q in %s gave %v", c.cell, c.cuts, faults)
		}
	}
}

func TestCapitalsFollowTheLanguage(t *testing.T) {
	for _, c := range []struct{ language, written, want string }{
		{"en", "Straße in", "STRASSE IN"}, {"de", "Straße", "STRASSE"}, {"tr", "iksir ılık", "İKSİR ILIK"},
		{"tr_TR", "i", "İ"}, {"el", "Ζωή μάχη", "ΖΩΗ ΜΑΧΗ"}, {"Klingon!", "in", "IN"},
	} {
		files := deck(c.written, "text(row.text, caps = True)")
		files["game.yaml"] += "words: [Straße]\nlanguage: " + c.language + "\n"
		k, faults := inspect(t, files, check.Options{Thorough: c.language == "en"})
		if got := k.Components[0].Home.Pieces[0].Text(); got != c.want || len(faults) > 0 {
			t.Errorf("in %s, got %s and %v, want %s", c.language, got, faults, c.want)
		}
	}
}

// iconRows counts the lines of the first card that have an icon.
func iconRows(k *kit.Kit) int {
	var tops []scene.Length
	scene.Walk(k.Components[0].Home.Pieces[0].Face.Scene.Items, func(item scene.Item, m scene.Matrix) {
		if shape, ok := item.(*scene.Shape); ok {
			tops = append(tops, shape.Path.Transform(m).Bounds().Y)
		}
	})
	return len(slices.Compact(tops))
}

func TestTouchingIconsGetTheWidthThatTheyNeed(t *testing.T) {
	const prose = `text("Draw two cards and then discard one. " * 3)`
	for front, want := range map[string]int{
		`text("Then you pay :a::a::a:: draw", width = 75)`:           1,
		`row(text(":a:" * 9), ` + prose + `)`:                        1,
		`table([[box(text(":a:" * 9)), ` + prose + `]], header = 0)`: 1,
		`text(":a:" * 5, width = 35)`:                                2,
		`row(text(":a:" * 5), box(width = 100), width = 135)`:        2,
	} {
		files := deck("", front)
		files["icons/a.svg"] = `<svg viewBox="0 0 1 1"><path d="M0 0H1V1H0Z"/></svg>`
		if k, faults := inspect(t, files, check.Options{}); len(faults) > 0 || iconRows(k) != want {
			t.Errorf("%s has icons on %d lines, want %d: %v", front, iconRows(k), want, faults)
		}
	}
}

func TestThaiWrapsAsItsErrorSays(t *testing.T) {
	font := string(testkit.Font(t, "fonts-tlwg-loma-otf", "opentype/tlwg/Loma.otf"))
	words := slices.Repeat([]string{"ผู้เล่น", "จั่ว", "การ์ด", "สอง", "ใบ"}, 8)
	for place, game := range map[string]func(string) testkit.Files{
		"a card":  func(s string) testkit.Files { return deck(s, "text(row.text)") },
		"a row":   func(s string) testkit.Files { return deck(s, `row(text("1."), text(row.text))`) },
		"a book":  rulebook,
		"a table": func(s string) testkit.Files { return rulebook("| a |\n|---|\n| " + s + " |") },
	} {
		set := func(between string) (printed, hints string) {
			files := game(strings.Join(words, between))
			files["fonts/Loma.otf"] = font
			k, faults := inspect(t, files, check.Options{})
			for _, piece := range k.Components[0].Home.Pieces {
				printed += piece.Text()
			}
			for _, d := range faults {
				hints += d.Hint
			}
			return printed, hints
		}
		if _, hints := set(""); !strings.Contains(hints, "&#8203;") {
			t.Errorf("in %s, the hint is %q", place, hints)
		}
		if printed, hints := set("&#8203;"); hints != "" || !strings.Contains(printed, strings.Join(words, "")) {
			t.Errorf("%s prints %q, with %q", place, printed, hints)
		}
	}
}

func TestBoldThaiNeedsABoldThaiFont(t *testing.T) {
	files := deck("**ผู้เล่น**", "text(row.text)")
	files["fonts/Loma.otf"] = string(testkit.Font(t, "fonts-tlwg-loma-otf", "opentype/tlwg/Loma.otf"))
	if _, faults := inspect(t, files, check.Options{}); summary(faults) != inCell || strings.Contains(faults[0].Hint, "Alegreya") {
		t.Errorf("got %v", faults)
	}
}
