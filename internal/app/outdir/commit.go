package outdir

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/pnp/pnp/internal/parallel"
)

// commit puts the staged files in place one by one, so that the folders stay the ones that a shell or a window has open.
// It first lists them in the journal, from which the next build learns of any that arrived before a kill.
func (f *Folder) commit(ctx context.Context, staged record, stale []string) ([]Move, error) {
	if !exists(f.dir) {
		if err := staged.save(f.journal); err != nil {
			return nil, err
		}
		return nil, os.Rename(f.stage, f.dir)
	}
	written, needed := slices.Sorted(maps.Keys(staged)), foldersOf(staged)
	// Stale files go first, since on some systems one may have a new file's name in another letter case.
	leaving := slices.Concat(stale, f.blocking(needed), written)
	fates, err := f.judge(ctx, leaving)
	if err != nil {
		return nil, err
	}
	if err := staged.save(f.journal); err != nil {
		return nil, err
	}

	var moves []Move
	for _, file := range leaving {
		if _, replaced := staged[file]; replaced && fates[file] == dropped || !exists(f.place(file)) {
			continue
		}
		to, err := f.takeAway(file, fates[file])
		if err != nil {
			return moves, err
		}
		if fates[file] == setAside {
			moves = append(moves, Move{Path: file, To: to})
		}
	}
	for _, file := range stale {
		f.prune(path.Dir(file), needed)
	}
	return moves, f.moveIn(written, needed)
}

func foldersOf(files record) map[string]bool {
	folders := map[string]bool{}
	for file := range files {
		for dir := path.Dir(file); dir != "." && !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return folders
}

// blocking returns the files that are where folders are needed.
func (f *Folder) blocking(folders map[string]bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(folders)), func(dir string) bool {
		info, err := os.Stat(f.place(dir))
		return err == nil && info.IsDir() || !exists(f.place(dir))
	})
}

// judge runs after the painting, so that it sees a file that was saved meanwhile.
func (f *Folder) judge(ctx context.Context, files []string) (map[string]fate, error) {
	var mu sync.Mutex
	fates := map[string]fate{}
	err := parallel.Each(ctx, files, func(file string) error {
		fate := f.fateOf(file)
		mu.Lock()
		defer mu.Unlock()
		fates[file] = fate
		return nil
	})
	return fates, err
}

// takeAway clears a path, and says where its file went.
func (f *Folder) takeAway(file string, fate fate) (string, error) {
	switch fate {
	case setAside:
		return f.moveInto(f.aside, file)
	case shelved:
		return f.moveInto(f.shelf, file)
	}
	return "", os.Remove(f.place(file))
}

// prune removes a folder and those above it, as far as they are empty and not about to be filled.
func (f *Folder) prune(dir string, needed map[string]bool) {
	for ; dir != "." && !needed[dir]; dir = path.Dir(dir) {
		if info, err := os.Lstat(f.place(dir)); err != nil || !info.IsDir() || os.Remove(f.place(dir)) != nil {
			return
		}
	}
}

func (f *Folder) moveIn(written []string, folders map[string]bool) error {
	for dir := range folders {
		if err := os.MkdirAll(f.place(dir), 0o777); err != nil {
			return err
		}
	}
	// Files at the top, such as the manifest, go last.
	slices.SortStableFunc(written, func(a, b string) int { return len(path.Dir(b)) - len(path.Dir(a)) })
	for _, file := range written {
		if err := os.Rename(filepath.Join(f.stage, file), f.place(file)); err != nil {
			return err
		}
	}
	return nil
}

// isInside reports whether a path stays in the folder, and passes through no link.
func (f *Folder) isInside(file string) bool {
	if !fs.ValidPath(file) || !filepath.IsLocal(file) || file == "." {
		return false
	}
	dir := f.place(path.Dir(file))
	real, err := filepath.EvalSymlinks(dir)
	return real == dir || errors.Is(err, fs.ErrNotExist)
}

// takeInJournal adds to the record the files that an unfinished commit put in place.
func (f *Folder) takeInJournal() error {
	if !exists(f.journal) {
		return nil
	}
	for file, e := range readRecord(f.journal) {
		if e.describes(f.place(file)) {
			f.known[file] = e
		}
	}
	return f.saveRecord()
}

func (f *Folder) saveRecord() error {
	if err := f.known.save(f.recordFile); err != nil {
		return err
	}
	return os.RemoveAll(f.journal)
}
