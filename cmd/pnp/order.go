package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/build"
	"github.com/pnp/pnp/internal/order"
)

func orderCommand() *cobra.Command {
	var flags gameFlags
	var options build.Options
	command := &cobra.Command{
		Use: "order [PATH]", Short: "Write a Game Crafter order: upload files, parts list, cost and instructions",
		Example: "  pnp order my-game",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) (err error) {
			if options.Printer, err = readPrinter(command); err != nil {
				return err
			}
			return flags.withOne(paths, func(g *build.Game) error {
				o, err := g.Order(command.Context(), options)
				switch {
				case err != nil:
					return err
				case o == nil:
					return flags.failOn(g)
				case flags.json:
					return printJSON(o)
				}
				printFindings(withoutDrafts(g.Findings())) // the order lists them
				printOrder(o, filepath.Join(options.Out, g.ID))
				return nil
			})
		},
	}
	flags.addTo(command)
	command.Flags().StringVar(&options.Out, "out", "out", "write into this `folder`")
	addPrinterFlags(command, "paper")
	return command
}

func printOrder(o *order.Order, folder string) {
	rows := [][]string{order.Headings}
	for _, part := range o.Parts {
		rows = append(rows, part.Cells())
	}
	fmt.Printf("%s: order for The Game Crafter\n\n", o.Title)
	printTable(rows)
	fmt.Printf("\n%s\n%s\n", o.TotalText(), o.BoxText())
	if len(o.Drafts) > 0 {
		fmt.Printf("\nDrafts: %s\n", o.DraftsText())
	}
	for _, note := range o.Notes {
		fmt.Printf("\nNote: %s\n", note)
	}
	fmt.Println("\nTo upload it by hand (or run pnp upload):")
	for i, step := range o.Steps {
		fmt.Printf("%3d. %s\n", i+1, step)
	}
	fmt.Printf("\nwrote %s and %s\n", filepath.Join(folder, order.PDFPath), filepath.Join(folder, order.ZipPath))
}
