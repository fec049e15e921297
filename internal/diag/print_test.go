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
