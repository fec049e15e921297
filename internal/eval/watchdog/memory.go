package watchdog

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"

	"github.com/pnp/pnp/internal/diag"
)

const maxHeap = 768 << 20

var (
	limited  atomic.Int64
	exceeded atomic.Bool
)

// LimitMemory applies the limit until release. Painting goes without, as its needs grow with the cores.
func LimitMemory() (release func()) {
	limited.Add(1)
	return func() { limited.Add(-1) }
}

func memoryFault(pos diag.Pos) *diag.Diagnostic {
	return diag.New(pos, diag.Limit, "the game needs more than %d MiB of memory", maxHeap>>20).
		WithHint("look for a list or a text that grows without end, or build fewer components at once with --only")
}

func tooLarge() bool {
	if limited.Load() == 0 || read("/memory/classes/heap/objects:bytes") < maxHeap {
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
