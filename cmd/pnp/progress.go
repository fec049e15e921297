package main

import (
	"context"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/parallel"
)

const (
	// Quick work shows no progress, which would only flicker.
	quietFor  = time.Second
	redrawing = 100 * time.Millisecond
	clearLine = "\r\x1b[K"
)

// withProgress shows on a terminal how far work has come, and clears the line when it ends.
func withProgress[T any](ctx context.Context, g *workspace.Game, work func(context.Context) (T, error)) (T, error) {
	if !isTerminal(os.Stderr) {
		return work(ctx)
	}
	meter, done := &parallel.Meter{}, make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for pause := quietFor; ; pause = redrawing {
			select {
			case <-done:
				if pause == redrawing {
					fmt.Fprint(os.Stderr, clearLine)
				}
				return
			case <-time.After(pause):
			}
			if step, n, total := meter.Read(); step != "" {
				fmt.Fprintf(os.Stderr, "%s%s: %s, %d of %d", clearLine, diag.Printable(g.ID), step, n, total)
			}
		}
	})
	defer drawing.Wait()
	defer close(done)
	return work(parallel.WithMeter(ctx, meter))
}
