package compile

import (
	"slices"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
)

const guardedGame = `numbers: computed
terms: [W01, Week 1, Three Rivers]
components:
  card: {product: PokerDeck, data: c.csv, front: t.star}
  book: {product: LargeBooklet, book: b.md}
`

// guardErrors compiles a game with some of its files replaced.
func guardErrors(t *testing.T, changed testkit.Files) string {
	t.Helper()
	files := testkit.Files{
		"game.yaml": guardedGame, "rules.star": "GC = 4\n", "b.md": "Play.\n", "c.csv": "name,text\nAce,Play.\n",
		"t.star": "def front(row, piece):\n    return text(row.text)\n",
	}
	p := openWith(files, changed)
	p.Compile(t.Context(), Options{})
	return testkit.Faults(slices.DeleteFunc(p.Faults, func(d *diag.Diagnostic) bool { return d.Severity != diag.Error }).Err())
}

func TestTypedNumbersInABook(t *testing.T) {
	for markdown, want := range map[string]string{
		"Hello.\n\nYou start with 4 GC": "b.md:3:16 typed-number", "é **Two** cards": "b.md:1:5 typed-number",
		"{{ GC }} or 5": "b.md:1:13 typed-number", "Take {{ 2 + 2 }}": "b.md:1:6 constant-hole",
		"# The 4 steps": "b.md:1:7 typed-number", "- a\n  - take 3": "b.md:2:10 typed-number", "> [!TIP] Go\n> 3 times": "b.md:2:3 typed-number",
		"| a |\n|---|\n| 7 |": "b.md:3:3 typed-number", "$x = 2y$": "b.md:1:6 typed-number", "```\ntake 3\n```": "b.md:2:6 typed-number",
		"Week 12": "b.md:1:6 typed-number",

		"You start with {{ GC }} GC, or {{ words(GC * 2) }}.": "", "W01 of week\n1 at Three Rivers": "", "1. a\n2. b": "", "# 2.1 Setup": "",
		"In {{ not_a_rule(1969) }}": "", "One often has tension.": "", "H~2~O, m/s^2^, $v_0^2$ &#215;": "", "<!-- 4 GC -->": "",
		"# A {#a1}\n\n[here](#a1) [site](https://example.com/2)": "",
	} {
		if got := guardErrors(t, testkit.Files{"b.md": markdown}); got != want {
			t.Errorf("%q gives %q, want %q", markdown, got, want)
		}
	}
}

func TestTypedNumbersInData(t *testing.T) {
	for cell, want := range map[string]string{
		"Draw 2 cards.": "c.csv:2:10 typed-number", "Draw three.": "c.csv:2:10 typed-number", "Draw {{ 2 }}.": "c.csv:2:10 constant-hole",
		"Draw {{ GC }}.": "", "3": "", "1d8+2": "", "3 kg": "", "Go to W01.": "", "Since {{ not_a_rule(1969) }}.": "",
	} {
		if got := guardErrors(t, testkit.Files{"c.csv": "name,text,note\nAce," + cell + ",Unprinted in 2 ways\n"}); got != want {
			t.Errorf("%q gives %q, want %q", cell, got, want)
		}
	}
}

func TestTypedNumbersInATemplate(t *testing.T) {
	for code, want := range map[string]string{
		`text("Draw 2 cards")`: "t.star:3:23 typed-number", `column("Draw " + "two")`: "t.star:3:30 typed-number", `text(3)`: "t.star:3:17 typed-number",
		`text("Draw " + str(CELLS))`: "t.star:3:31 typed-number", `text("%d cards" % 3)`: "t.star:3:17 typed-number",
		`text("Draw {{ CELLS }}")`: "t.star:3:26 typed-number", `text(words(2))`: "t.star:3:23 typed-number",

		`column(text(GC - 2), words(2) and None)`: "", `text({str(0): GC - 4}[str(0)])`: "", `text(GC - 4 if row.name != str(0) else "")`: "",

		`text(GC, color = "#123456", size = 12, width = "30mm", font = "Source Sans 3")`: "", `text("Draw {{ GC - 1 }}", font = "Source Sans 3")`: "",
		`stack(path("M0 0 L4 4"), text(GC))`: "", `stack(path("M0 {{ CELLS }} L4 4"), text(GC - 1))`: "", `text({"4": GC}["4"])`: "",
		`grid(GC - 3, columns = ["1fr", "2fr"])`: "", `column([text(n + 1) for n in range(GC)])`: "", `text(piece.number)`: "",
		`text("%d cards" % GC)`: "", `text(not_a_rule("1969"))`: "", `text(dice("1d6") + GC)`: "",
	} {
		if got := guardErrors(t, testkit.Files{"t.star": "CELLS = 3\ndef front(row, piece):\n    return " + code + "\n"}); got != want {
			t.Errorf("%s gives %q, want %q", code, got, want)
		}
	}
}

func TestNumbersMayBeTypedUnlessTheGameSaysOtherwise(t *testing.T) {
	if got := guardErrors(t, testkit.Files{"game.yaml": "components:\n  book: {size: a4, book: b.md}\n", "b.md": "Take 4, or {{ 2 }}."}); got != "" {
		t.Error(got)
	}
}
