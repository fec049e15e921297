package preview

import (
	"reflect"
	"slices"
)

// gameUpdate is a view for a page that has the one before it. A large deck's lists are a megabyte, and a save changes little of them.
type gameUpdate struct {
	*gameView
	// Since is the stamp of that earlier view.
	Since      int64               `json:"since"`
	Components []componentUpdate   `json:"components"`
	Findings   splice[findingView] `json:"findings"`
}

type componentUpdate struct {
	componentView
	Home  *editionUpdate `json:"home"`
	Order *editionUpdate `json:"order"`
}

type editionUpdate struct {
	*editionView
	Pieces splice[pieceView] `json:"pieces"`
}

// splice is a list that starts and ends with so many items of an earlier one.
type splice[T any] struct {
	Head   int `json:"head"`
	Middle []T `json:"middle"`
	Tail   int `json:"tail"`
}

func spliceOf[T any](old, now []T, same func(a, b T) bool) splice[T] {
	head, tail, most := 0, 0, min(len(old), len(now))
	for head < most && same(old[head], now[head]) {
		head++
	}
	for head+tail < most && same(old[len(old)-1-tail], now[len(now)-1-tail]) {
		tail++
	}
	return splice[T]{head, append([]T{}, now[head:len(now)-tail]...), tail}
}

func newUpdate(old, now *gameView) *gameUpdate {
	sameFinding := func(a, b findingView) bool { return a == b || reflect.DeepEqual(a, b) }
	update := &gameUpdate{gameView: now, Since: old.Stamp, Findings: spliceOf(old.Findings, now.Findings, sameFinding)}
	earlier := map[string]componentView{}
	for _, c := range old.Components {
		earlier[c.ID] = c
	}
	update.Components = make([]componentUpdate, len(now.Components))
	for i, c := range now.Components {
		update.Components[i] = componentUpdate{c, c.Home.since(earlier[c.ID].Home), c.Order.since(earlier[c.ID].Order)}
	}
	return update
}

// since takes nil for a version that a component lacks.
func (e *editionView) since(old *editionView) *editionUpdate {
	if e == nil {
		return nil
	} else if old == nil {
		old = &editionView{}
	}
	return &editionUpdate{e, spliceOf(old.Pieces, e.Pieces, samePiece)}
}

// samePiece goes by the kit's piece, which never changes, and by what a view adds to that.
func samePiece(a, b pieceView) bool {
	samePicture := func(a, b *sideView) bool { return a.Picture == b.Picture }
	return a.piece == b.piece && a.Stale == b.Stale && slices.EqualFunc(a.Sides, b.Sides, samePicture)
}
