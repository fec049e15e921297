package source

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// maxIndexed is how many files and folders are looked through for one that is missing. A bare file may lie in a
// home folder that holds millions.
const maxIndexed = 20_000

// index is the paths of a folder's files, those nearest its top first.
type index struct {
	byStem, byFolder map[string][]string
	// partial says that the folder has more than maxIndexed entries.
	partial bool
}

// unwatched spares a watcher the folders that are only searched, among which is the output.
func unwatched(files fs.FS) fs.FS {
	if watched, ok := files.(interface{ Unwatched() fs.FS }); ok {
		return watched.Unwatched()
	}
	return files
}

// newIndex looks through the folders in order, and then through those inside them. It follows no link to a folder.
func newIndex(files fs.FS, folders ...string) *index {
	x := &index{byStem: map[string][]string{}, byFolder: map[string][]string{}}
	room, seen := maxIndexed, map[string]bool{}
	for ; len(folders) > 0 && !x.partial; folders = folders[1:] {
		folder := folders[0]
		if seen[folder] {
			continue
		}
		seen[folder] = true
		entries := firstEntries(files, folder, room+1)
		room -= len(entries)
		x.partial = room < 0
		for _, entry := range entries {
			switch name := path.Join(folder, entry.Name()); {
			case isHidden(entry.Name()):
			case entry.IsDir():
				folders = append(folders, name)
			case entry.Type().IsRegular() || isFile(files, name):
				x.byStem[stem(name)] = append(x.byStem[stem(name)], name)
				x.byFolder[folder] = append(x.byFolder[folder], name)
			}
		}
	}
	return x
}

// firstEntries passes over a folder that cannot be read: the search is only for a hint.
func firstEntries(files fs.FS, name string, most int) []fs.DirEntry {
	file, err := files.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	folder, ok := file.(fs.ReadDirFile)
	if !ok {
		return nil
	}
	entries, _ := folder.ReadDir(most)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries
}

var spacing = strings.NewReplacer("%20", "", " ", "", "_", "", "-", "")

// stem is a file's name without its folder, its extension, or what people and systems spell in several ways.
func stem(name string) string {
	base := path.Base(name)
	return spacing.Replace(strings.ToLower(norm.NFC.String(strings.TrimSuffix(base, path.Ext(base)))))
}
