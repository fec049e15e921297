package build

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/outdir"
	"github.com/pnp/pnp/internal/target"
)

// write brings the game's output folder up to date with the files, and returns how many of them it had to write.
func (g *Game) write(ctx context.Context, k *kit.Kit, files []target.File, o Options) (int, error) {
	folder, err := outdir.Lock(o.folder(g))
	if err != nil {
		return 0, err
	}
	defer folder.Close()
	previous, _ := ReadManifest(o.folder(g)) // without one, nothing is known to be stale
	manifest := newManifest(k, files, o.Only)
	manifest.Rules = g.manifestRules()
	current := manifest.keeping(previous, g.componentIDs(), o).files()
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
	return len(slices.DeleteFunc(written, func(file string) bool { return file == manifestFile })), err
}

func rank(file string) int {
	if filepath.Ext(file) == ".pdf" {
		return 0
	}
	return 1
}
