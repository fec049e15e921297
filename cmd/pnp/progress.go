package main

import (
	"context"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/pnp/pnp/internal/parallel"
)

const (
	// Quick work shows no progress, which would only flicker.
	quietFor  = time.Second
	redrawing = 100 * time.Millisecond
	clearLine = "\r\x1b[K"
)

// withProgress shows on a terminal how far work has come, and clears the line when it ends.
func withProgress(ctx context.Context, game string, work func(context.Context)) {
	if !isTerminal(os.Stderr) {
		work(ctx)
		return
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
				fmt.Fprintf(os.Stderr, "%s%s: %s, %d of %d", clearLine, game, step, n, total)
			}
		}
	})
	work(parallel.WithMeter(ctx, meter))
	close(done)
	drawing.Wait()
}
