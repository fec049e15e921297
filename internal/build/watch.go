package build

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/proof"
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

// CheckThoroughly adds the slower warnings for a kit that Check returned.
func (g *Game) CheckThoroughly(ctx context.Context, k *kit.Kit) {
	found := proof.Check(ctx, k, proof.Options{Thorough: true})
	g.Faults = proof.Unignored(k, append(g.Faults, found...))
}
