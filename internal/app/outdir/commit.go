package outdir

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// commit puts the staged files in place. Where the system can exchange two folders in one step, it
// does that, so that even a kill leaves the old output or the new. Elsewhere it moves the files one by one.
func (f *Folder) commit(written, stale []string) error {
	if _, err := os.Lstat(f.dir); errors.Is(err, fs.ErrNotExist) {
		return os.Rename(f.stage, f.dir)
	}
	if canExchange && f.linkTheRest(written, stale) == nil && exchange(f.stage, f.dir) == nil {
		return nil
	}
	return f.moveEach(written, stale)
}

// linkTheRest gives the stage every file that stays, the user's own among them.
func (f *Folder) linkTheRest(written, stale []string) error {
	going := map[string]bool{}
	for _, file := range slices.Concat(written, stale) {
		going[file] = true
	}
	made := map[string]bool{}
	var mirror func(dir string) error
	mirror = func(dir string) error {
		if made[dir] {
			return nil
		}
		made[dir] = true
		info, err := os.Stat(filepath.Join(f.dir, dir))
		if err == nil && dir != "." {
			err = mirror(path.Dir(dir))
		}
		if err != nil {
			return err
		}
		return errors.Join(os.MkdirAll(filepath.Join(f.stage, dir), 0o777), os.Chmod(filepath.Join(f.stage, dir), info.Mode()))
	}
	return fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || going[name] && !entry.IsDir() {
			return err
		}
		from, to := filepath.Join(f.dir, name), filepath.Join(f.stage, name)
		if entry.IsDir() { // one that only loses stale files goes with them
			if inside, err := os.ReadDir(from); err != nil || len(inside) > 0 {
				return err
			}
			return mirror(name)
		}
		if entry.Type()&fs.ModeSymlink != 0 {
			return errors.New("a link could not be carried over as it is")
		}
		return errors.Join(mirror(path.Dir(name)), os.Link(from, to))
	})
}

// moveEach removes stale files first, since on some systems one may have a new file's name in another letter case.
func (f *Folder) moveEach(written, stale []string) error {
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, file := range stale {
		for fs.ValidPath(file) && file != "." && root.Remove(file) == nil {
			file = path.Dir(file)
		}
	}
	// Files at the top, such as the manifest, go last.
	slices.SortFunc(written, func(a, b string) int { return len(path.Dir(b)) - len(path.Dir(a)) })
	for _, file := range written {
		final := filepath.Join(f.dir, file)
		if err := errors.Join(os.MkdirAll(filepath.Dir(final), 0o777), os.Rename(filepath.Join(f.stage, file), final)); err != nil {
			return err
		}
	}
	return nil
}
