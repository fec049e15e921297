package check

import (
	"cmp"
	"math"
	"slices"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/art/picture"
	"github.com/pnp/pnp/internal/paint"
	"github.com/pnp/pnp/layout/scene"
)

// layer is a fill, a stroke or a picture, placed on its piece so that it can be asked what it paints at a point.
type layer struct {
	placement
	origin *scene.Origin
	// reach is a box that it does not paint outside.
	reach scene.Rect
	// line is a stroke's printed width, and zero for anything else.
	line  scene.Length
	color func(scene.Point) (scene.Color, bool)
}

// placement is what the groups round an item do to it.
type placement struct {
	matrix scene.Matrix
	// clips are the regions that it is seen through.
	clips []*region
	// masks are those that it is seen through, each as its layers.
	masks   [][]layer
	opacity float64
	blend   scene.Blend
	// order counts the items painted before it.
	order int
	// decor is set in ornament, symbol in an icon, and borrowed in the picture of another piece.
	decor, symbol, borrowed bool
	// echo is set in a copy of something else.
	echo bool
}

// place visits every item but groups, uses and shadows, in painting order.
func place(s *scene.Scene, visit func(scene.Item, placement)) {
	placeUnder(scene.Identity(), s.Items, visit)
}

func placeUnder(m scene.Matrix, items []scene.Item, visit func(scene.Item, placement)) {
	order := 0
	var walk func(items []scene.Item, at placement)
	walk = func(items []scene.Item, at placement) {
		for _, item := range items {
			inner := at
			switch item := item.(type) {
			case *scene.Use:
				inner.borrowed = true
				walk(item.Scene.Items, inner)
			case *scene.Group:
				if color.IsShadow(item) {
					continue
				}
				if item.Transform != nil {
					inner.matrix = item.Transform.Then(at.matrix)
				}
				if item.Clip != nil {
					inner.clips = append(slices.Clip(at.clips), &region{path: item.Clip, matrix: inner.matrix})
				}
				inner.opacity, inner.decor, inner.symbol = at.opacity*(1-item.Transparency), at.decor || item.Decor, at.symbol || item.Symbol
				if len(item.Mask) > 0 {
					inner.masks = append(slices.Clip(at.masks), layersUnder(inner.matrix, paint.Traced(item.Mask)))
				}
				inner.blend, inner.echo = cmp.Or(item.Blend, at.blend), at.echo || item.Echo
				walk(item.Items, inner)
			default:
				inner.order, order = order, order+1
				visit(item, inner)
			}
		}
	}
	walk(items, placement{matrix: m, opacity: 1})
}

// showing is how much of an item its groups let show at a point, clips aside.
func (at *placement) showing(p scene.Point) float64 {
	share := at.opacity
	for _, mask := range at.masks {
		seen := color.Black
		for i := range mask {
			ink, cover := mask[i].at(p)
			seen = color.Mix(seen, ink, cover)
		}
		share *= float64(color.Brightness(seen)) / math.MaxUint8
	}
	return share
}

// onto is the colour that a share of an item's ink leaves on a ground.
func (at *placement) onto(ground, ink scene.Color, share float64) scene.Color {
	if at.blend != scene.Normal {
		ink = color.Blended(ground, ink, at.blend)
	}
	return color.Mix(ground, ink, share)
}

func layersOf(s *scene.Scene) []layer { return layersUnder(scene.Identity(), s.Items) }

func layersUnder(m scene.Matrix, items []scene.Item) []layer {
	var layers []layer
	placeUnder(m, items, func(item scene.Item, at placement) {
		if image, ok := item.(*scene.Image); ok {
			back := at.matrix.Inverse()
			layers = append(layers, layer{at, image.Origin, hull(image.Outline(), at.matrix), 0, func(p scene.Point) (scene.Color, bool) {
				return picture.ColorAt(image, back.Apply(p)), true
			}})
		}
		shape, ok := item.(*scene.Shape)
		if !ok || len(shape.Path) == 0 {
			return
		}
		area, reach := &region{path: shape.Path, matrix: at.matrix, evenOdd: shape.EvenOdd}, hull(shape.Path, at.matrix)
		if shape.Fill != nil {
			layers = append(layers, layer{at, shape.Origin, reach, 0, func(p scene.Point) (scene.Color, bool) {
				return paintAt(shape.Fill, at.matrix, p), area.depthUpTo(1, p) > 0
			}})
		}
		if stroke := shape.Stroke; stroke != nil {
			width := stroke.Width * geom.MeanScale(at.matrix)
			line := &region{path: shape.Path, matrix: at.matrix, open: true}
			layers = append(layers, layer{at, shape.Origin, reach.Outset(width / 2), width, func(p scene.Point) (scene.Color, bool) {
				return paintAt(paint.Ink(stroke.Color, stroke.Gradient), at.matrix, p), math.Abs(float64(line.depthUpTo(width, p))) < float64(width/2)
			}})
		}
	})
	return layers
}

// hull is the box round a path's points, which is quicker to find than its true bounds and never smaller.
func hull(path scene.Path, m scene.Matrix) scene.Rect {
	low := m.Apply(path[0].To)
	high := low
	for _, s := range path {
		points := []scene.Point{s.To, s.C1, s.C2}
		for _, p := range points[:[]int{1, 1, 3, 0}[s.Op]] {
			p = m.Apply(p)
			low, high = scene.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, scene.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	return scene.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

func paintAt(with scene.Paint, m scene.Matrix, p scene.Point) scene.Color {
	g, ok := with.(*scene.Gradient)
	if !ok {
		color, _ := with.(scene.Color)
		return color
	}
	from, to := m.Apply(g.From), m.Apply(g.To)
	length := geom.Distance(from, to)
	t := float64(((p.X-from.X)*(to.X-from.X) + (p.Y-from.Y)*(to.Y-from.Y)) / (length * length))
	if g.Radial {
		t = float64(geom.Distance(from, p) / length)
	}
	for i, stop := range g.Stops {
		if t <= stop.Offset {
			before := g.Stops[max(i-1, 0)]
			share := min(1, (stop.Offset-t)/max(stop.Offset-before.Offset, 1e-9))
			between := color.Mix(stop.Color, before.Color, share)
			between.A = uint8(math.Round(float64(stop.Color.A)*(1-share) + float64(before.Color.A)*share))
			return between
		}
	}
	return g.Stops[len(g.Stops)-1].Color
}

// at returns what the layer paints at a point, and how much of what is beneath it covers.
func (l *layer) at(p scene.Point) (scene.Color, float64) {
	if p.X < l.reach.X || p.X > l.reach.Right() || p.Y < l.reach.Y || p.Y > l.reach.Bottom() {
		return scene.Color{}, 0
	}
	color, inside := l.color(p)
	if !inside || slices.ContainsFunc(l.clips, func(clip *region) bool { return clip.depthUpTo(1, p) < 0 }) {
		return color, 0
	}
	return color, l.showing(p) * float64(color.A) / math.MaxUint8
}

func meet(a, b scene.Rect) bool {
	both := geom.Overlap(a, b)
	return both.W > 0 && both.H > 0
}
