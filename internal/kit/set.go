package kit

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Set holds constants of the rules that are replaced, each with its value as typed after --set.
type Set map[string]string

// Pairs returns each NAME=VALUE, sorted by name.
func (s Set) Pairs() []string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		pairs = append(pairs, name+"="+s[name])
	}
	return pairs
}

var needsNoQuotes = regexp.MustCompile(`^[\w=+./-]+$`)

// Flags writes the set as it would be typed in a POSIX shell.
func (s Set) Flags() string {
	var flags []string
	for _, pair := range s.Pairs() {
		if !needsNoQuotes.MatchString(pair) {
			pair = "'" + strings.ReplaceAll(pair, "'", `'\''`) + "'"
		}
		flags = append(flags, "--set "+pair)
	}
	return strings.Join(flags, " ")
}
