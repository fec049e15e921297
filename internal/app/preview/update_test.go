package preview

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestASpliceMakesTheNewListFromTheOld(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		list := rapid.SliceOfN(rapid.IntRange(0, 1), 0, 6)
		old, now := list.Draw(t, "old"), list.Draw(t, "now")
		s := spliceOf(old, now, func(a, b int) bool { return a == b })
		if got := slices.Concat(old[:s.Head], s.Middle, old[len(old)-s.Tail:]); !slices.Equal(got, now) {
			t.Fatalf("%+v gives %v", s, got)
		}
	})
}
