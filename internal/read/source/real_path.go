package source

import (
	"os"
	"path/filepath"
)

// RealPath is absolute and has no links. It does not use filepath.Abs, which takes ".." from where a link is, not where it leads.
func RealPath(name string) string {
	if here, err := os.Getwd(); err == nil && !filepath.IsAbs(name) {
		name = here + string(filepath.Separator) + name
	}
	if real, err := filepath.EvalSymlinks(name); err == nil {
		return real
	}
	return filepath.Clean(name)
}
