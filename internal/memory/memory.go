// Package memory is the last defence against a game that would use all the memory there is.
package memory

import (
	"context"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"github.com/pnp/pnp/internal/diag"
)

const (
	maxHeap  = 768 << 20
	interval = 10 * time.Millisecond
	// grace is how many looks a script gets in which to stop and say where it was.
	grace = 3
)

var (
	limited  atomic.Int64
	exceeded atomic.Bool
)

// Limit applies the limit until Release. Painting goes without, as its needs grow with the cores.
func Limit() { limited.Add(1) }

// Release undoes one Limit.
func Release() { limited.Add(-1) }

// Exceeded reports whether Watch has found the heap too large.
func Exceeded() bool { return exceeded.Load() }

// Fault is the refusal, without a position.
func Fault() *diag.Diagnostic {
	return diag.New(diag.Pos{}, diag.Limit, "the game needs more than %d MiB of memory", maxHeap>>20).
		WithHint("look for a list or a text that grows without end, or build fewer components at once with --only")
}

// Watch looks at the heap until ctx ends, and calls giveUp if the work does not heed Exceeded.
func Watch(ctx context.Context, giveUp func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for looks := 0; ctx.Err() == nil; <-ticker.C {
		over := limited.Load() > 0 && tooLarge()
		if exceeded.Store(over); !over {
			looks = 0
		} else if looks++; looks > grace {
			giveUp()
		}
	}
}

func tooLarge() bool {
	if read("/memory/classes/heap/objects:bytes") < maxHeap {
		return false
	}
	runtime.GC() // much of it may be garbage
	return read("/gc/heap/live:bytes") >= maxHeap
}

func read(metric string) uint64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
