package page

import (
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/kit"
)

func TestTrialMarkIsShortened(t *testing.T) {
	long := strings.Repeat("é", 100)
	for want, set := range map[string]kit.Set{
		"":                      nil,
		"Trial rules: A=1, B=2": {"B": "2", "A": "1"},
		"Trial rules: A=" + strings.Repeat("é", 37) + "… and 2 more": {"A": long, "B": long, "C": "3"},
	} {
		if got := TrialMark(set); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
