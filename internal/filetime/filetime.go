// Package filetime says how far a file's time of modification can be trusted.
package filetime

import (
	"io/fs"
	"time"
)

// SettledBy reports whether any save after a moment must change a file's time. A younger file could be saved again and keep it.
func SettledBy(moment time.Time, info fs.FileInfo) bool {
	tick := 50 * time.Millisecond
	if info.ModTime().Nanosecond() == 0 {
		tick = 2 * time.Second // as on FAT
	}
	return !info.ModTime().Add(tick).After(moment)
}
