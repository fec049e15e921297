package trial

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"sync"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
)

const (
	maxResults    = 100_000
	maxTallyBytes = 16 << 20
)

// Count is how often one result came.
type Count struct {
	Result Result
	Weight *big.Rat
	// First is the earliest run that gave it.
	First int
}

// Counter gathers results, in any order. It is safe for concurrent use, and the zero value is ready.
type Counter struct {
	mu     sync.Mutex
	counts map[Result]*Count
	bytes  int
}

// Add counts one run's result.
func (c *Counter) Add(r Result, weight *big.Rat, run int) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts == nil {
		c.counts = map[Result]*Count{}
	}
	count := c.counts[r]
	if count == nil {
		count = &Count{Result: r, Weight: new(big.Rat), First: run}
		if c.counts[r], c.bytes = count, c.bytes+len(r); len(c.counts) > maxResults || c.bytes > maxTallyBytes {
			return diag.New(diag.Pos{}, diag.Limit, "there are more than %d different results, or %d MiB of them", maxResults, maxTallyBytes>>20).
				WithHint("round the result, or return less")
		}
	}
	count.Weight.Add(count.Weight, weight)
	count.First = min(count.First, run)
	return nil
}

// Tally returns the counts so far.
func (c *Counter) Tally() *Tally {
	return tallyOf(slices.SortedFunc(maps.Values(c.counts), func(a, b *Count) int { return cmp.Compare(a.First, b.First) }))
}

// Tally is the results of all the runs, in the order that they first came. It is shared, and must not be changed.
type Tally struct {
	Counts []*Count
	bytes  int
}

// Values makes the value of each count's result. They are not kept, since they take ten times the memory.
func (t *Tally) Values() []starlark.Value {
	values := make([]starlark.Value, len(t.Counts))
	for i, c := range t.Counts {
		values[i] = c.Result.value()
	}
	return values
}

func tallyOf(counts []*Count) *Tally {
	const overhead = 200
	t := &Tally{Counts: counts}
	for _, c := range counts {
		t.bytes += len(c.Result) + overhead
	}
	return t
}
