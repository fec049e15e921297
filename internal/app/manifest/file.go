package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pnp/pnp/internal/diag"
)

// Write stores the manifest.
func (m *Manifest) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(m)
}

// Read reads the manifest of a game's output folder.
func Read(dir string) (*Manifest, error) {
	name := filepath.Join(dir, File)
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	m := &Manifest{}
	if err := json.Unmarshal(data, m); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", name, err)
	}
	if m.Format != format {
		return nil, fmt.Errorf("%s is in format %d, and this pnp reads format %d", name, m.Format, format)
	}
	if slices.ContainsFunc(m.Components, func(c *Component) bool { return c == nil || slices.Contains(c.Pieces, nil) }) {
		return nil, fmt.Errorf("%s is damaged: it lists null", name)
	}
	return m, nil
}

// Find reads the manifest in a folder, or else in that of the game's name inside it.
func Find(dir, game string) (*Manifest, error) {
	m, err := Read(dir)
	if errors.Is(err, fs.ErrNotExist) && game != "" {
		m, err = Read(filepath.Join(dir, game))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, &diag.UsageError{Message: dir + " has no " + File, Hint: "name a game's output folder, such as a copy of out/<game>"}
	}
	return m, err
}
