package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/diag"
)

type proofReport struct {
	Files       []string  `json:"files"`
	Diagnostics diag.List `json:"diagnostics"`
}

func proofCommand() *cobra.Command {
	var flags gameFlags
	var options build.Options
	command := &cobra.Command{
		Use: "proof [PATH]", Short: "Write a marked-up proof and the printed text, even of a game with errors",
		Example: "  pnp proof my-game",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			games, err := flags.openForPrinter(command, paths, &options)
			if err != nil {
				return err
			}
			defer games.Close()
			if err := build.CheckOut(games, options.Out); err != nil {
				return err
			}
			report := proofReport{Diagnostics: diag.List{}}
			for _, g := range games {
				files, err := withProgress(command.Context(), g, func(ctx context.Context) ([]string, error) { return build.Proof(ctx, g, options) })
				if err != nil {
					return err
				}
				findings := g.Findings()
				if report.Files, report.Diagnostics = append(report.Files, files...), append(report.Diagnostics, findings...); !flags.json {
					printFindings(findings)
					say("%s: %s; wrote %s\n", g.ID, tally(findings), strings.Join(files, " and "))
				}
			}
			if flags.json {
				err = printJSON(report)
			}
			if report.Diagnostics.Err() != nil {
				return errReported
			}
			return err
		},
	}
	flags.addTo(command)
	addOutFlag(command, &options.Out)
	addPrinterFlags(command, "paper")
	return command
}
