package sweep

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func knobOf(name, numbers string) Knob {
	var n []*big.Rat
	for text := range strings.FieldsSeq(numbers) {
		r, _ := new(big.Rat).SetString(text)
		n = append(n, r)
	}
	return newKnob(name, n[0], n[1], n[2])
}

func TestValues(t *testing.T) {
	for numbers, want := range map[string]string{
		"2 0 4": "1 3 0 4", "3 3 3": "", "50 1 100": "40 60 20 80 1 100", "5 -25 33": "0 10 -10 20 -20 30 33 -25",
		"0.25 0 1": "0 0.5 0.75 1", "1/3 0 1": "0 2/3 1", "0.28 0.05 0.5": "0.3 0.2 0.4 0.1 0.5 0.05", "9 1 2": "2 1",
	} {
		if got := strings.Join(knobOf("A", numbers).Values, " "); got != want {
			t.Errorf("knob(%s) tries %q, want %q", numbers, got, want)
		}
	}
}

func TestValuesAreFewAndInRange(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		parts, from := rapid.Int64Range(1, 100).Draw(t, "parts"), rapid.Int64Range(-1000, 1000).Draw(t, "from")
		low, high := big.NewRat(from, parts), big.NewRat(from+rapid.Int64Range(1, 1e6).Draw(t, "span"), parts)
		k := newKnob("A", low, low, high)
		hasZero := low.Sign() < 0 && high.Sign() >= 0
		if len(k.Values) > 13 || !slices.Contains(k.Values, typed(high)) || slices.Contains(k.Values, "0") != hasZero {
			t.Fatalf("%+v", k)
		}
		for _, text := range k.Values {
			v, _ := new(big.Rat).SetString(text)
			if v.Cmp(low) < 0 || v.Cmp(high) > 0 || !product(v, big.NewRat(parts, 1)).IsInt() {
				t.Fatalf("%s in %+v", text, k)
			}
		}
	})
}

func TestCombinations(t *testing.T) {
	knobs := []Knob{knobOf("A", "2 1 3"), knobOf("B", "5 0 9")}
	const alone = 2 + 9
	flags := func(p Plan) (all []string) {
		for _, set := range p.Settings(knobs)[alone:] {
			all = append(all, set.Flags())
		}
		return all
	}
	six := flags(Plan{6, 1})
	if len(six) != 6 || six[0] != "--set A=1 --set B=0" || six[1] != "--set A=3 --set B=9" {
		t.Errorf("got %q", six)
	}
	if !slices.Equal(six, flags(Plan{6, 1})) || slices.Equal(six, flags(Plan{6, 2})) {
		t.Error("the seed does not decide the combinations")
	}
	if none, all := flags(Plan{0, 1}), flags(Plan{100, 1}); len(none) != 0 || len(all) != 2*9 {
		t.Errorf("got %d and %d combinations", len(none), len(all))
	}
}
