package source

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnp/pnp/internal/diag"
)

func filesNamed(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return files
}

func hintFor(t *testing.T, folder *Folder, name string) string {
	t.Helper()
	_, err := folder.Bytes(name)
	var fault *diag.Diagnostic
	if !errors.As(err, &fault) {
		t.Fatalf("%s gives %v", name, err)
	}
	return fault.Hint
}

func TestAMissingFileIsLookedFor(t *testing.T) {
	folder := New(filesNamed("art/imp.png", "old/art/Imp.png", "art/orc.jpg", "art/big cat.svg", "art/elf.psd", "troll.csv", ".git/ghost.png", "a/deep/imp.png"))
	for name, want := range map[string]string{
		"imp.png":                     `did you mean "art/imp.png"?`,
		"deep/imp.png":                `did you mean "a/deep/imp.png"?`,
		"ART/IMP.PNG":                 `did you mean "art/imp.png"?`,
		"art/orc.png":                 `did you mean "art/orc.jpg"?`,
		"art/orc":                     `did you mean "art/orc.jpg"?`,
		"art/ork.png":                 `did you mean "art/orc.jpg"?`,
		"big_cat.svg":                 `did you mean "art/big cat.svg"?`,
		`C:\Users\me\old\art\imp.png`: `did you mean "old/art/Imp.png"?`,
		"/home/me/orc.jpg":            `did you mean "art/orc.jpg"?`,
		"../art/imp.png":              `did you mean "art/imp.png"?`,
		"art/elf.png":                 `"art/elf.psd" is there, but pnp cannot read its format`,
		"troll.png":                   "no file in the folder",
		"ghost.png":                   "no file in the folder",
		"/home/me/yak.png":            "copy the file into the folder",
	} {
		if got := hintFor(t, folder, name); !strings.HasPrefix(got, want) {
			t.Errorf("%s: the hint is %s, not %s", name, got, want)
		}
	}
}

// counted counts the files and folders that are opened.
type counted struct {
	fstest.MapFS
	opened *int
}

func (c counted) Open(name string) (fs.File, error) {
	*c.opened++
	return c.MapFS.Open(name)
}

func TestALargeFolderIsSearchedOnceAndInPart(t *testing.T) {
	files := counted{filesNamed("deep/imp.png"), new(int)}
	for i := range maxIndexed {
		files.MapFS[fmt.Sprint("photo", i, ".png")] = &fstest.MapFile{}
	}
	folder := New(files)
	for range 3 {
		if hint := hintFor(t, folder, "imp.png"); !strings.Contains(hint, "first 20000 files") {
			t.Fatalf("the hint is: %s", hint)
		}
	}
	if *files.opened != 1 {
		t.Errorf("%d folders were opened", *files.opened)
	}
}

func TestABareFileTriesItsOwnFolderAndThenTheRoot(t *testing.T) {
	folder := New(Bare{Root: filesNamed("data/both.png", "both.png", "art/imp.png"), Dir: "data"})
	for name, want := range map[string]string{"both.png": "data/both.png", "../both.png": "both.png", "art/imp.png": "art/imp.png", `..\art\imp.png`: "art/imp.png"} {
		if got, err := folder.Bytes(name); string(got) != want {
			t.Errorf("%s gives %q and %v, not %s", name, got, err, want)
		}
	}
	for _, name := range []string{"imp.png", "../../art/imp.png", "/art/imp.png"} {
		if hint := hintFor(t, folder, name); hint != `did you mean "../art/imp.png"?` {
			t.Errorf("%s: the hint is %s", name, hint)
		}
	}
}
