package sweep

import (
	"context"
	"runtime"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/parallel"
)

// eachTrial opens the game afresh under each setting, at most atOnce at a time, and has look examine it.
func eachTrial(ctx context.Context, step string, g *workspace.Game, settings []kit.Set, atOnce int, look func(context.Context, int, *workspace.Game)) error {
	quiet := parallel.WithMeter(ctx, &parallel.Meter{}) // progress counts settings, not each one's pieces
	order := make([]int, len(settings))
	for i := range order {
		order[i] = i
	}
	turns := make(chan struct{}, atOnce)
	return parallel.Each(parallel.Step(ctx, step), order, func(i int) error {
		turns <- struct{}{}
		defer func() { <-turns }()
		if ctx.Err() == nil {
			trial := *g
			trial.Project = g.Reopen(settings[i])
			look(quiet, i, &trial)
		}
		return ctx.Err()
	})
}

// roomFor says how many layouts like this one to make at once. The limit on memory is for the whole process,
// and must not fail a game that would build.
func roomFor(k *kit.Kit) int {
	const budget, most = 192 << 20, 8
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	runtime.KeepAlive(k)
	return int(max(1, min(most, budget/memory.HeapAlloc)))
}
