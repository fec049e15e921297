package gamecrafter_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/target/gamecrafter"
)

func TestPreflight(t *testing.T) {
	t.Parallel()
	const plain = ", front: t.star"
	for _, c := range []struct {
		component, text string
		want            diag.Code
	}{
		{"product: PokerDeck, quantity: 99" + plain, "", ""},
		{"product: PokerDeck, quantity: 100" + plain, "", diag.Quantity},
		{"product: PokerDeck, quantity: 80, data: rows.csv" + plain, "color\n" + strings.Repeat("red\n", 25), ""},
		{"product: PokerDeck, quantity: 80, data: rows.csv" + plain, "color\n" + strings.Repeat("red\n", 26), diag.Quantity},
		{"product: LargeBooklet, quantity: 6" + plain, "", diag.PageCount},
		{"product: LargeBooklet, book: book.md", bookOf(41), diag.PageCount},
		{"product: Document, quantity: 500" + plain, "", ""},
		{"product: Document, quantity: 501" + plain, "", diag.PageCount},
		{"product: SmallGameMat, back: 't.star:front'" + plain, "", diag.WrongProduct},
		{"product: CustomSmallPunchout, size: 4in" + plain, "", diag.WrongProduct},
		{"product: CustomPunchout, size: 12in" + plain, "", diag.WrongProduct},
		{"product: CustomPunchout, size: 30mm, shape: 'M0 0H30L16 15L30 30H0L14 15Z'" + plain, "", diag.CutLines},
		{"product: CustomPunchout, size: 30mm, shape: 'M0 0H30L18 15L30 30H0L12 15Z'" + plain, "", ""},
		{"product: CustomPunchout, size: 30mm x 2mm, safe: 0mm" + plain, "", diag.CutLines},
		{"product: QuadFoldMat, front: 't.star:word'", "", diag.OnFold},
		{"product: SmallBiFoldMat, orientation: landscape, front: 't.star:word'", "", diag.OnFold},
		{"product: StripMat, front: 't.star:word'", "", ""},
	} {
		_, faults := layOut(t, c.component, c.text)
		if (len(faults) == 0) != (c.want == "") || slices.ContainsFunc(faults, func(d *diag.Diagnostic) bool { return d.Code != c.want || d.Severity != diag.Error }) {
			t.Errorf("%s: %v, want %q", c.component, faults, c.want)
		}
	}
}

func TestPixelSizes(t *testing.T) {
	t.Parallel()
	lines := linesOf(t, "product: MiniDeck, front: t.star", "")
	face, back := lines[0].Members[0].Face, lines[0].Back
	chit := linesOf(t, "product: MediumCircleChit, front: t.star", "")[0].Back
	for want, data := range map[diag.Code][]byte{"": bytesOf(t, back), diag.PixelSize: bytesOf(t, chit), diag.File: []byte("no picture")} {
		faults := gamecrafter.CheckPixels(lines, fstest.MapFS{face.Path: {Data: bytesOf(t, face)}, back.Path: {Data: data}})
		if len(faults) != min(len(want), 1) || want != "" && faults[0].Code != want {
			t.Errorf("%v, want %q", faults, want)
		}
	}
}
