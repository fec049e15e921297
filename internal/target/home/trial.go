package home

import (
	"slices"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// stamp is one line of words, and the size of the white ground that it needs.
type stamp struct {
	line scene.Item
	size scene.Size
}

func (p *press) newStamp(words string, longest scene.Length) stamp {
	const padding = 1 * scene.Millimetre
	style := box.Type{Size: labelSize, Leading: 1, Weight: text.Bold, Color: &color.Black}
	line := page.Line(p.kit.Fonts, words, style, box.Start, scene.Rect{X: padding, W: longest - 2*padding, H: labelBand})
	s := stamp{line, scene.Size{H: labelBand}}
	for _, ink := range legible([]scene.Item{line}) {
		s.size.W = max(s.size.W, ink.Right()+padding)
	}
	return s
}

func (s stamp) ground() scene.Path { return scene.Rect{W: s.size.W, H: s.size.H}.Path() }

// legible returns the box round each run of text.
func legible(items []scene.Item) []scene.Rect {
	var boxes []scene.Rect
	scene.Walk(items, func(item scene.Item, m scene.Matrix) {
		run, ok := item.(*scene.Text)
		if !ok || len(run.Glyphs) == 0 {
			return
		}
		var corners []scene.Point
		for _, glyph := range run.Glyphs {
			ink := run.Ink(glyph).Corners()
			corners = append(corners, ink[:]...)
		}
		boxes = append(boxes, scene.Polyline(corners...).Transform(m).Bounds())
	})
	return boxes
}

// places lie along the foot, head, left and right of an area, the middle of each first.
func (s stamp) places(area scene.Rect) []scene.Matrix {
	var all []scene.Matrix
	upwards := scene.Rotate(-90, scene.Point{})
	for _, along := range []scene.Length{0.5, 0.1, 0.9, 0.3, 0.7, 0, 1} {
		x, y := area.X+along*(area.W-s.size.W), area.Bottom()-along*(area.H-s.size.W)
		all = append(all, scene.Translate(x, area.Bottom()-s.size.H), scene.Translate(x, area.Y),
			upwards.Then(scene.Translate(area.X, y)), upwards.Then(scene.Translate(area.Right()-s.size.H, y)))
	}
	return all
}

// clearPlace finds a place that touches none of the obstacles.
func (s stamp) clearPlace(area scene.Rect, obstacles []scene.Rect) (scene.Matrix, bool) {
	const clearance = 0.5 * scene.Millimetre
	for _, place := range s.places(area) {
		r := s.ground().Transform(place).Bounds().Outset(clearance)
		touches := func(o scene.Rect) bool {
			return o.X < r.Right() && r.X < o.Right() && o.Y < r.Bottom() && r.Y < o.Bottom()
		}
		if !slices.ContainsFunc(obstacles, touches) {
			return place, true
		}
	}
	return scene.Matrix{}, false
}

// stamped marks a page that has no band kept clear for a label, if the game was built under --set. The mark
// goes just inside the printer's reach: off the pieces if it can, and otherwise off their text and crop marks.
func (p *press) stamped(paper *scene.Scene, cropMarks scene.Path, pieces ...scene.Rect) *scene.Scene {
	if len(p.kit.Set) == 0 {
		return paper
	}
	with := func(place scene.Matrix, items ...scene.Item) *scene.Scene {
		marked := *paper
		marked.Items = append(slices.Clip(paper.Items), scene.Transformed(place, items...))
		return &marked
	}
	area := paper.Trim().Outset(-min(p.Margin, paper.Size.W/4, paper.Size.H/4))
	longest, needed := min(area.W, area.H), legible(paper.Items)
	for _, mark := range cropMarks.Flatten(1) {
		needed = append(needed, scene.Polyline(mark...).Bounds())
	}
	full, brief := p.newStamp(page.TrialMark(p.kit.Set), longest), p.newStamp(page.Trial, longest)
	for _, s := range []stamp{full, brief} {
		for _, obstacles := range [][]scene.Rect{slices.Concat(needed, pieces), needed} {
			if place, found := s.clearPlace(area, obstacles); found {
				return with(place, &scene.Shape{Path: s.ground(), Fill: color.White}, s.line)
			}
		}
	}
	return with(brief.places(area)[0], brief.line) // with no ground, so that it hides nothing
}
