package build

import (
	"context"
	"slices"

	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/proof"
)

// Check lays the game out and adds every fault that can be found to its Faults.
func (g *Game) Check(ctx context.Context, o Options) *kit.Kit {
	k := g.Compile(ctx, compile.Options{Only: o.Only.components(), Paper: o.Printer.Paper.Size, Clearance: o.Printer.Clearance()})
	g.compileFaults = g.Faults
	g.Inspect(ctx, k, o)
	return k
}

// Inspect checks a kit from Check again, under other options, and replaces what the last inspection found.
func (g *Game) Inspect(ctx context.Context, k *kit.Kit, o Options) {
	found := proof.Check(ctx, k, proof.Options{Preflight: slices.Contains(o.Targets, gameCrafter), Thorough: o.Thorough})
	g.Faults = proof.Unignored(k, slices.Concat(g.compileFaults, found))
}
