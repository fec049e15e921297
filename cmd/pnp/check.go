package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/build"
	"github.com/pnp/pnp/internal/diag"
)

type checkReport struct {
	Errors      int       `json:"errors"`
	Warnings    int       `json:"warnings"`
	Diagnostics diag.List `json:"diagnostics"`
}

func checkCommand() *cobra.Command {
	var flags gameFlags
	var strict bool
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Report every fault in games, and write nothing",
		Example: `  pnp check my-game
  pnp check my-game --strict --json`,
		RunE: func(command *cobra.Command, paths []string) error {
			printer, err := readPrinter(command)
			if err != nil {
				return err
			}
			return runCheck(command.Context(), &flags, paths, build.Options{Printer: printer, Targets: build.DefaultTargets, Thorough: true}, strict)
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	addPrinterFlags(command, "paper", "margin")
	return command
}

func runCheck(ctx context.Context, flags *gameFlags, paths []string, options build.Options, strict bool) error {
	games, err := flags.open(paths)
	if err != nil {
		return err
	}
	defer games.Close()
	all := diag.List{}
	for _, g := range games {
		if withProgress(ctx, g.ID, func(ctx context.Context) { g.Check(ctx, options) }); ctx.Err() != nil {
			return ctx.Err()
		}
		findings := g.Findings()
		if all = append(all, findings...); !flags.json {
			printFindings(findings)
			fmt.Printf("%s: %s\n", g.ID, tally(findings))
		}
	}
	if flags.json {
		err = printJSON(checkReport{all.Count(diag.Error), all.Count(diag.Warning), all})
	}
	if all.Err() != nil || strict && all.Count(diag.Warning) > 0 {
		return errReported
	}
	return err
}
