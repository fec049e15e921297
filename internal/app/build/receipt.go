package build

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/filetime"
	"github.com/pnp/pnp/internal/parallel"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/internal/read/watch"
)

// receipt is what a build would report if it ran again, and all that this depends on but the output folder.
type receipt struct {
	// Call covers the program, its options and where it ran.
	Call string
	// Sources are the names that the game asked for, found or not, and Contents covers what was there.
	Sources  []string
	Contents string
	Summary  Summary
	Findings diag.List
}

// watchedFiles are a game's files, which know every name that was asked for.
type watchedFiles interface {
	Snapshot() watch.Snapshot
	Unwatched() fs.FS
}

// repeatable returns the game's files, unless its build could depend on more than those, as a bare file's or a reprint's does.
func repeatable(g *workspace.Game, o Options) (watchedFiles, bool) {
	files, watched := g.Folder.Root().(watchedFiles)
	return files, watched && o.Repeatable && !o.NoCache && o.ChangedSince == "" && !g.IsBare() && program() != ""
}

func callOf(g *workspace.Game, o Options) string {
	here, _ := os.Getwd() // without it, no relative path would have opened
	return digest(program(), here, g.ID, g.Dir, source.RealPath(g.Dir), source.RealPath(o.folder(g)), fmt.Sprintf("%#v %#v", o, g.Set))
}

// Repeat returns what Build and the game's Findings would, if a receipt shows that there is nothing to do. Otherwise the summary is nil.
func Repeat(ctx context.Context, g *workspace.Game, o Options) (*Summary, diag.List) {
	var r receipt
	files, can := repeatable(g, o)
	if !can || g.Faults.Err() != nil || !outdir.HasReceipt(ctx, o.folder(g), func(data []byte) bool {
		if gob.NewDecoder(bytes.NewReader(data)).Decode(&r) != nil || r.Call != callOf(g, o) {
			return false
		}
		contents, err := contentsOf(ctx, files.Unwatched(), r.Sources)
		return err == nil && contents == r.Contents
	}) {
		return nil, nil
	}
	return &r.Summary, r.Findings
}

// leaveReceipt is for a build that had nothing to say of the folder, so that the next would differ only in writing no file.
func leaveReceipt(ctx context.Context, g *workspace.Game, o Options, folder *outdir.Folder, summary Summary) {
	files, can := repeatable(g, o)
	if !can || interp.HasPrinted() || g.Folder.WasSearched() {
		return
	}
	r := receipt{Call: callOf(g, o), Summary: summary, Findings: g.Findings()}
	r.Summary.Unchanged = 0
	for _, count := range summary.Files {
		r.Summary.Unchanged += count
	}
	asRead, now := files.Snapshot(), files.Unwatched()
	r.Sources = slices.Sorted(maps.Keys(asRead))
	var err error
	// The digests are of what the build read only if, once they are taken, no file has been saved since.
	if r.Contents, err = contentsOf(ctx, now, r.Sources); err != nil || !asRead.Describes(now) ||
		slices.ContainsFunc(r.Sources, func(name string) bool { return isRecent(now, name) }) {
		return
	}
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(r) == nil {
		folder.LeaveReceipt(data.Bytes())
	}
}

var started = time.Now()

// isRecent reports whether a file could have been saved again, while pnp ran, and have kept its time.
func isRecent(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && !filetime.SettledBy(started, info)
}

func contentsOf(ctx context.Context, files fs.FS, names []string) (string, error) {
	contents, places := make([]string, len(names)), make([]int, len(names))
	for i := range places {
		places[i] = i
	}
	err := parallel.Each(ctx, places, func(i int) (err error) {
		contents[i], err = contentOf(files, names[i])
		return err
	})
	return digest(contents...), err
}

// contentOf covers all that can be learnt of a name: why it is missing, what is in the folder, or the file's bytes.
func contentOf(files fs.FS, name string) (string, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return "missing: " + err.Error(), nil //nolint:nilerr // the build met the same error
	case info.IsDir():
		entries, err := fs.ReadDir(files, name)
		listing := []byte("folder:")
		for _, entry := range entries {
			listing = fmt.Appendf(listing, " %q %v", entry.Name(), entry.Type())
		}
		return string(listing), err
	case !info.Mode().IsRegular() || info.Size() > source.MaxFileSize:
		return "", fs.ErrInvalid
	}
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("file: %x", sum.Sum(nil)), err
}
