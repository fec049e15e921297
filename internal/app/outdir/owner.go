package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// fate is what becomes of a file that is in a new one's way, or is stale.
type fate int

const (
	// dropped is for a file that is known to hold nothing but pnp's work.
	dropped fate = iota
	// shelved is for one that only its form shows to be pnp's. It goes into .pnp, in case that is wrong.
	shelved
	// setAside is for anything else. It goes where the user will see it.
	setAside
)

// fateOf judges whatever is at a path.
func (f *Folder) fateOf(file string) fate {
	name := f.place(file)
	info, err := os.Lstat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return dropped
	}
	if err != nil || !info.Mode().IsRegular() {
		return setAside
	}
	e, recorded := f.known[file]
	if info.Size() == 0 || recorded && e.describes(name) || isStartOf(name, filepath.Join(f.stage, file)) {
		return dropped
	}
	if !recorded && hasOurForm(file, name) || shortManifestForm.matches(name) {
		return shelved
	}
	return setAside
}

// isStartOf reports whether all of one file is at the start of another, as when it was cut short.
func isStartOf(name, other string) bool {
	info, err := os.Stat(name)
	if err != nil {
		return false
	}
	if whole, err := os.Stat(other); err != nil || whole.Size() < info.Size() {
		return false
	}
	sum, err := sumOf(other, info.Size())
	return err == nil && entry{Size: info.Size(), Sum: sum}.describes(name)
}

// moveInto moves a file to its path in another folder, with a number added if that is taken, and returns its new name.
func (f *Folder) moveInto(folder, file string) (string, error) {
	extension := path.Ext(file)
	stem := filepath.Join(folder, strings.TrimSuffix(file, extension))
	if os.MkdirAll(filepath.Dir(stem), 0o777) != nil { // an earlier file may have the name of one of its folders
		stem = filepath.Join(folder, filepath.Base(stem))
	}
	to := stem + extension
	for n := 2; exists(to); n++ {
		to = fmt.Sprintf("%s.%d%s", stem, n, extension)
	}
	return to, os.Rename(f.place(file), to)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
