package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/pnp/pnp/internal/app/manifest"
)

func isBook(pieces []*manifest.Piece) bool {
	return slices.ContainsFunc(pieces, func(p *manifest.Piece) bool { return p.Blocks != nil })
}

// placed is a block, with the first and last page that it is on.
type placed struct {
	manifest.Block
	first, last int
}

func blocksOf(pages []*manifest.Piece) (blocks []placed, looks []string) {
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
func (r *Report) comparePages(component string, before, after []*manifest.Piece) {
	oldBlocks, oldLooks := blocksOf(before)
	newBlocks, newLooks := blocksOf(after)
	changed := map[int]*PieceChange{}
	for _, e := range lcs.DiffLines(oldLooks, newLooks) {
		gone, come := oldBlocks[e.Start:e.End], newBlocks[e.ReplStart:e.ReplEnd]
		var pages []*PieceChange
		for i := range max(len(gone), len(come)) {
			// A block with no counterpart is charged to the page where its neighbour is.
			was, is := oldBlocks[min(e.Start+min(i, len(gone)), len(oldBlocks)-1)], newBlocks[min(e.ReplStart+min(i, len(come)), len(newBlocks)-1)]
			for page := is.first; page <= is.last; page++ {
				oldPage := before[min(was.first+page-is.first, was.last)]
				if page < len(before) && before[page].Look == after[page].Look && is.first < is.last {
					continue // the change is in the block's other part
				}
				if changed[page] == nil {
					changed[page] = &PieceChange{Component: component, Piece: after[page].Name, OldQuantity: 1, NewQuantity: 1, Edits: []Edit{}, before: oldPage, after: after[page]}
				}
				pages = append(pages, changed[page])
				if i < len(gone) {
					changed[page].Old = strings.TrimSpace(changed[page].Old + "\n" + was.Text)
				}
				if i < len(come) {
					changed[page].New = strings.TrimSpace(changed[page].New + "\n" + is.Text)
				}
			}
		}
		was, is := passageOfBlocks(oldBlocks, e.Start, e.End), passageOfBlocks(newBlocks, e.ReplStart, e.ReplEnd)
		share(r.compare(was, is), pages, before, after)
	}
	for n, page := range after {
		if changed[n] != nil {
			changed[n].LookOnly = len(changed[n].Edits) == 0 && changed[n].Old == changed[n].New
			r.Changed = append(r.Changed, *changed[n])
		} else if n >= len(before) || before[n].Look != page.Look {
			r.Moved = append(r.Moved, PieceChange{Component: component, Piece: page.Name, OldQuantity: 1, NewQuantity: 1, Edits: []Edit{}})
		}
	}
}

// share gives each edit to the changed page that it is on, and notes which page of the old book it corrects.
func share(edits []Edit, changed []*PieceChange, before, after []*manifest.Piece) {
	if len(changed) == 0 {
		return
	}
	for _, e := range edits {
		page := e.is.pageIn(after, e.New)
		c := changed[max(0, slices.IndexFunc(changed, func(c *PieceChange) bool { return c.after == page }))]
		e.page = cmp.Or(e.was.pageIn(before, e.Old), c.before)
		c.Edits = append(c.Edits, e)
	}
}

// pageIn returns the one of a unit's pages that has some words, or else the first. It is nil for no unit.
func (u *unit) pageIn(book []*manifest.Piece, words string) *manifest.Piece {
	if u == nil {
		return nil
	}
	pages := book[u.firstPage : u.lastPage+1]
	return pages[max(0, slices.IndexFunc(pages, func(p *manifest.Piece) bool { return strings.Contains(p.Text, words) }))]
}
