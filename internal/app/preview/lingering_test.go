package preview

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/target/home"
)

func TestAnUnchangedCardKeepsItsSlowerWarningsAndIsNotSentAgain(t *testing.T) {
	t.Parallel()
	files := testkit.Files{
		"game.yaml": "components:\n  cards: {product: PokerDeck, data: cards.csv, front: card.star}\n",
		"card.star": "def front(row, piece):\n    return column(row.text, text(row.name, size = row.size), padding = piece.safe + 2)\n",
		"cards.csv": "name,size,text\nA,3,Draw the the card.\nB,10,Take the the card.\n",
	}
	g, view := opened(t, files), &gameView{}
	show := func(thorough bool) (found []string) {
		k := build.Check(t.Context(), g, build.Options{Printer: home.DefaultPrinter(), Thorough: thorough})
		view = newView(g, k, nil, view)
		for _, f := range view.Findings {
			found = append(found, f.Key+" "+string(f.Code))
		}
		return slices.Sorted(slices.Values(found))
	}
	if got, want := show(true), []string{"cards/A doubled-word", "cards/A small-type", "cards/B doubled-word"}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	if err := os.WriteFile(filepath.Join(g.Dir, "cards.csv"), []byte("name,size,text\nA,3,Draw the the card.\nB,10,Take the card.\n"), 0o666); err != nil || !g.Refresh() {
		t.Fatal("the game was not refreshed", err)
	}
	before := view
	if got, want := show(false), []string{"cards/A doubled-word", "cards/A small-type"}; !slices.Equal(got, want) {
		t.Errorf("after a save, got %q, want %q", got, want)
	}
	if sent := newUpdate(before, view).Components[0].Home.Pieces.Middle; len(sent) != 1 || sent[0].Name != "B" {
		t.Errorf("the page is sent %v, want only B", sent)
	}
}
