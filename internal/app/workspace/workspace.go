// Package workspace is the games that one command works on: it finds and opens them, gathers their faults, and watches their files.
package workspace

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/pnp/pnp/internal/check"
	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/barebook"
	"github.com/pnp/pnp/internal/read/columns"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/internal/read/watch"
)

// Game is an open game folder.
type Game struct {
	*compile.Project
	// Dir is the folder as the user named it, or the one that holds their bare file.
	Dir string
	// Deck is nil unless the game is a bare spreadsheet.
	Deck *columns.Deck
	// Book is nil unless the game is a bare Markdown file.
	Book  *barebook.Book
	root  *os.Root
	files *gameFiles
	// compileFaults are those of Faults that were found before the kit was inspected.
	compileFaults diag.List
	untried       *Game
	checked       check.Memory
	checkedIn     *compile.Project
	// refreshed is shared with the copies that were made since the last Refresh. The next one puts the changed files in it.
	refreshed *atomic.Pointer[[]string]
}

// Games are the games that one command works on.
type Games []*Game

// Open reads the games at paths, each a game's folder, a folder of them or a bare file, with the constants in set replaced.
func Open(paths []string, set map[string]string, sheet columns.Options) (games Games, err error) {
	defer func() {
		if err != nil {
			games.Close()
		}
	}()
	found, err := Find(paths)
	if err != nil {
		return nil, err
	}
	if err := CheckFlags(found, sheet); err != nil {
		return nil, err
	}
	for _, path := range found {
		g, err := open(path, set, sheet)
		if err != nil {
			return games, err
		}
		games = append(games, g)
		if i := slices.IndexFunc(games, func(other *Game) bool { return other.ID == g.ID }); games[i] != g {
			return games, &diag.UsageError{Message: fmt.Sprintf("%s and %s are both named %s", found[i], path, g.ID), Hint: "name each game once, or rename one"}
		}
	}
	return games, games.checkSettings(set)
}

func open(path string, set map[string]string, sheet columns.Options) (*Game, error) {
	if isSpreadsheet(path) {
		return openSpreadsheet(path, set, sheet)
	}
	if isMarkdown(path) {
		return openMarkdown(path, set, sheet)
	}
	g, err := within(path, path, path, set)
	if err != nil {
		return nil, err
	}
	g.Project = compile.Open(IDOf(path), g.files, set)
	return g, nil
}

// IDOf names the game at a path from Find. It runs no script.
func IDOf(path string) string {
	if isSpreadsheet(path) {
		return (&columns.Deck{File: filepath.Base(path)}).ID()
	}
	if isMarkdown(path) {
		id, _ := barebook.IDOf(filepath.Base(source.RealPath(filepath.Dir(path))), filepath.Base(path))
		return id
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return filepath.Base(path)
}

// SettingsOf returns those constants of set that the game at a path has.
func SettingsOf(path string, set map[string]string, sheet columns.Options) map[string]string {
	if len(set) == 0 {
		return set
	}
	g, err := open(path, set, sheet)
	if err != nil {
		return set
	}
	defer Games{g}.Close()
	return g.Set
}

// within starts the game at a path. It can read only what is in a folder: a Root refuses every way out, links included.
func within(folder, dir, path string, set map[string]string) (*Game, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	return &Game{Dir: dir, root: root, refreshed: new(atomic.Pointer[[]string]), files: &gameFiles{watch.New(root.FS()), folder, dir, path, set}}, nil
}

// Close releases the games' folders.
func (games Games) Close() {
	for _, g := range games {
		_ = g.root.Close() // it was only read
	}
}

// Release frees all that a game holds, so that the next has the memory. After that it can only be closed.
func (g *Game) Release() { *g = Game{root: g.root} }

// checkSettings wants each --set to name a constant of at least one game.
func (games Games) checkSettings(set map[string]string) error {
	var constants []string
	for _, g := range games {
		if i := slices.IndexFunc(g.Faults, func(d *diag.Diagnostic) bool { return d.Code == diag.BadSetting }); i >= 0 {
			return &diag.UsageError{Message: g.Faults[i].Message, Hint: "see its value at " + filepath.Join(g.Dir, g.Faults[i].WholeLine().String())}
		}
		if g.Faults.Err() != nil {
			return nil // its rules may not all have been read
		}
		for _, rule := range g.Rules.Runtime().Rules() {
			if !rule.IsFunction() {
				constants = append(constants, rule.Name)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(set)) {
		if !slices.ContainsFunc(games, func(g *Game) bool { return g.Rules.Replaced(name) }) {
			return &diag.UsageError{Message: fmt.Sprintf("--set %s: the rules have no constant of that name", name), Hint: diag.Suggestion(name, constants)}
		}
	}
	return nil
}
