package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
)

// A table of a hundred rows is not read in a list; rules eval prints it whole.
const longestListedValue = 70

func listCommand() *cobra.Command {
	var flags gameFlags
	var provisional bool
	command := &cobra.Command{
		Use: "list [PATH]", Short: "List each rule with its value, description and uses",
		Example: `  pnp rules list my-game
  pnp rules list my-game --provisional`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			return flags.withOne(paths, func(g *workspace.Game) error {
				rules, err := withProgress(command.Context(), g, g.RuleUses)
				if err != nil {
					return err
				}
				if provisional {
					rules = slices.DeleteFunc(rules, func(r workspace.RuleUses) bool { return !r.Provisional })
				}
				if err := flags.failOn(g); err != nil {
					return err
				} else if flags.json {
					return printJSON(map[string][]workspace.RuleUses{"rules": rules})
				}
				if len(rules) == 0 {
					fmt.Fprintf(os.Stderr, "%s has no such rules\n", g.ID)
				}
				for _, r := range rules {
					say("%s    used by: %s\n", describeRule(r), summariseUses(r.Uses))
				}
				return nil
			})
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&provisional, "provisional", false, "list only the provisional rules")
	return command
}

func explainCommand() *cobra.Command {
	var flags gameFlags
	command := &cobra.Command{
		Use: "explain PATH NAME", Short: "Show every card, sheet and page that depends on a rule",
		Example: "  pnp rules explain my-game HAND_SIZE",
		Args:    cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			return flags.withOne(args[:1], func(g *workspace.Game) error {
				if runtime := g.Rules.Runtime(); runtime.Rule(args[1]) == nil {
					return &diag.UsageError{Message: "there is no rule " + args[1], Hint: diag.Suggestion(args[1], runtime.RuleNames())}
				}
				rules, err := withProgress(command.Context(), g, g.RuleUses)
				if err != nil {
					return err
				}
				r := rules[slices.IndexFunc(rules, func(r workspace.RuleUses) bool { return r.Name == args[1] })]
				if err := flags.failOn(g); err != nil {
					return err
				} else if flags.json {
					return printJSON(r)
				}
				say("%s    defined at %s\nused by %s:\n", describeRule(r), r.WholeLine(), diag.Plural(len(r.Uses), "printed side"))
				for _, use := range r.Uses {
					say("    %s/%s (%s)\n", use.Component, use.Piece, use.Side)
				}
				return nil
			})
		},
	}
	flags.addTo(command)
	return command
}

func describeRule(r workspace.RuleUses) string {
	text := r.Value
	if value := []rune(r.Value); len(value) > longestListedValue {
		text = string(value[:longestListedValue]) + "…"
	}
	if r.Kind == "constant" {
		text = r.Name + " = " + text
	}
	if r.Range != nil {
		text += fmt.Sprintf("  (range %s to %s)", r.Range[0], r.Range[1])
	}
	if r.Provisional {
		text += "  (provisional)"
	}
	if r.Description != "" {
		text += "\n    " + r.Description
	}
	return text + "\n"
}

func summariseUses(uses []workspace.Use) string {
	var parts []string
	for from := 0; from < len(uses); {
		pieces := map[string]bool{}
		component := uses[from].Component
		for ; from < len(uses) && uses[from].Component == component; from++ {
			pieces[uses[from].Piece] = true
		}
		parts = append(parts, fmt.Sprintf("%s (%d)", component, len(pieces)))
	}
	if parts == nil {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}
