package build

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
)

// notices words what a build has to say of its output folder.
type notices struct {
	game   *workspace.Game
	folder string
}

// at names an output path from the game's folder, as every diagnostic's file is named.
func (n notices) at(file string) diag.Pos {
	name := filepath.Join(n.folder, file)
	from, _ := filepath.Abs(n.game.Dir) // opening the game did the same
	to, _ := filepath.Abs(name)
	if relative, err := filepath.Rel(from, to); err == nil {
		name = relative
	}
	return diag.Pos{File: filepath.ToSlash(name)}
}

func (n notices) setAside(moves []outdir.Move) diag.List {
	var list diag.List
	for _, move := range moves {
		list = append(list, diag.New(n.at(move.Path), diag.SetAside, "the file that was here was not as pnp wrote it, and is now %s", move.To).
			WithHint("pnp never deletes it; a lasting change belongs in the game's own files"))
	}
	return list
}

func (n notices) strays(files []string) diag.List {
	var list diag.List
	for _, file := range files {
		list = append(list, diag.New(n.at(file), diag.StaleFile, "%s is not one of the game's files, and could be ordered with them", path.Base(file)).
			WithHint("delete it, or move it out of this folder; pnp removes only what it knows to be its own"))
	}
	return list
}

// outdated gives each folder one warning, since one change of a rule can outdate a whole deck.
func (n notices) outdated(files []string) diag.List {
	const mostNamed = 5
	inside := map[string][]string{}
	for _, file := range files {
		inside[path.Dir(file)] = append(inside[path.Dir(file)], path.Base(file))
	}
	var list diag.List
	for _, dir := range slices.Sorted(maps.Keys(inside)) {
		names := inside[dir]
		if len(names) > mostNamed {
			names = append(names[:mostNamed], fmt.Sprintf("and %d more", len(names)-mostNamed))
		}
		target, _, _ := strings.Cut(dir, "/")
		list = append(list, diag.New(n.at(dir), diag.StaleFile, "not built this time, and not as the game is now: %s", strings.Join(names, ", ")).
			WithHint("build the whole game with --target %s before you order, or delete the folder", target))
	}
	return list
}

func (n notices) order(files []string) diag.List {
	var list diag.List
	for _, file := range files {
		list = append(list, diag.New(n.at(file), diag.StaleFile, "%s is not known to match the game as it is now", path.Base(file)).
			WithHint("run pnp order again, or delete it"))
	}
	return list
}
