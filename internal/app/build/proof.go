package build

import (
	"context"
	"path/filepath"

	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/app/workspace"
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
	var files []outdir.File
	var names []string
	for _, f := range ProofFiles(ctx, g, o) {
		files = append(files, outdir.File{Path: f.Path, Write: f.Write})
		names = append(names, filepath.Join(o.folder(g), f.Path))
	}
	folder, err := lock(g, o, files)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	result, err := folder.Replace(ctx, files, nil, false)
	g.Faults = append(g.Faults, notices{g, o.folder(g)}.setAside(result.SetAside)...)
	return names, err
}
