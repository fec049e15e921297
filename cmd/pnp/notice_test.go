package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestNoticeNamesEveryLinkedModule(t *testing.T) {
	t.Parallel()
	notice, err := os.ReadFile("../../NOTICE.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", ".")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"), os.Stderr
		modules, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for _, module := range slices.Compact(slices.Sorted(strings.FieldsSeq(string(modules)))) {
			if !regexp.MustCompile(` ` + regexp.QuoteMeta(module) + `[ ,]`).Match(notice) {
				t.Errorf("NOTICE.md lacks %s, which is linked in on %s", module, system)
			}
		}
	}
}
