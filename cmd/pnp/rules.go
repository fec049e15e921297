package main

import (
	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
)

func rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "rules", Short: "Ask about a game's rules",
		Example: "  pnp rules eval my-game HAND_SIZE",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(evalCommand(), listCommand(), explainCommand(), testCommand())
	return command
}

func evalCommand() *cobra.Command {
	var flags gameFlags
	command := &cobra.Command{
		Use: "eval PATH EXPRESSION", Short: "Print the value of an expression over the rules",
		Example: `  pnp rules eval my-game 'HAND_SIZE * 2'
  pnp rules eval my-game 'words(HAND_SIZE)' --set HAND_SIZE=6`,
		Args: cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			return flags.withOne(args[:1], func(g *workspace.Game) error {
				value, err := g.Rules.Eval(args[1])
				if g.Faults.Add(err, diag.Pos{}); err != nil {
					return flags.failOn(g)
				}
				if flags.json {
					return printJSON(map[string]string{"expression": args[1], "value": value})
				}
				say("%s\n", value)
				return nil
			})
		},
	}
	flags.addTo(command)
	return command
}
