package main

import (
	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
)

type testReport struct {
	Passed      int       `json:"passed"`
	Failed      int       `json:"failed"`
	Diagnostics diag.List `json:"diagnostics"`
}

func testCommand() *cobra.Command {
	var flags gameFlags
	command := &cobra.Command{
		Use: "test [PATH...]", Short: "Run rules_test.star, and fail on a mismatch",
		Example: "  pnp rules test my-game",
		RunE: func(_ *cobra.Command, paths []string) error {
			games, err := flags.open(paths)
			if err != nil {
				return err
			}
			defer games.Close()
			total := testReport{Diagnostics: diag.List{}}
			for _, g := range games {
				testGame(g, &flags, &total)
			}
			if flags.json {
				err = printJSON(total)
			}
			if len(total.Diagnostics) > 0 {
				return errReported
			}
			return err
		},
	}
	flags.addTo(command)
	return command
}

func testGame(g *workspace.Game, flags *gameFlags, total *testReport) {
	report := g.Test()
	for _, d := range g.Faults {
		d.Severity = diag.Error // only a build lets a mismatch pass
	}
	findings := g.Findings()
	total.Passed, total.Failed = total.Passed+report.Passed, total.Failed+report.Failed
	total.Diagnostics = append(total.Diagnostics, findings...)
	switch {
	case flags.json:
	case len(flags.set) > 0 && len(findings) == 0 && report.Passed == 0:
		say("%s: not tested, since the tests describe the rules without --set\n", g.ID)
	default:
		printFindings(findings)
		say("%s: %d passed, %d failed\n", g.ID, report.Passed, report.Failed)
	}
}
