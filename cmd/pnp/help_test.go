package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandHasAnExample(t *testing.T) {
	eachCommand(rootCommand(), func(command *cobra.Command) {
		if !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%s has no example of itself", command.CommandPath())
		}
		for line := range strings.Lines(command.Example) {
			words := strings.Fields(line)
			if len(words) == 0 || words[0] != "pnp" {
				continue
			}
			shown, rest, err := rootCommand().Find(words[1:])
			if err == nil {
				err = shown.ParseFlags(rest)
			}
			if err != nil {
				t.Errorf("the example %q is wrong: %v", strings.TrimSpace(line), err)
			}
		}
	})
}
