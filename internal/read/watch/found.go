package watch

import (
	"slices"
	"strings"
)

// Found returns the names of the files that were asked for and were there, without folders.
func (f *FS) Found() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	var names []string
	for name, state := range f.seen {
		if state != "" && !strings.HasPrefix(state, "/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
