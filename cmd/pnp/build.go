package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/target/home"
)

type buildReport struct {
	Built       []*build.Summary `json:"built"`
	Diagnostics diag.List        `json:"diagnostics"`
}

func buildCommand() *cobra.Command {
	var flags gameFlags
	var options build.Options
	var watching bool
	command := &cobra.Command{
		Use:   "build [PATH...]",
		Short: "Check games, and write their print files",
		Long: `Check games, and write their print files to out/<game>.

PATH is a game's folder, a folder of games, a spreadsheet or a Markdown file; the default is the current folder.
A game with an error is not written, and its last output is left whole.`,
		Example: `  pnp build my-game
  pnp build cards.csv --quantity Copies
  pnp build my-game --target home --paper a4 --duplex fold --ink low
  pnp build my-game --target home --copies 12
  pnp build my-game --target png --dpi 150 --corner 3mm
  pnp build my-game --only cards/Strike --out reprint
  pnp build my-game --set HAND_SIZE=6 --out trial`,
		RunE: func(command *cobra.Command, paths []string) error {
			if err := checkSets(options); err != nil {
				return err
			}
			if err := readPNGFlags(command, &options); err != nil {
				return err
			}
			games, err := flags.openForPrinter(command, paths, &options)
			if err != nil {
				return err
			} else if watching {
				return watchBuild(command.Context(), &flags, paths, games, options)
			}
			defer games.Close()
			options.Repeatable = true
			return runBuild(command.Context(), &flags, games, options, (*workspace.Game).Release)
		},
	}
	flags.addTo(command)
	addOutFlag(command, &options.Out)
	command.Flags().StringSliceVar(&options.Targets, "target", build.DefaultTargets, "the `targets` to write: home, gamecrafter, svg, png, web, tts (Tabletop Simulator) or mpc (MakePlayingCards)")
	command.Flags().StringVar(&options.TTSURL, "tts-url", "", "the `address` at which the folder tts will be hosted (default: this computer's copy)")
	command.Flags().StringSliceVar((*[]string)(&options.Only), "only", nil, "build only these `components`, or single pieces as COMPONENT/NAME")
	command.Flags().IntVar(&options.Copies, "copies", 1, "print `N` sets of the game at home")
	command.Flags().StringVar(&options.ChangedSince, "changed-since", "", "impose only what differs from this earlier output `folder`")
	command.Flags().BoolVar(&options.NoCache, "no-cache", false, "write every file, even those that have not changed")
	command.Flags().BoolVar(&watching, "watch", false, "build again whenever a source is saved")
	addPNGFlags(command, &options.PNG)
	addPrinterFlags(command)
	return command
}

func checkSets(options build.Options) error {
	if options.Copies < 1 || options.Copies > home.MostSets {
		return &diag.UsageError{Message: fmt.Sprintf("--copies: %d is out of range", options.Copies), Hint: fmt.Sprintf("ask for 1 to %d sets", home.MostSets)}
	}
	if options.Copies > 1 && !slices.Contains(options.Targets, "home") {
		return &diag.UsageError{Message: "--copies changes only the target home, which is not being built", Hint: "add home to --target; pnp order --copies prices several games"}
	}
	return nil
}

// watchBuild outlasts any fault in a game, and ends quietly on Ctrl-C.
func watchBuild(ctx context.Context, flags *gameFlags, paths []string, games workspace.Games, options build.Options) error {
	const retryEvery = time.Second
	for first := true; ; first = false {
		err := runBuild(ctx, flags, games, options, func(*workspace.Game) {})
		if usage := new(diag.UsageError); first && errors.As(err, &usage) {
			games.Close()
			return err
		} else if err != nil && !errors.Is(err, errReported) && ctx.Err() == nil {
			fmt.Fprintln(os.Stderr, "pnp:", err)
		}
		fmt.Fprintln(os.Stderr, "watching for changes; Ctrl-C stops")
		if games.Wait(ctx) == nil && games.Refresh() {
			printReadings(games)
			continue
		}
		games.Close()
		for said := ""; ; time.Sleep(retryEvery) {
			if ctx.Err() != nil {
				return nil
			} else if games, err = flags.open(paths); err == nil {
				break
			} else if err.Error() != said {
				said = err.Error()
				fmt.Fprintln(os.Stderr, "pnp:", said)
			}
		}
	}
}

func runBuild(ctx context.Context, flags *gameFlags, all workspace.Games, options build.Options, afterEach func(*workspace.Game)) error {
	if err := build.CheckOut(all, options.Out); err != nil {
		return err
	}
	games, err := build.Select(all, options)
	if err != nil {
		return err
	}
	report := buildReport{Built: []*build.Summary{}, Diagnostics: diag.List{}}
	for _, g := range games {
		summary, findings := build.Repeat(ctx, g, options)
		if summary == nil {
			summary, err = withProgress(ctx, g, func(ctx context.Context) (*build.Summary, error) { return build.Build(ctx, g, options) })
			if err != nil {
				return err
			}
			findings = g.Findings()
		}
		if report.Diagnostics = append(report.Diagnostics, findings...); summary != nil {
			report.Built = append(report.Built, summary)
		}
		if !flags.json {
			printFindings(findings)
			printSummary(g, summary, findings)
		}
		afterEach(g)
	}
	if flags.json {
		err = printJSON(report)
	}
	if len(report.Built) < len(games) {
		return errReported
	}
	return err
}
