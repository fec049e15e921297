package preview

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/read/columns"
	"github.com/pnp/pnp/internal/target/home"
)

func opened(t *testing.T, files testkit.Files) *workspace.Game {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	games, err := workspace.Open([]string{dir}, nil, columns.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(games.Close)
	return games[0]
}

func viewAfter(t *testing.T, last *gameView, files testkit.Files) *gameView {
	t.Helper()
	g := opened(t, files)
	k := build.Check(t.Context(), g, build.Options{Targets: build.DefaultTargets, Printer: home.DefaultPrinter()})
	return newView(g, k, nil, last)
}

func TestOnlyWhatAnErrorLostIsKeptAsOld(t *testing.T) {
	t.Parallel()
	const cards = "components:\n  cards: {product: PokerDeck, data: cards.csv, front: card.star}\n"
	good := testkit.Files{
		"game.yaml": cards + "  aid: {product: PokerDeck, data: aid.csv, front: card.star}\n",
		"card.star": "def front(row, piece):\n    return column(row.name, row.text, padding = piece.safe)\n",
		"cards.csv": "name,text\nA,x\nB,x\nC,x\n",
		"aid.csv":   "name,text\nAid,x\n",
	}
	last := viewAfter(t, &gameView{}, good)
	for name, c := range map[string]struct {
		saved testkit.Files
		want  string
	}{
		"a broken cell":            {testkit.Files{"cards.csv": "name,text\nA,x\nB,{{ NO }}\nC,x\n"}, "A (B) C Aid"},
		"a broken name":            {testkit.Files{"cards.csv": "name,text\nA,x\n{{ NO }},x\nC,x\n"}, "A (B) C Aid"},
		"a row deleted above it":   {testkit.Files{"cards.csv": "name,text\nB,{{ NO }}\nC,x\n"}, "(B) C Aid"},
		"a component deleted":      {testkit.Files{"cards.csv": "name,text\nA,x\nB,{{ NO }}\n", "game.yaml": cards}, "A (B)"},
		"a broken data file":       {testkit.Files{"cards.csv": "name,text\nA,\"x\n"}, "(A) (B) (C) Aid"},
		"a broken template":        {testkit.Files{"card.star": "def ("}, "(A) (B) (C) (Aid)"},
		"a broken game.yaml":       {testkit.Files{"game.yaml": "components: {"}, "(A) (B) (C) (Aid)"},
		"a deletion, and no error": {testkit.Files{"cards.csv": "name,text\nC,x\n"}, "C Aid"},
	} {
		files := maps.Clone(good)
		maps.Copy(files, c.saved)
		var shown []string
		for p := range viewAfter(t, last, files).pieces {
			if p.Stale {
				shown = append(shown, "("+p.Name+")")
			} else {
				shown = append(shown, p.Name)
			}
		}
		if got := strings.Join(shown, " "); got != c.want {
			t.Errorf("%s: got %s, want %s, with old pictures in brackets", name, got, c.want)
		}
	}
}
