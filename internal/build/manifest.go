package build

import (
	"slices"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/target"
)

const (
	manifestFile   = "manifest.json"
	manifestFormat = 1
)

// Manifest lists what an output folder holds. Its paths have slashes, and start from that folder.
type Manifest struct {
	Format     int                  `json:"format"`
	Game       string               `json:"game"`
	Title      string               `json:"title"`
	Version    string               `json:"version"`
	Components []*ManifestComponent `json:"components"`
	// Files belong to the whole game.
	Files []string       `json:"files"`
	Rules []ManifestRule `json:"rules"`
}

// ManifestRule is a rule as the latest build found it.
type ManifestRule struct {
	Name string `json:"name"`
	// Value is a constant's value, or a function's code without its comments.
	Value    string `json:"value"`
	Function bool   `json:"function"`
}

// ManifestComponent is a component in a Manifest.
type ManifestComponent struct {
	ID      string           `json:"id"`
	Product string           `json:"product"`
	Pieces  []*ManifestPiece `json:"pieces"`
	// Files hold more than one piece.
	Files []string `json:"files"`
}

// ManifestPiece is a piece in a Manifest.
type ManifestPiece struct {
	Name     string `json:"name"`
	Quantity int    `json:"quantity"`
	Draft    bool   `json:"draft"`
	// Text is all that is printed on it, in reading order.
	Text  string   `json:"text"`
	Files []string `json:"files"`
	// Look changes whenever anything printed on it does.
	Look   string      `json:"look"`
	Blocks []kit.Block `json:"blocks,omitempty"`

	// leftOut marks a piece that this build did not write.
	leftOut bool
}

// owner is a piece, by its file name; or without one its component; or without either the game.
type owner struct{ component, piece string }

func newManifest(k *kit.Kit, files []target.File, only Only) *Manifest {
	m := &Manifest{Format: manifestFormat, Game: k.ID, Title: k.Game.Title, Version: k.Game.Version, Components: []*ManifestComponent{}, Files: []string{}}
	lists := map[owner]*[]string{{}: &m.Files}
	for _, c := range k.Components {
		entry := &ManifestComponent{ID: c.ID, Pieces: []*ManifestPiece{}, Files: []string{}}
		if c.Product != nil {
			entry.Product = c.Product.ID
		}
		for _, p := range c.Home.Pieces {
			piece := &ManifestPiece{Name: p.Name, Quantity: p.Quantity, Draft: p.Draft, Text: p.Text(), Look: p.Look(), Blocks: p.Blocks, Files: []string{}, leftOut: !only.has(c, p)}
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
func (m *Manifest) Component(id string) *ManifestComponent {
	for _, c := range m.Components {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// files returns every path that the manifest lists.
func (m *Manifest) files() map[string]bool {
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

func (g *Game) manifestRules() []ManifestRule {
	list := []ManifestRule{}
	for _, rule := range g.Rules.List() {
		entry := ManifestRule{Name: rule.Name, Value: rule.Value}
		if global := g.Rules.Runtime().Rule(rule.Name); global.IsFunction() {
			entry.Value, entry.Function = global.Code, true
		}
		list = append(list, entry)
	}
	return list
}
