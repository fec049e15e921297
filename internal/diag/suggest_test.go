package diag

import (
	"testing"

	"pgregory.net/rapid"
)

func TestStoppingEarlyChangesNoNearDistance(t *testing.T) {
	word := rapid.StringMatching(`[abé]{0,9}`)
	for seed := range 2000 {
		a, b, most := []rune(word.Example(2*seed)), []rune(word.Example(2*seed+1)), seed%5
		if got, whole := slips(a, b, most), slips(b, a, 100); min(got, most+1) != min(whole, most+1) {
			t.Fatalf("%q and %q are %d apart, but %d with a limit of %d", string(a), string(b), whole, got, most)
		}
	}
}

func TestTheNearestChoiceIsSuggested(t *testing.T) {
	for name, want := range map[string]string{"Widht": "width", "heigt": "height", "cap": "caps", "colour": ""} {
		if got := Nearest(name, []string{"width", "weight", "height", "gap", "caps", "height"}); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
