package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/target/home"
)

func calibrateCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use: "calibrate", Short: "Write a two-sided page that measures a printer's scale and back offset",
		Example: `  pnp calibrate
  pnp calibrate --paper a4 --back-offset 1.5,-0.5`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			printer, err := readPrinter(command)
			if err != nil {
				return err
			}
			file := filepath.Join(out, "calibrate.pdf")
			if err := writePDF(file, "--out", home.Calibration(printer)); err != nil {
				return err
			}
			say("wrote %s: print it on both sides of one sheet, at actual size\n", file)
			return nil
		},
	}
	addOutFlag(command, &out)
	addPrinterFlags(command)
	return command
}
