package build

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/game"
	"github.com/pnp/pnp/internal/read/source"
)

// CheckOut refuses a folder for the games' output if any of it would land on a game.
func CheckOut(games workspace.Games, out string) error {
	for _, g := range games {
		folder := Options{Out: out}.folder(g)
		for _, other := range games {
			if isWithin(other.Dir, folder) {
				return refusal(folder, "holds the sources of "+other.ID)
			}
		}
		if file := gameFileIn(folder); file != "" {
			return refusal(folder, "holds a game, "+file)
		}
		// The one place where a folder of the user's is likely to have the game's name.
		if isSame(filepath.Dir(folder), g.Dir) && outdir.IsUsers(folder) {
			return refusal(folder, "is among the sources of "+g.ID+", and pnp did not make it")
		}
	}
	return nil
}

// lock takes the game's output folder for some files, unless they would land on what the game was made from, or in a stranger's folder.
func lock(g *workspace.Game, o Options, files []outdir.File) (*outdir.Folder, error) {
	folder := o.folder(g)
	written := map[string]bool{}
	for _, file := range files {
		written[filepath.Join(folder, path.Dir(file.Path))] = true
	}
	var linked []string // those that a link leads out of the folder
	for dir := range written {
		if _, err := os.Stat(dir); err == nil && !isWithin(dir, folder) {
			linked = append(linked, dir)
		}
	}
	cleared := map[string]bool{}
	for _, file := range g.Sources() {
		dir := filepath.Dir(source.RealPath(file))
		if cleared[dir] {
			continue
		}
		if isWithin(dir, folder) || slices.ContainsFunc(linked, func(other string) bool { return isSame(dir, other) }) {
			return nil, refusal(folder, fmt.Sprintf("holds %s, which %s is made from", file, g.ID))
		}
		cleared[dir] = true
	}
	if outdir.IsUsers(folder) {
		for _, file := range files {
			if _, err := os.Lstat(filepath.Join(folder, file.Path)); err == nil {
				return nil, refusal(folder, fmt.Sprintf("was not made by pnp, and has a %s of its own", file.Path))
			}
		}
	}
	return outdir.Lock(folder)
}

func refusal(folder, reason string) error {
	return &diag.UsageError{
		Message: fmt.Sprintf("the output folder %s %s", folder, reason),
		Hint:    "a game is written into a folder of its name inside --out; give --out another folder, or move those files",
	}
}

// gameFileIn returns a game.yaml from anywhere in a folder, or "".
func gameFileIn(folder string) string {
	found := ""
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
		if path.Base(name) != game.File {
			return nil
		}
		found = filepath.Join(folder, name)
		return fs.SkipAll
	})
	return found
}

// isWithin reports whether a folder is another or lies in it, by whatever links, dots or letter case they are named.
func isWithin(dir, outer string) bool {
	for dir = source.RealPath(dir); !isSame(dir, outer); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return false
		}
	}
	return true
}

func isSame(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
