package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/diff"
)

func diffCommand() *cobra.Command {
	var asJSON bool
	var errata string
	command := &cobra.Command{
		Use: "diff OLD NEW", Short: "Show what changed between two output folders of a game",
		Example: `  pnp build my-game --set HAND_SIZE=6 --out trial
  pnp diff out/my-game trial/my-game --pdf errata.pdf`,
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, folders []string) error {
			printer, err := readPrinter(command)
			if err != nil {
				return err
			}
			report, err := diff.Compare(folders[0], folders[1])
			if err == nil && errata != "" {
				err = writePDF(errata, "--pdf", report.Errata(printer.Paper.Size))
			}
			if err != nil {
				return err
			} else if asJSON {
				return printJSON(report)
			}
			printDiff(report)
			return nil
		},
	}
	addJSONFlag(command, &asJSON)
	command.Flags().StringVar(&errata, "pdf", "", "also write an errata sheet for players to this `file`")
	addPrinterFlags(command, "paper")
	return command
}

func printDiff(r *diff.Report) {
	if r.Empty() {
		say("nothing changed\n")
	}
	if len(r.Rules) > 0 {
		say("Rules\n")
	}
	for _, rule := range r.Rules {
		say("  %s: %s\n", rule.Name, strings.Join(rule.Lines(), "\n    "))
	}
	if len(r.Changed) > 0 {
		say("Changed\n")
	}
	for _, piece := range r.Changed {
		say("  %s\n    %s\n", piece.ID(), strings.Join(piece.Lines(), "\n    "))
	}
	for i, pieces := range [][]diff.PieceChange{r.Added, r.Removed, r.Moved} {
		if len(pieces) > 0 {
			say("%s\n", []string{"Added", "Removed", "Moved, with nothing new on them"}[i])
		}
		for _, piece := range pieces {
			say("  %s\n", piece.ID())
		}
	}
	printReadAgain(r.ReadAgain)
}

func printReadAgain(sentences []diff.Sentence) {
	const mostNamed = 3
	if len(sentences) > 0 {
		say("Read again\n")
	}
	above := ""
	for _, s := range sentences {
		where := strings.Join(s.Pieces[:min(len(s.Pieces), mostNamed)], ", ")
		if len(s.Pieces) > mostNamed {
			where += fmt.Sprintf(" and %d more", len(s.Pieces)-mostNamed)
		}
		if where != above {
			say("  %s\n", where)
		}
		say("    “%s”\n", s.Text)
		above = where
	}
}
