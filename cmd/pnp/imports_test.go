package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/testkit"
)

// packageRows returns the row of each package in the architecture's table. A name without a slash, after "with", is a child.
func packageRows(t *testing.T) map[string]int {
	markdown, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(markdown), "## Packages")
	table, _, _ = strings.Cut(table, "\n## ")
	rows, name := map[string]int{}, regexp.MustCompile("`([^`]+)`")
	for row, line := range strings.Split(table, "\n") {
		cell, _, _ := strings.Cut(strings.TrimPrefix(line, "| "), "|")
		names := name.FindAllStringSubmatch(cell, -1)
		for _, m := range names {
			if strings.Contains(cell, ", with ") && !strings.Contains(m[1], "/") {
				m[1] = names[0][1] + "/" + m[1]
			}
			rows[m[1]] = row
		}
	}
	return rows
}

func TestImportsRunTheWayThatTheArchitectureSays(t *testing.T) {
	t.Parallel()
	rows := packageRows(t)
	for line := range strings.Lines(goList(t, `{{.ImportPath}} {{join .Imports " "}}`)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], module+"/")
		if rows[importer] == 0 {
			t.Errorf("%s is not in the table", importer)
		}
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, module+"/")
			family := strings.HasPrefix(importer, imported+"/") || strings.HasPrefix(imported, importer+"/")
			if ours && !family && rows[imported] <= rows[importer] {
				t.Errorf("%s imports %s, which is not below it", importer, imported)
			}
		}
	}
}

func goList(t *testing.T, format string) string {
	return testkit.Run(t, "go", "list", "-f", format, module+"/...")
}
