package templates_test

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/check"
	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
)

const (
	decks = "MiniDeck BridgeDeck PokerDeck TarotDeck JumboDeck SmallSquareDeck SquareDeck CircleDeck HexDeck"
	chits = "MediumCircleChit LargeCircleChit LargeSquareChit MiniHexTile LargeSquareTile"
	books = "SmallBooklet MediumBooklet LargeBooklet Document"
)

var uses = []struct{ key, templates, products, settings string }{
	{"front", "card.star card.star:full_art card.star:text_only card.star:playing", decks, "data: cards.csv, options: {fields: [attack]}"},
	{"front", "card.star card.star:full_art card.star:text_only card.star:playing", "MiniDeck TarotDeck HexDeck", "data: cards.csv, options: {fields: [attack], uniform: true, art_fit: contain}"},
	{"front", "card.star card.star:full_art card.star:text_only card.star:playing", "PokerDeck", "data: cards.csv, orientation: landscape, options: {paper: '#20242c', accent: gold}"},
	{"front", "card.star card.star:full_art card.star:text_only card.star:playing", "PokerDeck", "data: cards.csv, options: {columns: {id: attack}}"},
	{"front", "back.star:back back.star:rays back.star:lattice back.star:rings", decks + " MicroDeck", "options: {accent: gold}"},
	{"front", "token.star token.star:coin", chits, "data: token.csv"},
	{"front", "die.star", "CustomColorD8", "data: d8.csv"},
	{"front", "divider.star", "DividerDeck PokerDeck", "data: dividers.csv, shape: shape, back: '@std/divider.star', options: {fields: [cards]}"},
	{"front", "divider.star", "DividerDeck", "data: dividers.csv, orientation: landscape"},
	{"front", "tile.star", "SmallSquareTile LargeSquareTile SmallHexTile MediumHexTile LargeHexTile", "data: tiles.csv"},
	{"front", "track.star", "PokerDeck TarotDeck StripMat HexDeck", "options: {last: 12, start: 3, label: Fame}"},
	{"front", "score_pad.star", "SmallScorePadColor MediumScorePadColor LargeScorePadColor PokerDeck", "options: {players: 5}"},
	{"front", "reference.star", decks, "options: {steps: [Draw a card., Play a card.], legend: {gem: Power}, note: Have fun.}"},
	{"theme", "book.star book_classic.star book_bold.star", books, "book: book.md"},
}

func TestStockTemplatesSuitEveryProductWithoutAWarning(t *testing.T) {
	for _, use := range uses {
		for template := range strings.FieldsSeq(use.templates) {
			t.Run(template, func(t *testing.T) {
				components := "title: Last Light\ncomponents:\n"
				for product := range strings.FieldsSeq(use.products) {
					components += fmt.Sprintf("  %s: {product: %[1]s, %s: '@std/%s', %s}\n", product, use.key, template, use.settings)
				}
				p := compile.Open("g", testkit.Files{
					"game.yaml": components,
					"cards.csv": "Name,Type,Cost,Icon,Art,Rank,Text,Flavour,Colour,attack\n" +
						"Guard,Ally,2,sword,,,Draw a card.,Halt!,yellow,3\nTower,,10,,art.svg,,Gain 2 :gem:.,,navy,\nTen,,,heart,,10,,,,\nBare,,,,,,,,,\n",
					"token.csv":    "label,icon,value,color\nGold,coin,5,gold\n",
					"tiles.csv":    "name,icon,value,text,color\nForest,tree,2,,lime\nLake,lake,,Draw a card.,\n",
					"d8.csv":       "name,value,pips,icon,label,color\nA,8,,,,\nB,20,,,,navy\nC,,9,,,\nD,,,sword,,gold\nE,,,,Miss,\nF,,,skull,Hit,\nG,2,,coin,,\nH,,,,,\n",
					"dividers.csv": "name,shape,icon,text,cards,color\nAllies,tab-left,sword,Draw a card.,12,\nPlaces and pacts,tab-center,,,,gold\nGypsy,tab-right,,Go.,,navy\n",
					"art.svg":      `<svg viewBox="0 0 4 3"><path d="M0 0H4V3H0z" fill="tan"/></svg>`,
					"book.md":      "# Play\n\nTake turns.\n\n## A turn\n\n- Draw.\n\n---\n\n> [!TIP]\n> Be bold.\n",
				}.FS(), nil)
				k := p.Compile(t.Context(), compile.Options{})
				for _, fault := range append(p.Faults, check.Check(t.Context(), k, check.Options{Thorough: true})...) {
					if fault.Code != diag.UnreadColumn && fault.Code != diag.Assumed { // the data has columns for every template, and a die has its doubts
						t.Errorf("%s: %v", fault.Piece, fault)
					}
				}
			})
		}
	}
}

func TestADividerPrintsTheLabelsOfItsFields(t *testing.T) {
	p := compile.Open("g", testkit.Files{
		"game.yaml": "components:\n  d: {product: DividerDeck, data: d.csv, front: '@std/divider.star', options: {fields: {n: In play}}}\n",
		"d.csv":     "name,n\nAllies,12\n",
	}.FS(), nil)
	k := p.Compile(t.Context(), compile.Options{})
	if err := p.Faults.Err(); err != nil {
		t.Fatal(err)
	}
	if text := k.Components[0].Home.Pieces[0].Text(); !strings.Contains(strings.ToLower(text), "in play") {
		t.Errorf("the divider says %q", text)
	}
}

func TestTheGalleryIsSoundAndShowsEveryIcon(t *testing.T) {
	p := compile.Open("gallery", os.DirFS("../docs/gallery"), nil)
	k := p.Compile(t.Context(), compile.Options{})
	if faults := slices.Concat(p.Faults, check.Check(t.Context(), k, check.Options{Thorough: true})); len(faults) > 0 {
		t.Error(faults)
	}
	at := slices.IndexFunc(k.Components, func(c *kit.Component) bool { return c.ID == "icons" })
	files := p.Folder.List("@std/icons")
	if at < 0 || len(files) == 0 {
		t.Fatalf("the gallery has no sheet of icons, or there are no icons: %q", files)
	}
	shown := strings.Fields(k.Components[at].Home.Pieces[0].Text())
	for _, file := range files {
		if name := strings.TrimSuffix(path.Base(file), ".svg"); !slices.Contains(shown, name) {
			t.Errorf("docs/gallery/icons.star lacks %s", name)
		}
	}
}
