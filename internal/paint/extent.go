package paint

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// Extent returns a generous box round everything that items paint once mapped by m. It ignores clips.
func Extent(items []scene.Item, m scene.Matrix) scene.Rect {
	all := emptyBox()
	scene.Walk(items, func(item scene.Item, inner scene.Matrix) {
		toOuter := inner.Then(m)
		for _, corner := range itemExtent(item).Corners() {
			all.add(toOuter.Apply(corner))
		}
	})
	return all.rect()
}

func itemExtent(item scene.Item) scene.Rect {
	b := emptyBox()
	switch item := item.(type) {
	case *scene.Shape:
		for _, s := range item.Path {
			if s.Op == scene.Cubic {
				b.add(s.C1)
				b.add(s.C2)
			}
			if s.Op != scene.Close {
				b.add(s.To)
			}
		}
		if stroke := Stroke(item); stroke != nil {
			return b.rect().Outset(stroke.Width * scene.Length(max(MiterLimit(stroke), 2)) / 2)
		}
	case *scene.Text:
		for _, g := range item.Glyphs {
			ink := item.Ink(g)
			b.add(scene.Point{X: ink.X, Y: ink.Y})
			b.add(scene.Point{X: ink.Right(), Y: ink.Bottom()})
		}
	case *scene.Image:
		for _, s := range item.Outline()[:4] {
			b.add(s.To)
		}
	default:
		return scene.Rect{}.Outset(farthest)
	}
	return b.rect()
}

type box struct{ low, high scene.Point }

func emptyBox() box {
	far := scene.Length(math.Inf(1))
	return box{scene.Point{X: far, Y: far}, scene.Point{X: -far, Y: -far}}
}

func (b *box) add(p scene.Point) {
	if math.IsNaN(float64(p.X + p.Y)) {
		return
	}
	p = scene.Point{X: min(max(p.X, -farthest), farthest), Y: min(max(p.Y, -farthest), farthest)}
	b.low = scene.Point{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y)}
	b.high = scene.Point{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y)}
}

func (b *box) rect() scene.Rect {
	if b.low.X > b.high.X {
		return scene.Rect{}
	}
	return scene.Rect{X: b.low.X, Y: b.low.Y, W: b.high.X - b.low.X, H: b.high.Y - b.low.Y}
}
