package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
)

const module = "github.com/pnp/pnp"

func goList(t *testing.T, format string) string {
	return testkit.Run(t, "go", "list", "-f", format, module+"/...")
}

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// phases is the folders of each row of the architecture's first table, from the top.
type phases [][]string

func readPhases(t *testing.T) (all phases) {
	_, table, _ := strings.Cut(string(readManual(t, "architecture")), "| Folder |")
	table, _, _ = strings.Cut(table, "\n\n")
	for _, row := range regexp.MustCompile("(?m)^\\| (`[^|]+) \\|").FindAllStringSubmatch(table, -1) {
		all = append(all, strings.Split(strings.ReplaceAll(row[1], "`", ""), ", "))
	}
	return all
}

func (all phases) of(path string) int {
	return slices.IndexFunc(all, func(folders []string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return within(path, folder) })
	})
}

func TestAPhaseImportsOnlyThoseBelowIt(t *testing.T) {
	t.Parallel()
	all := readPhases(t)
	for line := range strings.Lines(strings.ReplaceAll(goList(t, `{{.ImportPath}} {{join .Imports " "}}`), module+"/", "")) {
		paths := strings.Fields(line)
		importer := paths[0]
		if all.of(importer) < 0 {
			t.Errorf("%s is in no phase", importer)
		}
		for _, imported := range paths[1:] {
			switch {
			case all.of(imported) >= 0 && all.of(imported) < all.of(importer):
				t.Errorf("%s imports %s, whose phase is above its own", importer, imported)
			case readsOnlyTheKit(importer) && runsStarlark(imported):
				t.Errorf("%s imports %s, but checks and targets know nothing of Starlark", importer, imported)
			}
		}
	}
}

func readsOnlyTheKit(path string) bool {
	return within(path, "internal/check") || within(path, "internal/target")
}

func runsStarlark(path string) bool {
	return slices.ContainsFunc([]string{"internal/compile", "internal/eval", "rules", "go.starlark.net"}, func(folder string) bool { return within(path, folder) })
}

func TestTheArchitectureNamesEveryPackage(t *testing.T) {
	t.Parallel()
	page := string(readManual(t, "architecture"))
	for path := range strings.FieldsSeq(strings.ReplaceAll(goList(t, "{{.ImportPath}}"), module+"/", "")) {
		if !strings.Contains(page, "`"+path+"`") && !strings.Contains(page, "`"+strings.TrimPrefix(path, "internal/")+"`") {
			t.Errorf("docs/architecture.md does not say what %s is for", path)
		}
	}
}
