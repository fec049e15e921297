package workspace

import "path/filepath"

// Sources returns the files that the game has read so far.
func (g *Game) Sources() []string {
	names := g.files.Found()
	for i, name := range names {
		names[i] = filepath.Join(g.root.Name(), name)
	}
	return names
}
