package rules_test

import (
	"fmt"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/rules"
)

func FuzzDice(f *testing.F) {
	for _, seed := range []string{"1d8+2", "d20 − 2D4", "0d6", "99999999999999999999d6"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, notation string) {
		r, _ := rules.Load(testkit.Files{}.FS(), nil)
		written, err := r.Eval(fmt.Sprintf("dice(%q)", notation))
		if err != nil {
			return
		}
		if again, err := r.Eval(fmt.Sprintf("dice(%q)", written)); err != nil || again != written {
			t.Errorf("%q is written as %q, which reads as %q: %v", notation, written, again, err)
		}
	})
}
