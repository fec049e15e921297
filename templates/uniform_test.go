package templates_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/scene"
)

func deckOf(t *testing.T, style, options, csv string) []*kit.Piece {
	t.Helper()
	p := compile.Open("g", testkit.Files{
		"game.yaml": fmt.Sprintf("components:\n  c: {product: PokerDeck, data: c.csv, front: '@std/card.star:%s', options: {%s}}\n", style, options),
		"c.csv":     csv,
	}.FS(), nil)
	k := p.Compile(t.Context(), compile.Options{})
	if err := p.Faults.Err(); err != nil {
		t.Fatal(err)
	}
	return k.Components[0].Home.Pieces
}

// setting gives the size and place of the first words that start with a prefix.
func setting(p *kit.Piece, prefix string) (found string) {
	scene.Walk(p.Face.Scene.Items, func(item scene.Item, m scene.Matrix) {
		if run, ok := item.(*scene.Text); ok && found == "" && strings.HasPrefix(run.Text, prefix) {
			at := m.Apply(run.Glyphs[0].At)
			found = fmt.Sprintf("%.1f pt at %.1f, %.1f", run.Size, at.X, at.Y)
		}
	})
	return found
}

func TestAUniformDeckSetsLikeThingsAlike(t *testing.T) {
	csv := "name,type,cost,icon,text,attack,health\n" +
		"Name,Ally,1,sword,Draw.,1,7\n" +
		"Name of some length,Ally,,,Draw " + strings.Repeat("and play ", 20) + ",,7\n"
	for _, style := range []string{"front", "full_art", "text_only"} {
		for _, uniform := range []bool{true, false} {
			cards := deckOf(t, style, fmt.Sprint("fields: [attack, health], uniform: ", uniform), csv)
			alike := true
			for _, prefix := range []string{"Ally", "Draw", "7"} {
				alike = alike && setting(cards[0], prefix) != "" && setting(cards[0], prefix) == setting(cards[1], prefix)
			}
			short, _, _ := strings.Cut(setting(cards[0], "Name"), " at")
			long, _, _ := strings.Cut(setting(cards[1], "Name"), " at")
			if alike != uniform || (short == long) != uniform {
				t.Errorf("%s, uniform %t: the texts are alike: %t; the names are %s and %s", style, uniform, alike, short, long)
			}
		}
	}
}

func TestACrowdedCardLeavesItsUniformDeck(t *testing.T) {
	csv := "name,icon,text\n" + strings.Repeat("Ace,sword,Draw.\n", 10) + "Saga,," + strings.Repeat("It goes on and on. ", 70)
	together, apart := deckOf(t, "front", "uniform: true", csv), deckOf(t, "front", "", csv)
	if together[10].Look() != apart[10].Look() {
		t.Error("the crowded card is not laid out by itself")
	}
}

func TestLinesRunOnOnlyWithinASentence(t *testing.T) {
	const csv = "name,a,b,c,d\nAce,Go.,If you,\"can,\",Rest\nTwo,+1 Card,,+1 Buy,Gain 1\n"
	for i, want := range []int{2, 3} {
		baselines := map[scene.Length]bool{}
		scene.Walk(deckOf(t, "text_only", "columns: {name: '', text: [[a, b, c, d]]}", csv)[i].Face.Scene.Items, func(item scene.Item, m scene.Matrix) {
			if run, ok := item.(*scene.Text); ok && len(run.Glyphs) > 0 {
				baselines[m.Apply(run.Glyphs[0].At).Y] = true
			}
		})
		if len(baselines) != want {
			t.Errorf("card %d has %d lines, not %d", i+1, len(baselines), want)
		}
	}
}
