// Package diff says what changed between two output folders of one game.
package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/pnp/pnp/internal/build"
	"github.com/pnp/pnp/internal/kit"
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

	oldDir, newDir string
}

// RuleChange is a rule's value, or a function's code, before and after. Nil means that the rule did not exist.
type RuleChange struct {
	Name     string  `json:"name"`
	Function bool    `json:"function"`
	Old      *string `json:"old"`
	New      *string `json:"new"`
}

// PieceChange is a piece's words before and after; for a page, only those of the blocks that differ.
type PieceChange struct {
	Component   string `json:"component"`
	Piece       string `json:"piece"`
	Old         string `json:"old"`
	New         string `json:"new"`
	OldQuantity int    `json:"old_quantity"`
	NewQuantity int    `json:"new_quantity"`

	before, after *build.ManifestPiece
}

// Compare reads the manifests of two folders.
func Compare(oldDir, newDir string) (*Report, error) {
	before, err := build.ReadOutput(oldDir, "")
	if err != nil {
		return nil, err
	}
	after, err := build.ReadOutput(newDir, "")
	if err != nil {
		return nil, err
	}
	r := &Report{
		Game: after.Title, Rules: compareRules(before.Rules, after.Rules), oldDir: oldDir, newDir: newDir,
		Changed: []PieceChange{}, Added: []PieceChange{}, Removed: []PieceChange{}, Moved: []PieceChange{},
	}
	for _, c := range after.Components {
		var earlier []*build.ManifestPiece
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
	return r, nil
}

// Empty reports whether nothing differs.
func (r *Report) Empty() bool {
	return len(r.Rules)+len(r.Changed)+len(r.Added)+len(r.Removed)+len(r.Moved) == 0
}

func compareRules(before, after []build.ManifestRule) []RuleChange {
	find := func(rules []build.ManifestRule, name string) *string {
		if i := slices.IndexFunc(rules, func(r build.ManifestRule) bool { return r.Name == name }); i >= 0 {
			return &rules[i].Value
		}
		return nil
	}
	changes := []RuleChange{}
	for _, rule := range after {
		if old := find(before, rule.Name); old == nil || *old != rule.Value {
			changes = append(changes, RuleChange{rule.Name, rule.Function, old, &rule.Value})
		}
	}
	for _, rule := range before {
		if find(after, rule.Name) == nil {
			changes = append(changes, RuleChange{rule.Name, rule.Function, &rule.Value, nil})
		}
	}
	return changes
}

func change(component string, before, after *build.ManifestPiece) PieceChange {
	c := PieceChange{Component: component, before: before, after: after}
	if before != nil {
		c.Piece, c.Old, c.OldQuantity = before.Name, before.Text, before.Quantity
	}
	if after != nil {
		c.Piece, c.New, c.NewQuantity = after.Name, after.Text, after.Quantity
	}
	return c
}

// comparePieces pairs pieces by name, and those of one name in order.
func (r *Report) comparePieces(component string, before, after []*build.ManifestPiece) {
	named := map[string][]*build.ManifestPiece{}
	for _, p := range before {
		named[p.Name] = append(named[p.Name], p)
	}
	for _, p := range after {
		same := named[p.Name]
		if len(same) == 0 {
			r.Added = append(r.Added, change(component, nil, p))
			continue
		}
		if named[p.Name] = same[1:]; same[0].Look != p.Look || same[0].Quantity != p.Quantity {
			r.Changed = append(r.Changed, change(component, same[0], p))
		}
	}
	for _, p := range before {
		if slices.Contains(named[p.Name], p) {
			r.Removed = append(r.Removed, change(component, p, nil))
		}
	}
}

func isBook(pieces []*build.ManifestPiece) bool {
	return slices.ContainsFunc(pieces, func(p *build.ManifestPiece) bool { return p.Blocks != nil })
}

// placed is a block, with the first and last page that it is on.
type placed struct {
	kit.Block
	first, last int
}

func blocksOf(pages []*build.ManifestPiece) (blocks []placed, looks []string) {
	for n, page := range pages {
		for i, b := range page.Blocks {
			if k := len(blocks) - 1; i == 0 && k >= 0 && blocks[k].Look == b.Look {
				blocks[k].last = n
			} else {
				blocks, looks = append(blocks, placed{b, n, n}), append(looks, b.Look)
			}
		}
	}
	return blocks, looks
}

// comparePages compares a book block by block, and then names the pages that the differing blocks are on.
func (r *Report) comparePages(component string, before, after []*build.ManifestPiece) {
	oldBlocks, oldLooks := blocksOf(before)
	newBlocks, newLooks := blocksOf(after)
	changed := map[int]*PieceChange{}
	for _, e := range lcs.DiffLines(oldLooks, newLooks) {
		gone, come := oldBlocks[e.Start:e.End], newBlocks[e.ReplStart:e.ReplEnd]
		for i := range max(len(gone), len(come)) {
			// A block with no counterpart is charged to the page where its neighbour is.
			was, is := oldBlocks[min(e.Start+min(i, len(gone)), len(oldBlocks)-1)], newBlocks[min(e.ReplStart+min(i, len(come)), len(newBlocks)-1)]
			for page := is.first; page <= is.last; page++ {
				oldPage := before[min(was.first+page-is.first, was.last)]
				if page < len(before) && before[page].Look == after[page].Look && is.first < is.last {
					continue // the change is in the block's other part
				}
				if changed[page] == nil {
					changed[page] = &PieceChange{Component: component, Piece: after[page].Name, OldQuantity: 1, NewQuantity: 1, before: oldPage, after: after[page]}
				}
				if i < len(gone) {
					changed[page].Old = strings.TrimSpace(changed[page].Old + "\n" + was.Text)
				}
				if i < len(come) {
					changed[page].New = strings.TrimSpace(changed[page].New + "\n" + is.Text)
				}
			}
		}
	}
	for n, page := range after {
		if changed[n] != nil {
			r.Changed = append(r.Changed, *changed[n])
		} else if n >= len(before) || before[n].Look != page.Look {
			r.Moved = append(r.Moved, PieceChange{Component: component, Piece: page.Name, OldQuantity: 1, NewQuantity: 1})
		}
	}
}

// ID is "component/piece".
func (c PieceChange) ID() string { return c.Component + "/" + c.Piece }

// Lines says what changed, a line for each difference.
func (c PieceChange) Lines() []string {
	lines := phrases(c.Old, c.New)
	if c.OldQuantity != c.NewQuantity {
		lines = append(lines, fmt.Sprintf("quantity %d → %d", c.OldQuantity, c.NewQuantity))
	}
	if len(lines) == 0 {
		return []string{"the same words, in a different look"}
	}
	return lines
}

// Lines says what changed: the whole of a short value, and the differing parts of a long one.
func (c RuleChange) Lines() []string {
	const longestWhole = 60
	switch {
	case c.Old == nil:
		return []string{"added"}
	case c.New == nil:
		return []string{"removed"}
	case len(*c.Old) <= longestWhole && len(*c.New) <= longestWhole && !c.Function:
		return []string{*c.Old + " → " + *c.New}
	}
	return phrases(*c.Old, *c.New)
}
