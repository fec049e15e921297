package build

import (
	"cmp"
	"slices"
	"strings"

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

func newManifest(k *kit.Kit, files []target.File, only Only) *Manifest {
	m := &Manifest{Format: manifestFormat, Game: k.ID, Title: k.Game.Title, Version: k.Game.Version, Components: []*ManifestComponent{}, Files: []string{}}
	type owner struct{ component, piece string }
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

// keeping carries over from an earlier manifest what this build did not make
// again: other components under --only, and other targets' files.
func (m *Manifest) keeping(previous *Manifest, ids []string, o Options) *Manifest {
	if previous == nil {
		previous = &Manifest{}
	}
	otherTargets := func(files []string) []string {
		return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
			folder, _, _ := strings.Cut(file, "/")
			return slices.Contains(o.Targets, folder)
		})
	}
	if len(o.Only) > 0 {
		m.Files = merged(m.Files, previous.Files)
	} else {
		m.Files = merged(m.Files, otherTargets(previous.Files))
	}
	if slices.Contains(o.Targets, gameCrafter) { // an order's zip must not outlive the files that it was made from
		m.Files = slices.DeleteFunc(m.Files, func(file string) bool { return strings.HasPrefix(file, orderFolder+"/") })
	}
	components := []*ManifestComponent{}
	for _, id := range ids {
		now, before := m.Component(id), previous.Component(id)
		if now != nil {
			now.keep(cmp.Or(before, &ManifestComponent{}), otherTargets, o.Only.whole(id))
		} else {
			now = before
		}
		if now != nil {
			components = append(components, now)
		}
	}
	m.Components = components
	return m
}

func (c *ManifestComponent) keep(before *ManifestComponent, filter func([]string) []string, whole bool) {
	unowned := filter
	if !whole {
		unowned = slices.Clone
	}
	c.Files = merged(c.Files, unowned(before.Files))
	named := map[string][]*ManifestPiece{}
	for _, p := range c.Pieces {
		named[p.Name] = append(named[p.Name], p)
	}
	for _, old := range before.Pieces {
		switch same := named[old.Name]; {
		case len(same) == 0:
			c.Files = merged(c.Files, unowned(old.Files))
		case same[0].leftOut:
			*same[0], named[old.Name] = *old, same[1:]
		default:
			same[0].Files, named[old.Name] = merged(same[0].Files, filter(old.Files)), same[1:]
		}
	}
	c.Pieces = slices.DeleteFunc(c.Pieces, func(p *ManifestPiece) bool { return p.leftOut })
}

// merged keeps each target's files together and in order, however the builds were split.
func merged(a, b []string) []string {
	for _, file := range b {
		if !slices.Contains(a, file) {
			a = append(a, file)
		}
	}
	slices.SortStableFunc(a, func(x, y string) int {
		x, _, _ = strings.Cut(x, "/")
		y, _, _ = strings.Cut(y, "/")
		return strings.Compare(x, y)
	})
	return a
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
