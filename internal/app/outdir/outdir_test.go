package outdir_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"github.com/pnp/pnp/internal/app/outdir"
)

func filesOf(content string, names ...string) []outdir.File {
	var files []outdir.File
	for _, name := range names {
		files = append(files, outdir.File{Path: name, Key: content, Write: func(w io.Writer) error {
			_, err := io.WriteString(w, content)
			return err
		}})
	}
	return files
}

func replace(ctx context.Context, dir string, files []outdir.File, stale ...string) error {
	folder, err := outdir.Lock(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	_, err = folder.Replace(ctx, files, stale, false)
	return err
}

// want compares a folder's files, and its empty folders as "/", with what they should be.
func want(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	got := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			got[name] = string(data)
		} else if inside, _ := os.ReadDir(filepath.Join(dir, name)); len(inside) == 0 {
			got[name] = "/"
		}
		return nil
	})
	if !maps.Equal(got, files) {
		t.Errorf("got %v, want %v", got, files)
	}
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// A link in the folder cannot be carried to the stage, so the files are then moved one by one.
func TestStaleFilesGoAndTheUsersOwnStay(t *testing.T) {
	for _, withLink := range []bool{false, true} {
		top := t.TempDir()
		dir := filepath.Join(top, "game")
		must(t, replace(t.Context(), dir, filesOf("old", "a/1", "b/1", "c/1")),
			os.WriteFile(filepath.Join(dir, "b", "notes"), []byte("mine"), 0o666), os.Mkdir(filepath.Join(dir, "empty"), 0o777),
			os.WriteFile(filepath.Join(top, "outside"), []byte("mine"), 0o666))
		expected := map[string]string{"a/1": "new", "b/notes": "mine", "empty": "/"}
		if withLink {
			must(t, os.Symlink(filepath.Join("b", "notes"), filepath.Join(dir, "link")))
			expected["link"] = "mine"
		}
		must(t, replace(t.Context(), dir, filesOf("new", "a/1"), "b/1", "c/1", "../outside"))
		want(t, dir, expected)
		_, err := os.Stat(filepath.Join(top, "outside"))
		must(t, err)
	}
}

func TestAFullDiskOrAnInterruptLeavesTheOldFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	must(t, replace(t.Context(), dir, filesOf("old", "1", "2", "3")))
	ctx, interrupt := context.WithCancel(t.Context())
	for cause, write := range map[error]func(io.Writer) error{
		syscall.ENOSPC:   func(io.Writer) error { return syscall.ENOSPC },
		context.Canceled: func(io.Writer) error { interrupt(); return nil },
	} {
		files, during := filesOf("new", "1", "2"), t.Context()
		if files[1].Write = write; errors.Is(cause, context.Canceled) {
			during = ctx
		}
		if err := replace(during, dir, files, "3"); !errors.Is(err, cause) {
			t.Errorf("got %v, want %v", err, cause)
		}
		want(t, dir, map[string]string{"1": "old", "2": "old", "3": "old"})
	}
	must(t, replace(t.Context(), dir, filesOf("new", "1", "2"), "3"))
	want(t, dir, map[string]string{"1": "new", "2": "new"})
}

func TestBuildsIntoOneFolderTakeTurns(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	var builds sync.WaitGroup
	for n := range 8 {
		builds.Go(func() {
			if err := replace(t.Context(), dir, filesOf(fmt.Sprint(n), "a/1", "a/2", "b/1")); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	last, _ := os.ReadFile(filepath.Join(dir, "a", "1"))
	want(t, dir, map[string]string{"a/1": string(last), "a/2": string(last), "b/1": string(last)})
}
