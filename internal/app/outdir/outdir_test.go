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
	"slices"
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

func TestFoldersOutlastTheirFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	must(t, replace(t.Context(), dir, filesOf("old", "a/b/1")))
	window, err := os.OpenRoot(filepath.Join(dir, "a", "b"))
	must(t, err)
	defer func() { _ = window.Close() }()
	must(t, replace(t.Context(), dir, filesOf("new", "a/b/2"), "a/b/1"))
	if data, err := window.ReadFile("2"); string(data) != "new" {
		t.Errorf("the folder that was left open shows %q, %v", data, err)
	}
}

func TestWhateverIsInTheWayIsSetAside(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	write := func(name, text string) {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777), os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	must(t, replace(t.Context(), dir, filesOf("old", "edited.txt", "short", "stale", "gone/1")), os.RemoveAll(filepath.Join(dir, "gone")))
	for name, text := range map[string]string{"edited.txt": "first", "short": "ne", "stale": "s", "gone": "g", "file": "f", "folder/inner": "i"} {
		write(name, text)
	}
	files := filesOf("new", "edited.txt", "short", "file/1", "folder")
	must(t, replace(t.Context(), dir, files, "stale", "gone/1"))
	write("edited.txt", "second")
	must(t, replace(t.Context(), dir, files))
	want(t, dir, map[string]string{"edited.txt": "new", "short": "new", "file/1": "new", "folder": "new", "gone": "g"})
	want(t, dir+".set-aside", map[string]string{"edited.txt": "first", "edited.2.txt": "second", "stale": "s", "file": "f", "folder/inner": "i"})
}

func TestTheNextBuildKnowsTheFilesOfACommitThatWasCutOff(t *testing.T) {
	top := t.TempDir()
	dir := filepath.Join(top, "game")
	must(t, replace(t.Context(), dir, filesOf("old", "a/1", "last")))
	// The last file is lost from the stage, so the commit stops when the others are in place.
	files := filesOf("new", "a/1", "a/2", "last")
	files[2].Write = func(io.Writer) error { return os.Remove(filepath.Join(top, ".pnp", "game.stage", "last")) }
	if replace(t.Context(), dir, files) == nil {
		t.Fatal("the commit was not cut off")
	}
	want(t, dir, map[string]string{"a/1": "new", "a/2": "new", "last": "old"})

	folder, err := outdir.Lock(dir)
	must(t, err)
	defer folder.Close()
	if got := slices.Sorted(slices.Values(folder.Recorded("a"))); !slices.Equal(got, []string{"a/1", "a/2"}) {
		t.Errorf("the record has %q", got)
	}
	result, err := folder.Replace(t.Context(), filesOf("old", "a/1", "last"), []string{"a/2"}, false)
	must(t, err)
	if len(result.SetAside) > 0 {
		t.Errorf("pnp's own files were set aside: %v", result.SetAside)
	}
	want(t, dir, map[string]string{"a/1": "old", "last": "old"})
}
