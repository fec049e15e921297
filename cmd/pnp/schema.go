package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/read/game"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of game.yaml, for an editor",
		Long: `Print the JSON Schema of game.yaml. Save it beside that file, and an editor with the
YAML language server completes and checks its keys when the file starts with:

  # yaml-language-server: $schema=game.schema.json`,
		Example: "  pnp schema > my-game/game.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Print(game.Schema)
			return err
		},
	}
}
