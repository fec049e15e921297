package build

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/proof"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/internal/target/gamecrafter"
	"github.com/pnp/pnp/internal/target/home"
	"github.com/pnp/pnp/internal/target/mpc"
	"github.com/pnp/pnp/internal/target/svg"
	"github.com/pnp/pnp/internal/target/tts"
)

// Options say what to build, and where.
type Options struct {
	Out     string
	Targets []string
	Only    Only
	Printer home.Printer
	// TTSURL is where the folder tts will be hosted. Without it, the saved object points at this computer's copy.
	TTSURL string
	// NoCache writes every file, even one that is there already.
	NoCache bool
	// Thorough adds the slower warnings.
	Thorough bool
	// ChangedSince, if not empty, is an earlier output folder: only what differs from it is imposed.
	ChangedSince string
	// earlier is its manifest.
	earlier *Manifest
}

const gameCrafter = "gamecrafter"

func (o Options) folder(g *Game) string { return filepath.Join(o.Out, g.ID) }

func (o Options) ttsAddress(k *kit.Kit) string {
	return cmp.Or(o.TTSURL, tts.LocalURL(filepath.Join(o.Out, k.ID, tts.Folder)))
}

// TargetNames returns the name of every target, in order.
func TargetNames() []string { return slices.Sorted(maps.Keys(targets)) }

// DefaultTargets are built unless others are named.
var DefaultTargets = []string{"home", gameCrafter, "svg"}

var targets = map[string]func(*kit.Kit, Options) []target.File{
	"home": func(k *kit.Kit, o Options) []target.File {
		return home.Files(k, o.Printer, home.Selection{Copies: o.copies(k), All: len(o.Only) == 0})
	},
	gameCrafter: func(k *kit.Kit, _ Options) []target.File { return gamecrafter.Files(k) },
	"svg":       func(k *kit.Kit, _ Options) []target.File { return svg.Files(k) },
	"tts": func(k *kit.Kit, o Options) []target.File {
		return tts.Files(k, o.ttsAddress(k), o.Only.has)
	},
	"mpc": func(k *kit.Kit, _ Options) []target.File { return mpc.Files(k) },
}

// Select checks the options against the games, and returns the games that have something to build.
func (games Games) Select(o Options) (Games, error) {
	for _, name := range o.Targets {
		if targets[name] == nil {
			return nil, &UsageError{fmt.Sprintf("there is no target %q", name), diag.Suggestion(name, slices.Collect(maps.Keys(targets)))}
		}
	}
	if scheme, _, _ := strings.Cut(o.TTSURL, "://"); o.TTSURL != "" && !slices.Contains([]string{"https", "http", "file"}, scheme) {
		return nil, &UsageError{fmt.Sprintf("--tts-url: %q is not an address", o.TTSURL), "start it with https://"}
	}
	if len(o.Only) == 0 || slices.ContainsFunc(games, func(g *Game) bool { return g.Faults.Err() != nil }) {
		return games, nil
	}
	var selected Games
	var known []string
	for _, g := range games {
		ids := g.componentIDs()
		if known = append(known, ids...); slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(o.Only.components(), id) }) {
			selected = append(selected, g)
		}
	}
	for _, id := range o.Only.components() {
		if !slices.Contains(known, id) {
			return nil, &UsageError{fmt.Sprintf("--only: there is no component %q", id), diag.Suggestion(id, known)}
		}
	}
	return selected, nil
}

func (g *Game) componentIDs() []string {
	var ids []string
	for _, c := range g.Game.Components {
		ids = append(ids, c.ID)
	}
	return ids
}

// Check lays the game out and adds every fault that can be found to its Faults.
func (g *Game) Check(ctx context.Context, o Options) *kit.Kit {
	k := g.Compile(ctx, compile.Options{Only: o.Only.components(), Paper: o.Printer.Paper.Size, Clearance: o.Printer.Clearance()})
	found := proof.Check(ctx, k, proof.Options{Preflight: slices.Contains(o.Targets, gameCrafter), Thorough: o.Thorough})
	g.Faults = proof.Unignored(k, append(g.Faults, found...))
	return k
}

// Summary says what a build wrote.
type Summary struct {
	Game   string `json:"game"`
	Folder string `json:"folder"`
	// Pieces counts every copy.
	Pieces int `json:"pieces"`
	// Reprint counts the copies that differ from the earlier output, if one was named.
	Reprint *int `json:"reprint,omitempty"`
	// Files counts the files of each target.
	Files map[string]int `json:"files"`
	// Unchanged counts those of them that were already as they should be.
	Unchanged int `json:"unchanged"`
}

// Build checks the game and, if it has no errors, writes its output folder. Otherwise the summary is nil.
func (g *Game) Build(ctx context.Context, o Options) (*Summary, error) {
	k := g.Check(ctx, o)
	if ctx.Err() != nil || g.Faults.Err() != nil {
		return nil, ctx.Err()
	}
	if err := o.Only.checkPieces(k); err != nil {
		return nil, err
	}
	if o.ChangedSince != "" {
		var err error
		if o.earlier, err = ReadOutput(o.ChangedSince, g.ID); err != nil {
			return nil, err
		}
	}
	if slices.Contains(o.Targets, "mpc") {
		g.Faults = append(g.Faults, mpc.LeftOut(k)...)
	}
	summary := &Summary{Game: g.ID, Folder: o.folder(g), Files: map[string]int{}}
	var files []target.File
	for _, name := range slices.Compact(slices.Sorted(slices.Values(o.Targets))) {
		made := o.Only.keep(k, targets[name](k, o))
		files, summary.Files[name] = append(files, made...), len(made)
	}
	for _, c := range k.Components {
		summary.Pieces += c.Count(o.Only.has)
	}
	if o.earlier != nil {
		summary.Reprint = new(o.reprints(k))
	}
	written, err := g.write(ctx, k, files, o)
	summary.Unchanged = len(files) - written
	return summary, err
}

// HomeFiles checks the game for the home printer alone, and returns its files, or nil if it has errors.
func (g *Game) HomeFiles(ctx context.Context, o Options) []target.File {
	o.Targets = nil
	k := g.Check(ctx, o)
	if g.Faults.Err() != nil {
		return nil
	}
	return targets["home"](k, o)
}
