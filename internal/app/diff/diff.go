// Package diff says what changed between two output folders of one game.
package diff

import (
	"slices"

	"github.com/pnp/pnp/internal/app/manifest"
)

// Report is all that differs.
type Report struct {
	Game    string        `json:"game"`
	Rules   []RuleChange  `json:"rules"`
	Changed []PieceChange `json:"changed"`
	Added   []PieceChange `json:"added"`
	Removed []PieceChange `json:"removed"`
	// Moved are pages of a book that say nothing new, but look different because their content has shifted.
	Moved []PieceChange `json:"moved"`
	// ReadAgain are sentences that did not change, but may have gone stale beside what did.
	ReadAgain []Sentence `json:"read_again"`

	before, after side
}

// side is one of the two folders.
type side struct {
	*manifest.Manifest
	dir string
	// structured is false for a manifest that records no labels or tables, as those of the first release do not.
	structured bool
}

func readSide(dir string) (side, error) {
	m, err := manifest.Find(dir, "")
	if err != nil {
		return side{}, err
	}
	s := side{Manifest: m, dir: dir}
	has := func(b manifest.Block) bool { return b.Labels != "" || len(b.Tables) > 0 }
	for _, c := range m.Components {
		for _, p := range c.Pieces {
			s.structured = s.structured || has(blockOf(p)) || slices.ContainsFunc(p.Blocks, has)
		}
	}
	return s, nil
}

// blockOf takes all of a piece for one block.
func blockOf(p *manifest.Piece) manifest.Block {
	return manifest.Block{Look: p.Look, Text: p.Text, Structure: p.Structure}
}

// RuleChange is a rule's value, or a function's code, before and after. Nil means that the rule did not exist.
type RuleChange struct {
	Name     string  `json:"name"`
	Function bool    `json:"function"`
	Old      *string `json:"old"`
	New      *string `json:"new"`

	description string
}

// PieceChange is a piece's words before and after; for a page, only those of the blocks that differ.
type PieceChange struct {
	Component   string `json:"component"`
	Piece       string `json:"piece"`
	Old         string `json:"old"`
	New         string `json:"new"`
	OldQuantity int    `json:"old_quantity"`
	NewQuantity int    `json:"new_quantity"`
	// Edits are the differences in its words.
	Edits []Edit `json:"edits"`
	// LookOnly says that it is printed differently, in the same words.
	LookOnly bool `json:"look_only"`

	before, after *manifest.Piece
}

// Compare reads the manifests of two folders.
func Compare(oldDir, newDir string) (*Report, error) {
	before, err := readSide(oldDir)
	if err != nil {
		return nil, err
	}
	after, err := readSide(newDir)
	if err != nil {
		return nil, err
	}
	r := &Report{
		Game: after.Title, Rules: compareRules(before.Rules, after.Rules), before: before, after: after,
		Changed: []PieceChange{}, Added: []PieceChange{}, Removed: []PieceChange{}, Moved: []PieceChange{},
	}
	for _, c := range after.Components {
		var earlier []*manifest.Piece
		if old := before.Component(c.ID); old != nil {
			earlier = old.Pieces
		}
		if isBook(earlier) && isBook(c.Pieces) {
			r.comparePages(c.ID, earlier, c.Pieces)
		} else {
			r.comparePieces(c.ID, earlier, c.Pieces)
		}
	}
	for _, c := range before.Components {
		if after.Component(c.ID) == nil {
			r.comparePieces(c.ID, c.Pieces, nil)
		}
	}
	r.ReadAgain = toReadAgain(r.Changed)
	return r, nil
}

// Empty reports whether nothing differs.
func (r *Report) Empty() bool {
	return len(r.Rules)+len(r.Changed)+len(r.Added)+len(r.Removed)+len(r.Moved) == 0
}

func compareRules(before, after []manifest.Rule) []RuleChange {
	find := func(rules []manifest.Rule, name string) *string {
		if i := slices.IndexFunc(rules, func(r manifest.Rule) bool { return r.Name == name }); i >= 0 {
			return &rules[i].Value
		}
		return nil
	}
	changes := []RuleChange{}
	for _, rule := range after {
		if old := find(before, rule.Name); old == nil || *old != rule.Value {
			changes = append(changes, RuleChange{rule.Name, rule.Function, old, &rule.Value, rule.Description})
		}
	}
	for _, rule := range before {
		if find(after, rule.Name) == nil {
			changes = append(changes, RuleChange{rule.Name, rule.Function, &rule.Value, nil, rule.Description})
		}
	}
	return changes
}

func change(component string, before, after *manifest.Piece) PieceChange {
	c := PieceChange{Component: component, Edits: []Edit{}, before: before, after: after}
	if before != nil {
		c.Piece, c.Old, c.OldQuantity = before.Name, before.Text, before.Quantity
	}
	if after != nil {
		c.Piece, c.New, c.NewQuantity = after.Name, after.Text, after.Quantity
	}
	return c
}

// comparePieces pairs pieces by name, and those of one name in order.
func (r *Report) comparePieces(component string, before, after []*manifest.Piece) {
	named := map[string][]*manifest.Piece{}
	for _, p := range before {
		named[p.Name] = append(named[p.Name], p)
	}
	for _, p := range after {
		same := named[p.Name]
		if len(same) == 0 {
			r.Added = append(r.Added, change(component, nil, p))
			continue
		}
		old := same[0]
		named[p.Name] = same[1:]
		if old.Look != p.Look || old.Quantity != p.Quantity {
			c := change(component, old, p)
			c.Edits = r.compare(passageOf(blockOf(old)), passageOf(blockOf(p)))
			c.LookOnly = old.Look != p.Look && old.Text == p.Text
			r.Changed = append(r.Changed, c)
		}
	}
	for _, p := range before {
		if slices.Contains(named[p.Name], p) {
			r.Removed = append(r.Removed, change(component, p, nil))
		}
	}
}

// ID is "component/piece".
func (c PieceChange) ID() string { return c.Component + "/" + c.Piece }
