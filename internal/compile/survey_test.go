package compile

import (
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
)

var surveyed = testkit.Files{
	"game.yaml":  "components:\n  c: {product: PokerDeck, data: c.csv, front: t.star}\n",
	"rules.star": "BIG = 30\n",
	"c.csv":      "name,n\nAce,1\nTwo,{{ BIG }}\nBad,{{ nothing }}\n",
}

const surveyingFront = "def front(row, piece):\n    return box(piece.survey(total, piece.number), row.n and None)\n"

func TestASurveySeesTheSoundRowsAndLeavesNoTrace(t *testing.T) {
	p := openWith(surveyed, testkit.Files{"t.star": "def total(rows, more):\n    return sum([row.n for row in rows]) + more\n" + surveyingFront})
	pieces := p.Compile(t.Context(), Options{}).Components[0].Home.Pieces
	if len(pieces) != 2 || pieces[0].Text() != "32" || pieces[1].Text() != "33" || len(pieces[0].Face.Rules) > 0 {
		t.Errorf("the pieces are %v, with the faults %v", pieces, p.Faults)
	}
}

func TestASurveyCannotWaitForItself(t *testing.T) {
	p := openWith(surveyed, testkit.Files{"t.star": "def total(rows, more):\n    return printed('c/Ace')\n" + surveyingFront})
	p.Compile(t.Context(), Options{})
	if !strings.Contains(p.Faults.Error(), errSurveying.Error()) {
		t.Errorf("the faults are %v", p.Faults)
	}
}
