package compile

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/kit"
)

// openWith opens a game with some of its files replaced.
func openWith(files, changed testkit.Files) *Project {
	files = maps.Clone(files)
	maps.Copy(files, changed)
	return Open("g", files.FS(), nil)
}

func compileCard(ctx context.Context, front string) (*Project, *kit.Kit) {
	p := Open("g", testkit.Files{
		"game.yaml": "components:\n  card:\n    product: PokerDeck\n    front: t.star\n    back: t.star\n",
		"t.star":    "def back(row, piece):\n    return box()\ndef front(row, piece):\n    return " + front + "\n",
	}.FS(), nil)
	return p, p.Compile(ctx, Options{})
}

func TestAnOverflowingFaceDoesNotMarkItsBack(t *testing.T) {
	_, k := compileCard(t.Context(), `text("word " * 999)`)
	if piece := k.Components[0].Home.Pieces[0]; !piece.Face.Overflows || piece.Back.Overflows {
		t.Errorf("the face overflows: %v; the back: %v", piece.Face.Overflows, piece.Back.Overflows)
	}
}

func templateCall(t *rapid.T, depth int) string {
	pick := func(choices string) string { return rapid.SampledFrom(strings.Fields(choices)).Draw(t, "choice") }
	const values = `0 1 2 -1 0.5 90 999 None True "" "red" "star" "circle" "**a**:sun:" "a\\n" "center" "baseline" [] [[]] [1,2] [[1,2],[3,4]] {}`
	var args []string
	for range rapid.IntRange(0, 3).Draw(t, "arguments") {
		if depth > 0 && rapid.Bool().Draw(t, "nested") {
			args = append(args, templateCall(t, depth-1))
		} else {
			args = append(args, pick(values))
		}
	}
	if rapid.Bool().Draw(t, "option") {
		args = append(args, pick("width height grow span gap padding columns view size min_size max_lines fill rotate align valign radius")+"="+pick(values))
	}
	return fmt.Sprintf("%s(%s)", pick("row column stack box text grid table shape icon qr canvas at group path circle spacer hatch linear"), strings.Join(args, ","))
}

func TestAnyTemplateGivesAPieceOrAPlacedFault(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		for range 10 {
			front := templateCall(t, 2)
			p, k := compileCard(t.Context(), front)
			if len(p.Faults) == 0 && len(k.Components[0].Home.Pieces) != 1 {
				t.Fatalf("%s gave neither a piece nor a fault", front)
			}
			for _, d := range p.Faults {
				if d.File != "t.star" || d.Line == 0 {
					t.Fatalf("%s gave a fault with no place: %v", front, d)
				}
			}
		}
	})
}
