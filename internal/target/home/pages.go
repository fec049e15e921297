package home

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/impose"
	"github.com/pnp/pnp/layout/scene"
)

// printedSheet is one sheet of paper. Each slot's Item is an index into leaves.
type printedSheet struct {
	impose.Page
	leaves []leaf
	alone  bool
}

// impose packs each run of leaves that may share a page, and keeps the rest in order between the runs.
func (p *press) impose(leaves []leaf) []printedSheet {
	var sheets []printedSheet
	for len(leaves) > 0 {
		if leaves[0].alone {
			slot := p.sheet().Centre(leaves[0].size)
			sheets, leaves = append(sheets, printedSheet{impose.Page{Slots: []impose.Slot{slot}}, leaves[:1], true}), leaves[1:]
			continue
		}
		var items []impose.Item
		for len(items) < len(leaves) && !leaves[len(items)].alone {
			items = append(items, impose.Item{Size: leaves[len(items)].size, Gap: leaves[len(items)].gap})
		}
		for _, page := range p.sheet().Pack(items) {
			sheets = append(sheets, printedSheet{Page: page, leaves: leaves})
		}
		leaves = leaves[len(items):]
	}
	return sheets
}

// document gives every sheet a back page if any has one, so that the two stay in step. Cover may be nil.
func (p *press) document(title string, cover func(sheets []printedSheet, backed bool) []*scene.Scene, leaves []leaf) pdf.Document {
	sheets := p.impose(leaves)
	backed := slices.ContainsFunc(leaves, func(l leaf) bool { return l.back != nil })
	var pages []*scene.Scene
	if cover != nil {
		if pages = cover(sheets, backed); backed && len(pages)%2 == 1 {
			pages = append(pages, p.stamped(&scene.Scene{Size: p.Paper.Size}, nil))
		}
	}
	for i, page := range pages {
		if p.Ink == GreyInk {
			pages[i] = p.ink.Apply(page)
		}
	}
	for i, s := range sheets {
		label := fmt.Sprintf("%s · %s · sheet %d of %d", p.kit.Game.Name(), strings.Join(s.distinct(func(l leaf) string { return l.component }), ", "), i+1, len(sheets))
		if pages = append(pages, p.front(s, label, len(pages)+1)); backed {
			pages = append(pages, p.back(s, label, len(pages)+1))
		}
	}
	return page.Document(title, pages)
}

func (s printedSheet) distinct(of func(leaf) string) []string {
	var found []string
	for _, slot := range s.Slots {
		if text := of(s.leaves[slot.Item]); text != "" && !slices.Contains(found, text) {
			found = append(found, text)
		}
	}
	return found
}

func placed(items []scene.Item, slot impose.Slot) scene.Item {
	return &scene.Group{Clip: slot.Room.Path(), Items: []scene.Item{scene.Transformed(slot.Place, items...)}}
}

func (p *press) front(s printedSheet, label string, number int) *scene.Scene {
	page := &scene.Scene{Size: p.Paper.Size}
	for _, slot := range s.Slots {
		page.Items = append(page.Items, placed(s.leaves[slot.Item].face, slot))
	}
	words := append([]string{label, fmt.Sprint("page ", number)}, s.distinct(func(l leaf) string { return l.note })...)
	marks := s.CropMarks(func(slot impose.Slot) bool { return !s.leaves[slot.Item].outlined })
	page.Items = append(page.Items, p.label(s, strings.Join(words, " · "), false), &scene.Shape{Path: marks, Stroke: cutLine})
	return p.stampedIfAlone(s, page)
}

func (p *press) back(s printedSheet, label string, number int) *scene.Scene {
	shifted := scene.Transformed(scene.Translate(p.BackOffset.X, p.BackOffset.Y))
	for _, slot := range s.Slots {
		if l := s.leaves[slot.Item]; l.back != nil {
			shifted.Items = append(shifted.Items, placed(l.back, p.sheet().Behind(slot, l.size, p.flip())))
		}
	}
	return p.stampedIfAlone(s, &scene.Scene{Size: p.Paper.Size, Items: []scene.Item{shifted, p.label(s, fmt.Sprintf("%s, back · page %d", label, number), true)}})
}

// stampedIfAlone leaves a packed page to its label, which has the trial mark already.
func (p *press) stampedIfAlone(s printedSheet, paper *scene.Scene) *scene.Scene {
	if !s.alone {
		return paper
	}
	return p.stamped(paper, s.CropMarks(func(impose.Slot) bool { return true }), s.Bounds())
}

// label runs up the band at the side of a packed page, and along the foot of a leaf that has a page to itself.
func (p *press) label(s printedSheet, words string, onBack bool) scene.Item {
	area := scene.Rect{W: p.Paper.Size.W, H: p.Paper.Size.H}.Outset(-p.Margin)
	size := scene.Size{W: area.H - 2*page.Margin, H: labelBand}
	place := scene.Rotate(-90, scene.Point{}).Then(scene.Translate(area.X, area.Bottom()-page.Margin))
	if s.alone {
		if s.leaves[0].borderless {
			return &scene.Group{}
		}
		size.W, place = area.W-2*page.Margin, scene.Translate(area.X+page.Margin, area.Bottom()-labelBand)
	}
	if onBack {
		place = p.sheet().Behind(impose.Slot{Place: place}, size, p.flip()).Place
	}
	label, rest := scene.Transformed(place), scene.Rect{W: size.W, H: size.H}
	if len(p.kit.Set) > 0 && !s.alone {
		mark := p.newStamp(page.TrialMark(p.kit.Set), size.W/2)
		label.Items = append(label.Items, mark.line)
		rest.X, rest.W = mark.size.W, size.W-mark.size.W
	}
	label.Items = append(label.Items, page.Line(p.kit.Fonts, words, box.Type{Size: labelSize, Leading: 1, Color: &markGrey}, box.Center, rest))
	return label
}
