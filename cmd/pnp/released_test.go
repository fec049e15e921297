package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var freeze = flag.String("freeze", "", "record today's pnp as the release in this folder of testdata/released")

// release is a folder of testdata/released, named for a commit: games as they stood then, and what pnp made of them.
type release string

func eachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Helper()
	folders, _ := filepath.Glob(filepath.Join("testdata", "released", "*"))
	if len(folders) == 0 {
		t.Fatal("testdata/released is empty")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			test(t, release(folder))
		})
	}
}

func (r release) commit() string { return filepath.Base(string(r)) }

func (r release) path(file string) string { return filepath.Join(string(r), filepath.FromSlash(file)) }

// recorded returns a file of the release. Under -freeze, today's content is first put there.
func (r release) recorded(t *testing.T, file string, today func() []byte) []byte {
	t.Helper()
	if *freeze == r.commit() {
		writeFile(t, r.path(file), today())
	}
	return readFile(t, r.path(file))
}

// recordedLines is recorded, for a sorted list.
func (r release) recordedLines(t *testing.T, file string, today []string) []string {
	t.Helper()
	return lines(r.recorded(t, file, func() []byte { return joinLines(slices.Compact(slices.Sorted(slices.Values(today)))) }))
}

func lines(text []byte) []string {
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
}

func joinLines(lines []string) (text []byte) {
	for _, line := range lines {
		text = append(append(text, line...), '\n')
	}
	return text
}

// missingFrom returns the wanted lines that are not among the others.
func missingFrom(others, wanted []string) []string {
	have := map[string]bool{}
	for _, line := range others {
		have[line] = true
	}
	return slices.DeleteFunc(slices.Clone(wanted), func(line string) bool { return have[line] })
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// pnpJSON runs a command with --json, wants it to exit with a status, and decodes what it prints.
func pnpJSON[T any](t *testing.T, status int, args ...string) T {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), "pnp", append(args, "--json")...)
	command.Stderr = &stderr
	stdout, _ := command.Output()
	if got := command.ProcessState.ExitCode(); got != status {
		t.Fatalf("%s: exit status %d, want %d\n%s%s", command, got, status, stdout, &stderr)
	}
	return decodeJSON[T](t, stdout)
}

func decodeJSON[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%v in:\n%s", err, data)
	}
	return value
}

// pnpSays returns all that a command prints, and wants it to succeed.
func pnpSays(t *testing.T, args ...string) string {
	t.Helper()
	said, err := exec.CommandContext(t.Context(), "pnp", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("pnp %q: %v\n%s", args, err, said)
	}
	return string(said)
}
