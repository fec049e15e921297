// Package manifest is the list of what a game's output folder holds, as it is stored in manifest.json.
package manifest

import (
	"slices"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/target"
)

// File is the manifest's name in a game's output folder.
const File = "manifest.json"

const format = 1

// Manifest lists what an output folder holds. Its paths have slashes, and start from that folder.
type Manifest struct {
	Format     int          `json:"format"`
	Game       string       `json:"game"`
	Title      string       `json:"title"`
	Version    string       `json:"version"`
	Components []*Component `json:"components"`
	// Files belong to the whole game.
	Files []string `json:"files"`
	Rules []Rule   `json:"rules"`
	// Set is the constants that the latest build replaced.
	Set kit.Set `json:"set,omitempty"`
}

// Rule is a rule as the latest build found it.
type Rule struct {
	Name string `json:"name"`
	// Value is a constant's value, or a function's code without its comments.
	Value    string `json:"value"`
	Function bool   `json:"function"`
	// Description is a constant's comment.
	Description string `json:"description,omitempty"`
}

// Component is a component in a Manifest.
type Component struct {
	ID      string   `json:"id"`
	Product string   `json:"product"`
	Pieces  []*Piece `json:"pieces"`
	// Files hold more than one piece.
	Files []string `json:"files"`
}

// Piece is a piece in a Manifest.
type Piece struct {
	Name     string `json:"name"`
	Quantity int    `json:"quantity"`
	Draft    bool   `json:"draft"`
	// Text is all that is printed on it, in reading order.
	Text  string   `json:"text"`
	Files []string `json:"files"`
	// Look changes whenever anything printed on it does.
	Look   string  `json:"look"`
	Blocks []Block `json:"blocks,omitempty"`
	// Structure is empty for a page, whose blocks have their own.
	Structure

	// leftOut marks a piece that this build did not write.
	leftOut bool
}

// owner is a piece, by its file name; or without one its component; or without either the game.
type owner struct{ component, piece string }

// New lists a kit and the files that were made of it. Made says whether those include a piece's.
func New(k *kit.Kit, files []target.File, made func(*kit.Component, *kit.Piece) bool) *Manifest {
	m := &Manifest{Format: format, Game: k.ID, Title: k.Game.Title, Version: k.Game.Version, Components: []*Component{}, Files: []string{}}
	m.Set = k.Set
	lists := map[owner]*[]string{{}: &m.Files}
	for _, c := range k.Components {
		entry := &Component{ID: c.ID, Pieces: []*Piece{}, Files: []string{}}
		if c.Product != nil {
			entry.Product = c.Product.ID
		}
		for i, p := range c.Home.Pieces {
			piece := &Piece{Name: p.Name, Quantity: p.Quantity, Draft: p.Draft, Text: p.Text(), Look: p.Look(), Files: []string{}, leftOut: !made(c, p)}
			if c.IsBook() {
				piece.Blocks = blocksOf(p, c.Home.Pieces[:i])
			} else {
				piece.Structure = structureOfPiece(p)
			}
			entry.Pieces, lists[owner{c.ID, p.File}] = append(entry.Pieces, piece), &piece.Files
		}
		m.Components, lists[owner{component: c.ID}] = append(m.Components, entry), &entry.Files
	}
	for _, f := range files {
		pieces := f.Pieces
		if len(pieces) == 0 {
			pieces = []string{""}
		}
		for _, piece := range pieces {
			list := lists[owner{f.Component, piece}]
			if list == nil { // a page that only the ordered book has
				list = lists[owner{component: f.Component}]
			}
			*list = append(*list, f.Path)
		}
	}
	return m
}

// Component returns the component with an id, or nil.
func (m *Manifest) Component(id string) *Component {
	for _, c := range m.Components {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Paths returns every path that the manifest lists.
func (m *Manifest) Paths() map[string]bool {
	all := map[string]bool{}
	if m == nil {
		return all
	}
	lists := [][]string{m.Files}
	for _, c := range m.Components {
		lists = append(lists, c.Files)
		for _, p := range c.Pieces {
			lists = append(lists, p.Files)
		}
	}
	for _, file := range slices.Concat(lists...) {
		all[file] = true
	}
	return all
}
