package compile

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnp/pnp/internal/read/game"
)

// A name leaves room for what is put round it, within the 255 bytes that file systems take.
const maxNameLength, maxNameBytes = 60, 200

// fileName keeps only what every file system, and the uploader's Name[face,3] scheme, takes as it is.
func fileName(name string) string {
	words := strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && r != '_'
	})
	runes := []rune(strings.Join(words, "-"))
	for runes = runes[:min(len(runes), maxNameLength)]; len(string(runes)) > maxNameBytes; {
		runes = runes[:len(runes)-1]
	}
	safe := strings.TrimRight(string(runes), "-")
	if game.ReservedOnWindows(safe) {
		return safe + "_"
	}
	return safe
}

// fileNames are the names in use, in lower case since many file systems ignore case, each with the last number tried after it.
type fileNames map[string]int

func (f fileNames) claim(name string) string {
	key, unique := strings.ToLower(name), name
	for f[strings.ToLower(unique)] > 0 {
		f[key]++
		unique = fmt.Sprintf("%s-%d", name, f[key])
	}
	f[strings.ToLower(unique)] = 1
	return unique
}
