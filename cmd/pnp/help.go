package main

import "github.com/spf13/cobra"

// cobraExamples are for the commands that cobra supplies, which come with none.
var cobraExamples = map[string]string{
	"pnp help":                  "  pnp help build\n  pnp help rules eval",
	"pnp completion":            "  source <(pnp completion bash)",
	"pnp completion bash":       "  source <(pnp completion bash)",
	"pnp completion zsh":        "  source <(pnp completion zsh)",
	"pnp completion fish":       "  pnp completion fish | source",
	"pnp completion powershell": "  pnp completion powershell | Out-String | Invoke-Expression",
}

// addHelp adds cobra's own commands, once all of pnp's are there.
func addHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	eachCommand(root, func(command *cobra.Command) {
		if example, ok := cobraExamples[command.CommandPath()]; ok {
			command.Example = example
		}
	})
}

func eachCommand(command *cobra.Command, do func(*cobra.Command)) {
	do(command)
	for _, child := range command.Commands() {
		eachCommand(child, do)
	}
}
