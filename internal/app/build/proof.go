package build

import (
	"context"
	"path/filepath"

	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/parallel"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/internal/target/proof"
)

// ProofFiles runs every check, and returns the proof of whatever could be laid out.
func ProofFiles(ctx context.Context, g *workspace.Game, o Options) []target.File {
	o.Targets, o.Thorough = DefaultTargets, true
	k := Check(ctx, g, o)
	return proof.Files(k, g.Faults.Sorted(), o.Printer.Paper.Size)
}

// Proof writes the proof, errors or not, and returns its files. The manifest
// does not list them, since it describes the last build that had no errors.
func Proof(ctx context.Context, g *workspace.Game, o Options) ([]string, error) {
	files := ProofFiles(ctx, g, o)
	var written []string
	for i, f := range files {
		files[i].Path = filepath.Join(o.folder(g), filepath.FromSlash(f.Path))
		written = append(written, files[i].Path)
	}
	return written, parallel.Each(parallel.Step(ctx, "writing files"), files, func(f target.File) error { return outdir.WriteWhole(f.Path, f.Write) })
}
