package diag

import (
	"strings"
	"testing"
)

func TestRenderNamesThePieceUnlessTheMessageDoes(t *testing.T) {
	for _, c := range []struct {
		code           Code
		piece, message string
		shown          bool
	}{
		{Overflow, "cards/Spark", `"text" of Spark is too long`, true}, {Overflow, "cards/Spark", "Spark of cards is too long", false},
		{Overflow, "rulebook", "this is too tall", true}, {Overflow, "", "this is too tall", false},
		{Contrast, "cards/Spark", `"text" of Spark is faint`, false}, {Contrast, "cards/A", `"Attack" is faint`, true},
	} {
		d := New(Pos{"c.csv", 2, 3}, c.code, "%s", c.message)
		d.Piece = c.piece
		first, rest, _ := strings.Cut(d.Render(false), "\n")
		if first != d.Error() || (rest == "  on: "+c.piece+"\n") != c.shown {
			t.Errorf("%s gave %q", c.piece, d.Render(false))
		}
	}
}

func TestAnExcerptIsCutRoundItsCaret(t *testing.T) {
	long := strings.Repeat("é", 50) + "X" + strings.Repeat("€", 70)
	for _, c := range []struct {
		line  string
		col   int
		shown string
		caret int
	}{
		{"a\tX", 3, "a X", 2}, {"ab", 9, "ab", 2},
		{long, 51, "…" + strings.Repeat("é", 40) + "X" + strings.Repeat("€", 59) + "…", 41},
		{long, 1, strings.Repeat("é", 50) + "X" + strings.Repeat("€", 9) + "…", 0},
	} {
		d := New(Pos{"c.csv", 2, c.col}, Syntax, "wrong")
		d.Excerpt = c.line
		if want := "  2 │ " + c.shown + "\n    │ " + strings.Repeat(" ", c.caret) + "^\n"; !strings.HasSuffix(d.Render(false), want) {
			t.Errorf("got\n%swant it to end\n%s", d.Render(false), want)
		}
	}
}
