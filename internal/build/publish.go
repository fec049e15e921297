package build

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/pnp/pnp/internal/parallel"
	"github.com/pnp/pnp/internal/target"
)

// publish paints every file in a folder beside dir, and moves them in only once all are whole.
func publish(ctx context.Context, dir string, files []target.File, manifestAfter func(previous *Manifest) *Manifest) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(filepath.Dir(dir), "."+filepath.Base(dir)+".building-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(stage) }()

	previous, _ := ReadManifest(dir) // without one, nothing is known to be stale
	manifest := manifestAfter(previous)
	files = append(slices.Clip(files), target.File{Path: manifestFile, Write: manifest.write})
	if err := parallel.Each(ctx, files, func(f target.File) error { return writeFile(filepath.Join(stage, f.Path), f.Write) }); err != nil {
		return err
	}
	removeStale(dir, previous.files(), manifest.files())
	for _, f := range files {
		final := filepath.Join(dir, f.Path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(final), 0o777), os.Rename(filepath.Join(stage, f.Path), final)); err != nil {
			return err
		}
	}
	return nil
}

// WriteWhole writes one file, and leaves any earlier one as it was unless the new one is whole.
func WriteWhole(name string, write func(io.Writer) error) error {
	partial := filepath.Join(filepath.Dir(name), fmt.Sprintf(".%s.%d", filepath.Base(name), os.Getpid()))
	err := writeFile(partial, write)
	if err == nil {
		err = os.Rename(partial, name)
	}
	_ = os.Remove(partial) // it is gone already, unless something failed
	return err
}

func writeFile(name string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriterSize(file, 64<<10)
	if err = write(buffer); err == nil {
		err = buffer.Flush()
	}
	return errors.Join(err, file.Close())
}

// removeStale deletes what an earlier manifest lists and this one does not, and the folders that this empties.
func removeStale(dir string, before, now map[string]bool) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return
	}
	defer func() { _ = root.Close() }()
	for file := range before {
		if now[file] || !fs.ValidPath(file) {
			continue
		}
		for file != "." && root.Remove(file) == nil {
			file = path.Dir(file)
		}
	}
}

func (m *Manifest) write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(m)
}

// ReadManifest reads the manifest of a game's output folder.
func ReadManifest(dir string) (*Manifest, error) {
	name := filepath.Join(dir, manifestFile)
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	m := &Manifest{}
	if err := json.Unmarshal(data, m); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", name, err)
	}
	if m.Format != manifestFormat {
		return nil, fmt.Errorf("%s is in format %d, and this pnp reads format %d", name, m.Format, manifestFormat)
	}
	if slices.ContainsFunc(m.Components, func(c *ManifestComponent) bool { return c == nil || slices.Contains(c.Pieces, nil) }) {
		return nil, fmt.Errorf("%s is damaged: it lists null", name)
	}
	return m, nil
}
