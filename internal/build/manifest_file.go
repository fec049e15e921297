package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

func (m *Manifest) write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(m)
}

// readManifest reads the manifest of a game's output folder.
func readManifest(dir string) (*Manifest, error) {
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

// ReadOutput reads the manifest in a folder, or else in that of the game's name inside it.
func ReadOutput(dir, game string) (*Manifest, error) {
	m, err := readManifest(dir)
	if errors.Is(err, fs.ErrNotExist) && game != "" {
		m, err = readManifest(filepath.Join(dir, game))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, &UsageError{dir + " has no " + manifestFile, "name a game's output folder, such as a copy of out/<game>"}
	}
	return m, err
}
