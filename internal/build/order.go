package build

import (
	"context"
	"os"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/game"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/order"
	"github.com/pnp/pnp/internal/target/gamecrafter"
)

const orderFolder = "order"

// CheckOrder checks the game for The Game Crafter alone. The kit is nil if it has errors, or nothing to order.
func (g *Game) CheckOrder(ctx context.Context) (*kit.Kit, error) {
	k := g.Check(ctx, Options{Targets: []string{gameCrafter}})
	if g.Faults.Err() == nil && len(gamecrafter.Lines(k)) == 0 {
		g.Faults = append(g.Faults, diag.New(diag.Pos{File: game.File}, diag.MissingKey, "no component has a product, so there is nothing to order").
			WithHint("add product: to each; pnp products lists them, and finds them by size"))
	}
	if ctx.Err() != nil || g.Faults.Err() != nil {
		return nil, ctx.Err()
	}
	return k, nil
}

// WriteUploadFiles writes the gamecrafter target, and returns the game's output folder.
func (g *Game) WriteUploadFiles(ctx context.Context, k *kit.Kit, out string) (string, error) {
	o := Options{Out: out, Targets: []string{gameCrafter}}
	return o.folder(g), g.write(ctx, k, gamecrafter.Files(k), o)
}

// Order writes the upload files, and then the order's own. It is nil if the game has errors.
func (g *Game) Order(ctx context.Context, o Options) (*order.Order, error) {
	k, err := g.CheckOrder(ctx)
	if k == nil {
		return nil, err
	}
	folder, err := g.WriteUploadFiles(ctx, k, o.Out)
	if err != nil {
		return nil, err
	}
	parts := order.New(k)
	o.Targets = []string{orderFolder}
	return parts, g.write(ctx, k, parts.Files(o.Printer.Paper.Size, os.DirFS(folder)), o)
}
