package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/columns"
)

// gameFlags are the flags of every command that reads a game.
type gameFlags struct {
	set         []string
	json        bool
	spreadsheet columns.Options
}

func (f *gameFlags) addTo(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.set, "set", nil, "replace a constant of rules.star, as `NAME=VALUE`; may be repeated")
	addJSONFlag(command, &f.json)
	f.addSpreadsheetFlags(command)
}

func (f *gameFlags) open(paths []string) (workspace.Games, error) {
	set, err := f.settings()
	if err != nil {
		return nil, err
	}
	return f.openWith(paths, set)
}

func (f *gameFlags) settings() (map[string]string, error) {
	set := map[string]string{}
	for _, setting := range f.set {
		name, value, ok := strings.Cut(setting, "=")
		if !ok || name == "" {
			return nil, &diag.UsageError{Message: fmt.Sprintf("--set %s has no name or no value", setting), Hint: "write --set NAME=VALUE"}
		}
		set[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	return set, nil
}

func (f *gameFlags) openWith(paths []string, set map[string]string) (workspace.Games, error) {
	games, err := workspace.Open(paths, set, f.spreadsheet)
	if err == nil {
		printReadings(games)
	}
	return games, err
}

// withOne runs do on the one game at a path. A game whose rules or game.yaml are broken is reported instead.
func (f *gameFlags) withOne(paths []string, do func(*workspace.Game) error) error {
	games, err := f.open(paths)
	if err != nil {
		return err
	}
	defer games.Close()
	if len(games) > 1 {
		return &diag.UsageError{Message: fmt.Sprintf("this command takes one game, and that folder holds %d", len(games)), Hint: "name one, such as " + games[0].Dir}
	}
	if err := f.failOn(games[0]); err != nil {
		return err
	}
	return do(games[0])
}

// badFlag makes a fault in a flag's value a fault of the call.
func badFlag(name string, err error) error {
	var d *diag.Diagnostic
	if errors.As(err, &d) {
		return &diag.UsageError{Message: fmt.Sprintf("--%s: %s", name, d.Message), Hint: d.Hint}
	}
	return err
}

func addJSONFlag(command *cobra.Command, asJSON *bool) {
	command.Flags().BoolVar(asJSON, "json", false, "write the result as JSON")
}

func addOutFlag(command *cobra.Command, out *string) {
	command.Flags().StringVar(out, "out", "out", "write into this `folder`")
}

// openForPrinter reads the printer's settings into options, and then opens the games.
func (f *gameFlags) openForPrinter(command *cobra.Command, paths []string, options *build.Options) (games workspace.Games, err error) {
	if options.Printer, err = readPrinter(command); err != nil {
		return nil, err
	}
	return f.open(paths)
}
