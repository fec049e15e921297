package testkit

import (
	"fmt"
	"strings"
	"testing/fstest"

	"github.com/pnp/pnp/internal/diag"
)

// Files is a game folder in memory, as the text of each file by name.
type Files map[string]string

// FS returns the folder as a file system.
func (f Files) FS() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// Faults returns the place and code of each fault in err, as in "a.csv:2:5 syntax; a.csv:3:1 bad-value".
func Faults(err error) string {
	var faults diag.List
	faults.Add(err, diag.Pos{})
	var parts []string
	for _, d := range faults.Sorted() {
		parts = append(parts, fmt.Sprintf("%s %s", d.Pos, d.Code))
	}
	return strings.Join(parts, "; ")
}
