package sweep

import (
	"math/rand/v2"

	"github.com/pnp/pnp/internal/kit"
)

// Plan chooses the combinations of knobs.
type Plan struct {
	// Combinations is how many to try: all knobs low, all high, and then random ones.
	Combinations int
	Seed         uint64
}

// Settings returns each knob alone at each of its values, and then the combinations. No two are
// alike, and none names a knob that it leaves at the game's own value.
func (p Plan) Settings(knobs []Knob) []kit.Set {
	var settings []kit.Set
	for _, k := range knobs {
		for _, value := range k.Values {
			settings = append(settings, kit.Set{k.Name: value})
		}
	}
	seen := map[string]bool{}
	combine := func(choose func(Knob) string) {
		set := kit.Set{}
		for _, k := range knobs {
			if value := choose(k); value != k.Value {
				set[k.Name] = value
			}
		}
		if len(seen) < p.Combinations && len(set) > 1 && !seen[set.Flags()] {
			seen[set.Flags()] = true
			settings = append(settings, set)
		}
	}
	combine(func(k Knob) string { return k.low })
	combine(func(k Knob) string { return k.high })

	// PCG's numbers are fixed by its definition, so a seed means the same on any machine.
	random := rand.NewPCG(p.Seed, 0)
	const drawsForEach = 20 // a small game has fewer combinations than are asked for
	for draws := 0; draws < drawsForEach*p.Combinations && len(seen) < p.Combinations; draws++ {
		combine(func(k Knob) string {
			choices := append([]string{k.Value}, k.Values...)
			return choices[random.Uint64()%uint64(len(choices))]
		})
	}
	return settings
}
