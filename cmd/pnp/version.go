package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/read/game"
)

// version is set by the linker in a release: -ldflags "-X main.version=v1.2.3".
var version string

type versionReport struct {
	Version  string `json:"version"`
	Format   int    `json:"format"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func readVersion() versionReport {
	recorded := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = info.Main.Version
	}
	return versionReport{cmp.Or(version, recorded, "(devel)"), game.Format, runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
}

func (v versionReport) String() string {
	return fmt.Sprintf("pnp %s (game format %d, %s, %s)", v.Version, v.Format, v.Go, v.Platform)
}

// addVersion adds the command and the flag, which print the same line.
func addVersion(root *cobra.Command) {
	var asJSON bool
	command := &cobra.Command{
		Use: "version", Short: "Print pnp's version, and the format of game.yaml that it reads",
		Example: `  pnp version
  pnp version --json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if asJSON {
				return printJSON(readVersion())
			}
			say("%s\n", readVersion())
			return nil
		},
	}
	addJSONFlag(command, &asJSON)
	root.AddCommand(command)

	root.Version = readVersion().String()
	root.SetVersionTemplate("{{.Version}}\n")
	root.Flags().Bool("version", false, "print the version") // cobra's own would take -v too
}
