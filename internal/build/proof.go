package build

import (
	"context"
	"path/filepath"

	"github.com/pnp/pnp/internal/outdir"
	"github.com/pnp/pnp/internal/parallel"
	"github.com/pnp/pnp/internal/proofsheet"
	"github.com/pnp/pnp/internal/target"
)

// ProofFiles runs every check, and returns the proof of whatever could be laid out.
func (g *Game) ProofFiles(ctx context.Context, o Options) []target.File {
	o.Targets, o.Thorough = DefaultTargets, true
	k := g.Check(ctx, o)
	return proofsheet.Files(k, g.Faults.Sorted(), o.Printer.Paper.Size)
}

// Proof writes the proof, errors or not, and returns its files. The manifest
// does not list them, since it describes the last build that had no errors.
func (g *Game) Proof(ctx context.Context, o Options) ([]string, error) {
	files := g.ProofFiles(ctx, o)
	var written []string
	for i, f := range files {
		files[i].Path = filepath.Join(o.folder(g), filepath.FromSlash(f.Path))
		written = append(written, files[i].Path)
	}
	return written, parallel.Each(parallel.Step(ctx, "writing files"), files, func(f target.File) error { return outdir.WriteWhole(f.Path, f.Write) })
}
