// Package source reads a game's files, and nothing outside its folder.
package source

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/templates"
)

// Stock starts the name of a file that is built into the program.
const Stock = "@std/"

// MaxFileSize is the most bytes that a file may have.
const MaxFileSize = 64 << 20

// IsStock reports whether a file is built into the program.
func IsStock(name string) bool { return strings.HasPrefix(name, Stock) }

// Folder is a game's files, named with slashes from its top. It is safe for concurrent use.
type Folder struct {
	// tree is the files. A game's folder is its own root.
	tree     Bare
	index    func() *index
	searched atomic.Bool
	texts    sync.Map // name to func() Lines, for excerpts
	// originals maps a name to its Original, which lacks only its Place.
	originals sync.Map
}

// New reads from files.
func New(files fs.FS) *Folder {
	tree, isBare := files.(Bare)
	if !isBare {
		tree = Bare{Root: files, Dir: "."}
	}
	f := &Folder{tree: tree}
	f.ForgetSearch()
	return f
}

// ForgetSearch has the next missing file looked for among the files as they then are. Nothing else may be using the folder.
func (f *Folder) ForgetSearch() {
	f.index = sync.OnceValue(func() *index {
		f.searched.Store(true)
		return newIndex(unwatched(f.tree.Root), f.tree.Dir, ".")
	})
}

// WasSearched reports whether the whole folder has been looked through for a missing file, which no watcher notes.
func (f *Folder) WasSearched() bool { return f.searched.Load() }

// Root returns the files that the folder was made from, or those round a bare file.
func (f *Folder) Root() fs.FS { return f.tree.Root }

// Clean writes a name the one way that diagnostics and caches know it by.
func Clean(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

func (f *Folder) locate(name string) (fs.FS, string) {
	if inner, ok := strings.CutPrefix(name, Stock); ok {
		return templates.Files, inner
	}
	return f.tree.holder(name)
}

// Stat describes a file or folder.
func (f *Folder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.locate(Clean(name))) }

// Exists reports whether there is a file or folder of the name.
func (f *Folder) Exists(name string) bool {
	_, err := f.Stat(name)
	return err == nil
}

// IsFolder reports whether the name is a folder's.
func (f *Folder) IsFolder(name string) bool {
	info, err := f.Stat(name)
	return err == nil && info.IsDir()
}

// List returns the files in a folder, sorted, without the hidden and lock files that editors leave.
func (f *Folder) List(folder string) []string {
	folder = Clean(folder)
	files, inner := f.locate(folder)
	if folder+"/" == Stock {
		files, inner = templates.Files, "."
	}
	entries, _ := fs.ReadDir(files, inner)
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && !isHidden(entry.Name()) {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	return names
}

// Unlisted returns the names of what List leaves out that a person may have put there: folders, and files such as #1.yaml.
func (f *Folder) Unlisted(folder string) []string {
	files, inner := f.locate(Clean(folder))
	entries, _ := fs.ReadDir(files, inner)
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && name[0] != '.' || name[0] == '#' && !strings.HasSuffix(name, "#") {
			names = append(names, name)
		}
	}
	return names
}

func isHidden(name string) bool { return strings.ContainsAny(name[:1], ".~#") }

// Bytes reads a file. Its errors have no position: the caller knows who asked.
func (f *Folder) Bytes(name string) ([]byte, error) {
	name = Clean(name)
	files, inner := f.locate(name)
	if !fs.ValidPath(inner) || strings.Contains(name, ":") {
		return nil, f.outside(name)
	}
	info, err := fs.Stat(files, inner)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, f.missing(name)
	case err != nil:
		return nil, unreadable(name, err)
	case !info.Mode().IsRegular():
		return nil, diag.New(diag.Pos{}, diag.File, "%s is not a file", name).WithHint("name a file, not a folder or a device")
	case info.Size() > MaxFileSize:
		return nil, diag.New(diag.Pos{}, diag.Limit, "%s is larger than %d MiB", name, MaxFileSize>>20).WithHint("make it smaller")
	}
	file, err := files.Open(inner)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize))
	if err != nil {
		return nil, unreadable(name, err)
	}
	return data, nil
}

func unreadable(name string, err error) error {
	var inner *fs.PathError
	if errors.As(err, &inner) {
		err = inner.Err
	}
	return diag.New(diag.Pos{}, diag.File, "cannot read %s: %v", name, err).
		WithHint("check its permissions, and that it is not a link out of the game's folder")
}
