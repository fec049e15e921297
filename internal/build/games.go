// Package build is the pipeline: it finds games, compiles and checks them, and writes their output folders.
package build

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/game"
	"github.com/pnp/pnp/internal/spreadsheet"
	"github.com/pnp/pnp/internal/table"
	"github.com/pnp/pnp/internal/watch"
)

// UsageError is a fault in how the program was called, not in a game.
type UsageError struct{ Message, Hint string }

func (e *UsageError) Error() string { return e.Message }

// ErrNoSpreadsheet refuses a spreadsheet's flags when there is none for them to act on.
var ErrNoSpreadsheet = &UsageError{"--quantity, --sheet, --header and the like are only for a bare spreadsheet", "for a game, set quantity: and data: in its " + game.File}

// Game is an open game folder.
type Game struct {
	*compile.Project
	// Dir is the folder as the user named it, or the one that holds their spreadsheet.
	Dir string
	// Deck is nil unless the game is a bare spreadsheet.
	Deck  *spreadsheet.Deck
	root  *os.Root
	files *watch.FS
	// compileFaults are those of Faults that were found before the kit was inspected.
	compileFaults diag.List
}

// Games are the games that one command works on.
type Games []*Game

// Open reads the games at paths, each a game's folder, a folder of them or a spreadsheet, with the constants in set replaced.
func Open(paths []string, set map[string]string, sheet spreadsheet.Options) (games Games, err error) {
	defer func() {
		if err != nil {
			games.Close()
		}
	}()
	found, err := find(paths)
	if err != nil {
		return nil, err
	}
	for _, path := range found {
		g, err := open(path, set, sheet)
		if err != nil {
			return games, err
		}
		games = append(games, g)
		if i := slices.IndexFunc(games, func(other *Game) bool { return other.ID == g.ID }); games[i] != g {
			return games, &UsageError{fmt.Sprintf("%s and %s are both named %s", found[i], path, g.ID), "name each game once, or rename one"}
		}
	}
	if !sheet.IsZero() && !slices.ContainsFunc(games, func(g *Game) bool { return g.Deck != nil }) {
		return games, ErrNoSpreadsheet
	}
	return games, games.checkSettings(set)
}

func open(path string, set map[string]string, sheet spreadsheet.Options) (*Game, error) {
	g, bare := &Game{Dir: path}, isSpreadsheet(path)
	if bare {
		g.Dir = filepath.Dir(path)
	}
	absolute, err := filepath.Abs(g.Dir)
	if err != nil {
		return nil, err
	}
	// A Root refuses every way out of the folder, links included.
	if g.root, err = os.OpenRoot(g.Dir); err != nil {
		return nil, err
	}
	g.files = watch.New(g.root.FS())
	id, files := filepath.Base(absolute), fs.FS(g.files)
	if bare {
		var flag *spreadsheet.FlagError
		if g.Deck, err = spreadsheet.Open(files, filepath.Base(path), sheet); errors.As(err, &flag) {
			Games{g}.Close()
			return nil, &UsageError{flag.Error(), flag.Hint}
		}
		id, files = g.Deck.ID(), g.Deck.Files()
	}
	g.Project = compile.Open(id, files, set)
	return g, nil
}

func isSpreadsheet(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && table.IsData(path)
}

// Close releases the games' folders.
func (games Games) Close() {
	for _, g := range games {
		_ = g.root.Close() // it was only read
	}
}

func find(paths []string) ([]string, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var dirs []string
	for _, path := range paths {
		if filepath.Base(path) == game.File {
			path = filepath.Dir(path)
		}
		found, err := gamesIn(filepath.Clean(path))
		if err != nil {
			return nil, err
		}
		dirs = append(dirs, found...)
	}
	return dirs, nil
}

func gamesIn(path string) ([]string, error) {
	isGame := func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, game.File))
		return err == nil
	}
	if isGame(path) || isSpreadsheet(path) {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if errors.Is(err, fs.ErrNotExist) {
		siblings, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
		return nil, &UsageError{"there is no " + path, diag.Suggestion(path, siblings)}
	}
	var dirs []string
	for _, entry := range entries {
		if dir := filepath.Join(path, entry.Name()); isGame(dir) {
			dirs = append(dirs, dir)
		}
	}
	if len(dirs) == 0 {
		return nil, &UsageError{"there is no game in " + path, "name a spreadsheet, a folder that has a " + game.File + ", or a folder of such folders; pnp init DIR starts a game"}
	}
	return dirs, nil
}

// checkSettings wants each --set to name a constant of at least one game.
func (games Games) checkSettings(set map[string]string) error {
	var constants []string
	for _, g := range games {
		if i := slices.IndexFunc(g.Faults, func(d *diag.Diagnostic) bool { return d.Code == diag.BadSetting }); i >= 0 {
			return &UsageError{g.Faults[i].Message, "see its value at " + filepath.Join(g.Dir, g.Faults[i].WholeLine().String())}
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
			return &UsageError{fmt.Sprintf("--set %s: the rules have no constant of that name", name), diag.Suggestion(name, constants)}
		}
	}
	return nil
}

// Findings returns the game's faults so far, sorted and ready to print.
func (g *Game) Findings() diag.List {
	var copies diag.List
	if len(g.Faults) > 0 {
		copies.Add(g.Faults, diag.Pos{File: game.File})
	}
	if g.Deck != nil {
		for _, d := range copies {
			g.Deck.Reword(d)
		}
	}
	findings := copies.Sorted()
	g.Folder.Explain(findings, g.Dir)
	return findings
}
