package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/read/table"
)

var readingHelp = map[string]string{
	"sheet":     "read the sheet with this `name` or number",
	"header":    "the `row` that names the columns, or none",
	"columns":   "`names` for the columns, with commas between",
	"delimiter": "the `mark` between cells: comma, semicolon, tab or pipe",
	"encoding":  "the `name` of its encoding, such as windows-1250",
	"decimal":   "the decimal `mark`: point, comma, or none to leave numbers as they are typed",
	"skip":      "`none` keeps every row below the header, even a total or a comment",
}

// addSpreadsheetFlags adds what game.yaml would say, for a spreadsheet that has none.
func (f *gameFlags) addSpreadsheetFlags(command *cobra.Command) {
	const scope = "for a spreadsheet: "
	command.Flags().StringVar(&f.spreadsheet.Quantity, "quantity", "", scope+"the `column` that counts the copies")
	f.spreadsheet.Reading = map[string]string{}
	for _, name := range table.OptionNames() {
		command.Flags().Func(name, scope+readingHelp[name], func(value string) error {
			f.spreadsheet.Reading[name] = value
			return nil
		})
	}
}

func printReadings(games workspace.Games) {
	for _, g := range games {
		if g.Deck != nil && g.Deck.Reading() != "" {
			fmt.Fprintf(os.Stderr, "%s: %s\n", filepath.Join(g.Dir, g.Deck.File), g.Deck.Reading())
		}
	}
}
