package compile

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/read/game"
)

// kept is what one Compile leaves to the next, so that a piece is drawn again only if it could differ.
// All else that a piece depends on is the project's own, and Reread refuses if any of that has changed.
type kept struct {
	// earlier is read, and done is written, by the Compile under way.
	earlier map[jobKey]*job
	done    sync.Map
	// bookSeesPieces is set once anything but a piece has asked about the pieces.
	bookSeesPieces atomic.Bool
	// rowGivesCredit is set once a row's piece has called credits(), which would outlast the row.
	rowGivesCredit atomic.Bool
}

// jobKey is all that a job is told of its piece.
type jobKey struct {
	component string
	// row is nil unless it is from a file.
	row                                           *interp.Record
	name, file                                    string
	geometry                                      game.Geometry
	index, count, copiesBefore, total, card, copy int
	isTrial                                       bool
}

// Reread readies the project for another Compile, with the same options, after some of its files have changed.
// It reports false if the game must be opened afresh: that is, unless they hold only the rows of components.
func (p *Project) Reread(changed []string) bool {
	if p.plans == nil || p.hasNotesOnArt() || p.kept.rowGivesCredit.Load() || !p.runtime.Reread(changed) {
		return false
	}
	earlier := map[jobKey]*job{}
	if p.wasCutShort {
		maps.Copy(earlier, p.kept.earlier)
	}
	for key, j := range p.kept.done.Range {
		earlier[key.(jobKey)] = j.(*job)
	}
	p.kept.done.Clear()
	p.Folder.ForgetSearch()
	p.kept.earlier, p.plans, p.contents, p.Faults = earlier, nil, nil, slices.Clone(p.openingFaults)
	return true
}

// hasNotesOnArt is about findings that belong to no piece, and so would outlast the last row that used their art.
func (p *Project) hasNotesOnArt() bool {
	for _, frame := range p.frames.Loaded() {
		if len(frame.Warnings) > 0 {
			return true
		}
	}
	return len(p.language.DrawingWarnings())+len(p.language.Uncredited()) > 0
}

// key is false for a box and for text that runs on, which depend on measurements of their own.
func (j *job) key() (jobKey, bool) {
	key := jobKey{component: j.plan.ID, geometry: j.edition.Geometry}
	if j.plan.IsBook() {
		return key, true
	}
	e := j.entry()
	key.name, key.file, key.index, key.count = e.Name, e.File, j.index, len(j.plan.entries)
	key.copiesBefore, key.total, key.card, key.copy, key.isTrial = e.copiesBefore, j.plan.total, j.card, j.copy, j.isTrial
	if j.plan.Data.File != "" && !j.plan.HasComputedRows() {
		key.row = e.row
	}
	return key, j.folding == nil && j.plan.RunOn == ""
}

// doOrRecall takes the outcome of the last Compile's job, if that still holds.
func (p *Project) doOrRecall(j *job) {
	key, canKeep := j.key()
	if old := p.kept.earlier[key]; canKeep && old != nil && p.stillHolds(old, j) {
		j.outcome = old.outcome
	} else {
		p.do(j)
	}
	if canKeep && !j.sawPieces {
		p.kept.done.Store(key, j)
	}
}

// stillHolds asks again whatever an old job asked about the rest of its deck.
func (p *Project) stillHolds(old, j *job) bool {
	if j.plan.IsBook() {
		return !p.kept.bookSeesPieces.Load()
	}
	for _, then := range old.answers {
		if now, err := p.answer(j.plan, then.question, then.arguments); err != nil || !now.agreesWith(then) {
			return false
		}
	}
	for group, size := range old.givenSizes {
		if p.sharedSize(j, group) != size {
			return false
		}
	}
	return true
}

// noteSight says that a thread has asked about other pieces, so that what it draws cannot be kept.
func (p *Project) noteSight(thread *starlark.Thread) {
	if j := jobOf(thread); j != nil {
		j.sawPieces = true
	} else {
		p.kept.bookSeesPieces.Store(true)
	}
}

func (p *Project) noteCredit(thread *starlark.Thread) {
	if j := jobOf(thread); j != nil && j.plan.Data.File != "" {
		p.kept.rowGivesCredit.Store(true)
	}
}
