package workspace

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// Wait returns once a file that any of the games has read is changed, or with ctx's error.
func (games Games) Wait(ctx context.Context) error {
	waiting, stop := context.WithCancel(ctx)
	defer stop()
	var all errgroup.Group
	for _, g := range games {
		all.Go(func() error {
			defer stop()
			return g.files.Wait(waiting)
		})
	}
	_ = all.Wait() // the first to finish cancels the rest
	return ctx.Err()
}
