package impose

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

const (
	markLength   = 3 * scene.Millimetre
	shortestMark = 2 * scene.Millimetre
	markStandoff = 0.3 * scene.Millimetre
)

// CropMarks returns short lines that continue the cuts of the slots for which
// marked is true. A mark that would touch any piece or its bleed is left out.
func (p Page) CropMarks(marked func(Slot) bool) scene.Path {
	var marks scene.Path
	drawn := map[[4]int64]bool{}
	add := func(from scene.Point, dx, dy scene.Length) {
		a := scene.Point{X: from.X + dx*markStandoff, Y: from.Y + dy*markStandoff}
		b := scene.Point{X: a.X + dx*markLength, Y: a.Y + dy*markLength}
		var key [4]int64
		for i, l := range []scene.Length{a.X, a.Y, b.X, b.Y} {
			key[i] = int64(math.Round(float64(l) * 100))
		}
		if !drawn[key] && p.clear(a, b) {
			drawn[key], marks = true, append(marks, scene.Polyline(a, b)...)
		}
	}
	for _, slot := range p.Slots {
		if slot.enclosed || !marked(slot) {
			continue
		}
		for _, x := range []scene.Length{slot.Cut.X, slot.Cut.Right()} {
			add(scene.Point{X: x, Y: slot.Room.Y}, 0, -1)
			add(scene.Point{X: x, Y: slot.Room.Bottom()}, 0, 1)
		}
		for _, y := range []scene.Length{slot.Cut.Y, slot.Cut.Bottom()} {
			add(scene.Point{X: slot.Room.X, Y: y}, -1, 0)
			add(scene.Point{X: slot.Room.Right(), Y: y}, 1, 0)
		}
	}
	return marks
}

func (p Page) clear(a, b scene.Point) bool {
	for _, slot := range p.Slots {
		r := slot.Room.Outset(markStandoff / 2)
		if max(a.X, b.X) > r.X && min(a.X, b.X) < r.Right() && max(a.Y, b.Y) > r.Y && min(a.Y, b.Y) < r.Bottom() {
			return false
		}
	}
	return true
}
