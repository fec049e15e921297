// Package outdir replaces the files in a game's output folder: all at once, and only those that have changed.
//
// Its own files are in .pnp beside that folder: a lock, a cache, and the stage where new files are painted.
package outdir

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/pnp/pnp/internal/parallel"
)

const privateFolder = ".pnp"

// File is a file that the folder is to hold.
type File struct {
	// Path has slashes, and starts from the folder.
	Path string
	// Key is equal for files with equal content. A file with none is always written.
	Key   string
	Write func(io.Writer) error
}

// Folder is an output folder that no other build can write to until it is closed.
type Folder struct {
	dir, stage, cacheFile string
	unlock                func()
}

// Lock waits its turn for a folder.
func Lock(dir string) (*Folder, error) {
	if real, err := filepath.EvalSymlinks(dir); err == nil {
		dir = real
	}
	private := filepath.Join(filepath.Dir(dir), privateFolder, filepath.Base(dir))
	if err := os.MkdirAll(filepath.Dir(private), 0o777); err != nil {
		return nil, err
	}
	unlock, err := lockedfile.MutexAt(private + ".lock").Lock()
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, stage: private + ".stage", cacheFile: private + ".cache", unlock: unlock}
	if err := os.RemoveAll(f.stage); err != nil { // left by a build that was killed
		unlock()
		return nil, err
	}
	return f, nil
}

// Close lets other builds in.
func (f *Folder) Close() {
	_ = os.RemoveAll(f.stage) // the next Lock tries again
	f.unlock()
}

// Replace writes the files that the folder lacks and removes the stale paths. With an error,
// the folder is as it was. It returns the paths that it wrote; with fresh, it trusts none that are there.
func (f *Folder) Replace(ctx context.Context, files []File, stale []string, fresh bool) ([]string, error) {
	known := readCache(f.cacheFile)
	var mu sync.Mutex
	var written []string
	next := cache{}
	err := parallel.Each(parallel.Step(ctx, "writing files"), files, func(file File) error {
		final, staged := filepath.Join(f.dir, file.Path), filepath.Join(f.stage, file.Path)
		e, reuse := known[file.Path]
		if reuse = reuse && !fresh && file.Key != "" && e.Key == file.Key && e.describes(final); !reuse {
			var err error
			if e, err = writeFile(staged, file.Write); err != nil {
				return err
			}
			// Most often the manifest: the same bytes are there already.
			if e.Key = file.Key; !fresh && file.Key == "" && e.describes(final) {
				reuse = os.Remove(staged) == nil
			}
		}
		mu.Lock()
		defer mu.Unlock()
		if next[file.Path] = e; !reuse {
			written = append(written, file.Path)
		}
		return nil
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	if len(written)+len(stale) > 0 {
		if err := f.commit(written, stale); err != nil {
			return nil, err
		}
	}
	for _, path := range stale {
		delete(known, path)
	}
	maps.Copy(known, next)
	_ = WriteWhole(f.cacheFile, known.write) // without it the next build is only slower
	return written, nil
}

// WriteWhole writes one file, and leaves any earlier one as it was unless the new one is whole.
func WriteWhole(name string, write func(io.Writer) error) error {
	partial := filepath.Join(filepath.Dir(name), fmt.Sprintf(".%s.%d", filepath.Base(name), os.Getpid()))
	_, err := writeFile(partial, write)
	if err == nil {
		err = os.Rename(partial, name)
	}
	_ = os.Remove(partial) // it is gone already, unless something failed
	return err
}

var buffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 64<<10) }}

func writeFile(name string, write func(io.Writer) error) (entry, error) {
	file, err := os.Create(name)
	if errors.Is(err, os.ErrNotExist) {
		if err = os.MkdirAll(filepath.Dir(name), 0o777); err == nil {
			file, err = os.Create(name)
		}
	}
	if err != nil {
		return entry{}, err
	}
	sum, buffer := crc32.New(castagnoli), buffers.Get().(*bufio.Writer)
	defer buffers.Put(buffer)
	buffer.Reset(io.MultiWriter(file, sum))
	if err = write(buffer); err == nil {
		err = buffer.Flush()
	}
	size, _ := file.Seek(0, io.SeekCurrent)
	return entry{Size: size, Sum: sum.Sum32()}, errors.Join(err, file.Close())
}

// KeyOf returns the key that a file was last written with, or "".
func (f *Folder) KeyOf(path string) string { return readCache(f.cacheFile)[path].Key }
