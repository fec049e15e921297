package build

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/pnp/pnp/internal/app/manifest"
	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/internal/target/gamecrafter/order"
)

// publish brings the game's output folder up to date with the files, and notes in the summary what it left alone or removed.
func publish(ctx context.Context, g *workspace.Game, k *kit.Kit, files []target.File, o Options, summary *Summary) error {
	folder, err := outdir.Lock(o.folder(g))
	if err != nil {
		return err
	}
	defer folder.Close()
	previous, _ := manifest.Read(o.folder(g)) // without one, nothing is known to be stale
	now := manifest.New(k, files, o.Only.has)
	now.Rules = rulesOf(g)
	now.Keep(previous, manifest.Scope{Components: componentIDs(g), Targets: o.Targets, Partial: len(o.Only) > 0, Whole: o.Only.whole})
	summary.Outdated = now.Outdated(previous, files)
	// An order's zip must not outlive the files that it was made from.
	if slices.Contains(o.Targets, gameCrafter) && slices.ContainsFunc(now.Files, inOrder) {
		if len(o.Only) > 0 { // part of a game cannot give its key
			summary.OrderRemoved = slices.Contains(summary.Outdated, order.ZipPath)
		} else {
			summary.OrderRemoved = folder.KeyOf(order.ZipPath) != orderKey(k)
		}
	}
	if summary.OrderRemoved {
		now.Files, summary.Outdated = slices.DeleteFunc(now.Files, inOrder), slices.DeleteFunc(summary.Outdated, inOrder)
	}
	current := now.Paths()
	var stale []string
	for file := range previous.Paths() {
		if !current[file] {
			stale = append(stale, file)
		}
	}
	// The longest jobs start first, so that no core is left with one at the end.
	pending := keyed(k, files, o)
	slices.SortStableFunc(pending, func(a, b outdir.File) int { return rank(a.Path) - rank(b.Path) })
	written, err := folder.Replace(ctx, append(pending, outdir.File{Path: manifest.File, Write: now.Write}), stale, o.NoCache)
	summary.Unchanged = len(files) - len(slices.DeleteFunc(written, func(file string) bool { return file == manifest.File }))
	return err
}

func rank(file string) int {
	if filepath.Ext(file) == ".pdf" {
		return 0
	}
	return 1
}

func rulesOf(g *workspace.Game) []manifest.Rule {
	list := []manifest.Rule{}
	for _, rule := range g.Rules.List() {
		entry := manifest.Rule{Name: rule.Name, Value: rule.Value}
		if global := g.Rules.Runtime().Rule(rule.Name); global.IsFunction() {
			entry.Value, entry.Function = global.Code, true
		}
		list = append(list, entry)
	}
	return list
}
