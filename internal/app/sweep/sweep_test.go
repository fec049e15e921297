package sweep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/dev/testkit"
)

// gameOf has a card for each text.
func gameOf(rules string, texts ...string) *workspace.Game {
	cards := "name,text\n"
	for i, text := range texts {
		cards += fmt.Sprintf("c%d,\"%s\"\n", i, text)
	}
	files := testkit.Files{
		"game.yaml":  "components:\n  cards: {size: 60mm, data: cards.csv, front: t.star}\n",
		"t.star":     "def front(row, piece):\n    return box(text(row.text), padding = 15)\n",
		"rules.star": rules, "cards.csv": cards,
	}
	return &workspace.Game{Project: compile.Open("g", files.FS(), nil)}
}

func swept(t *testing.T, g *workspace.Game) (found []string) {
	t.Helper()
	report, err := Run(t.Context(), g, Plan{Combinations: 2}, build.Options{})
	if err != nil || report == nil {
		t.Fatal(err, g.Faults)
	}
	for _, f := range report.Findings {
		found = append(found, fmt.Sprintf("%s %s %s", f.WholeLine(), f.Code, f.Flags))
	}
	return found
}

func TestZeros(t *testing.T) {
	misprints := []string{
		"Pay {{ N }} GC. If you cannot, stop.", "Roll at ±{{ N }}.", "Roll 1d6+{{ N }} now.", "Lose **{{ N }}%** of it.", "Draw {{ words(N) }} cards.",
		"At 0 you lose. Gain {{ N }}.", "Pay {{ N }}", "{{ N }} cards",
	}
	fine := []string{
		"{{ N }}", "+{{ N }}", "{{ N }} kg", "Pay 1{{ N }} gold.", "Pay {{ N }}.5 gold.", "Pay 1,00{{ N }} gold.", "See card W{{ N }} now.",
		"At 0 you pay {{ N + 1 }}.", "Draw {{ N }} to 3 cards.", "Mark {{ N }}, {{ N + 1 }}, {{ N + 2 }} in turn.",
		"{{ 'Pay some.' if N else 'It costs zero gold.' }}", "Pay {{ N - N }} and take {{ N + 1 }}.",
	}
	var want []string
	for i := range misprints {
		want = append(want, fmt.Sprintf("cards.csv:%d says-zero --set N=0", i+2))
	}
	if got := swept(t, gameOf("N = knob(1, 0, 1)", slices.Concat(misprints, fine)...)); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestFindings(t *testing.T) {
	for _, c := range []struct{ rules, text, want string }{
		{"A = knob(2, 1, 3)\nB = knob(2, 1, 3)\nC = knob(2, 1, 3)", "{{ claim(A + C < 6, 'Few') }} {{ B }}", "cards.csv:2 claim --set A=3 --set C=3"},
		{"A = knob(1, 1, 4)", "{{ 'word ' * (1 if A < 3 else 300 * A) }}", "cards.csv:2 overflow --set A=3"},
		{"A = knob(1, 0, 2)\nB = 6 / A", "{{ B }}", "rules.star:2 script --set A=0"},
		{"A = knob(3, 2, 4)\nB = knob(1, 1, A)", "{{ claim(B <= A, 'Within') }}", ""},
		{"A = knob(1, 0, 1)\nB = 2", "{{ B if A else 'Free' }}", ""},
	} {
		if got := strings.Join(swept(t, gameOf(c.rules, c.text)), "\n"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	g, looked := gameOf("A = knob(1, 0, 9)", "{{ A }}"), 0
	err := eachTrial(ctx, "", g, Plan{}.Settings(Knobs(g)), 1, func(context.Context, int, *workspace.Game) {
		looked++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || looked != 1 {
		t.Errorf("%v after %d trials", err, looked)
	}
}
