package build

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/order"
	"github.com/pnp/pnp/internal/outdir"
	"github.com/pnp/pnp/internal/target"
)

// write brings the game's output folder up to date with the files, and notes in the summary what it left alone or removed.
func (g *Game) write(ctx context.Context, k *kit.Kit, files []target.File, o Options, summary *Summary) error {
	folder, err := outdir.Lock(o.folder(g))
	if err != nil {
		return err
	}
	defer folder.Close()
	previous, _ := readManifest(o.folder(g)) // without one, nothing is known to be stale
	manifest := newManifest(k, files, o.Only)
	manifest.Rules = g.manifestRules()
	manifest.keep(previous, g.componentIDs(), o)
	summary.Outdated = manifest.outdated(previous, files)
	// An order's zip must not outlive the files that it was made from.
	if slices.Contains(o.Targets, gameCrafter) && slices.ContainsFunc(manifest.Files, inOrder) {
		if len(o.Only) > 0 { // part of a game cannot give its key
			summary.OrderRemoved = slices.Contains(summary.Outdated, order.ZipPath)
		} else {
			summary.OrderRemoved = folder.KeyOf(order.ZipPath) != orderKey(k)
		}
	}
	if summary.OrderRemoved {
		manifest.Files, summary.Outdated = slices.DeleteFunc(manifest.Files, inOrder), slices.DeleteFunc(summary.Outdated, inOrder)
	}
	current := manifest.files()
	var stale []string
	for file := range previous.files() {
		if !current[file] {
			stale = append(stale, file)
		}
	}
	// The longest jobs start first, so that no core is left with one at the end.
	pending := keyed(k, files, o)
	slices.SortStableFunc(pending, func(a, b outdir.File) int { return rank(a.Path) - rank(b.Path) })
	written, err := folder.Replace(ctx, append(pending, outdir.File{Path: manifestFile, Write: manifest.write}), stale, o.NoCache)
	summary.Unchanged = len(files) - len(slices.DeleteFunc(written, func(file string) bool { return file == manifestFile }))
	return err
}

func rank(file string) int {
	if filepath.Ext(file) == ".pdf" {
		return 0
	}
	return 1
}
