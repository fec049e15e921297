package compile

import (
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestAColumnThatNothingReadsIsReported(t *testing.T) {
	const deck = "Name,Qty,Effect,Artist,Blank\nImp,6,Draw.,Ann,\nElf,3,Rest.,Ann,\n"
	const stock, own = "    front: \"@std/card.star\"\n", "    front: t.star\n"
	for _, c := range []struct{ name, cards, settings, want, hint string }{
		{"both overlooked", deck, stock, "c.csv:1:6 overlooked-column; c.csv:1:10 overlooked-column; c.csv:1:17 unread-column", `add quantity: "Qty"`},
		{"counted", deck, stock + "    quantity: qty\n", "c.csv:1:10 overlooked-column; c.csv:1:17 unread-column", `options: {columns: {text: "Effect"}}`},
		{"both hints followed", deck, stock + "    quantity: \"Qty\"\n    options: {columns: {text: \"Effect\"}}\n", "c.csv:1:17 unread-column", "ignore: unread-column"},
		{"a template's own choice", deck, own + "    quantity: 1\n", "c.csv:1:6 unread-column; c.csv:1:10 unread-column; c.csv:1:17 unread-column", ""},
		{"one of each anyway", "name,copies,text,effect\nImp,1,Draw.,x\nElf,,Rest.,y\n", stock, "c.csv:1:6 unread-column; c.csv:1:18 unread-column", ""},
		{"read by a hole", "name,power,text\nImp,2,Deal {{ row.power }}.\n", stock, "", ""},
	} {
		p := openWithCell(t, "", "text(row.name)", testkit.Files{
			"game.yaml": "components:\n  card:\n    product: PokerDeck\n    data: c.csv\n" + c.settings, "c.csv": c.cards,
		})
		p.Compile(t.Context(), Options{})
		if got := testkit.Faults(p.Faults); got != c.want || c.want != "" && !strings.Contains(p.Faults[0].Hint, c.hint) {
			t.Errorf("%s: got %s\n%v", c.name, got, p.Faults)
		}
	}
}

func TestAPartOfAGameShowsNoColumnUnread(t *testing.T) {
	p := openWithCell(t, "x", "text(row.name)", nil)
	p.Compile(t.Context(), Options{Only: []string{"card"}})
	if len(p.Faults) > 0 {
		t.Error(p.Faults)
	}
}

func TestAColumnIsReadThroughItsFileOrItsFolder(t *testing.T) {
	p := openWithCell(t, "", `text(row.name, row.role, data("team/ann.yaml").motto)`, testkit.Files{
		"game.yaml":     "components:\n  card:\n    product: PokerDeck\n    data: team/\n    front: t.star\n",
		"team/ann.yaml": "name: Ann\nrole: Cook\nmotto: Stir\n",
		"team/bob.yaml": "name: Bob\nrole: Mate\nborn: Leeds\n",
	})
	p.Compile(t.Context(), Options{})
	if got := testkit.Faults(p.Faults); got != "team/bob.yaml:3:1 unread-column" {
		t.Errorf("got %s\n%v", got, p.Faults)
	}
}
