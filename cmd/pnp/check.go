package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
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
			options := build.Options{Targets: build.DefaultTargets, Thorough: true}
			games, err := flags.openForPrinter(command, paths, &options)
			if err != nil {
				return err
			}
			defer games.Close()
			return runCheck(command.Context(), &flags, games, options, strict)
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	addPrinterFlags(command, "paper", "margin")
	return command
}

func runCheck(ctx context.Context, flags *gameFlags, games workspace.Games, options build.Options, strict bool) (err error) {
	all := diag.List{}
	for _, g := range games {
		if _, err := withProgress(ctx, g, func(ctx context.Context) (*kit.Kit, error) { return build.Check(ctx, g, options), ctx.Err() }); err != nil {
			return err
		}
		findings := g.Findings()
		if all = append(all, findings...); !flags.json {
			printFindings(findings)
			say("%s: %s\n", g.ID, tally(findings))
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
