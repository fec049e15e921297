package template

import (
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

var fits = oneOf(map[string]box.Fit{"contain": box.Contain, "cover": box.Cover, "stretch": box.Distort})

func view(v starlark.Value) (scene.Rect, error) {
	const least = 0.001
	l, err := listOf(offset)(v)
	if len(l) == 2 {
		l = append([]scene.Length{0, 0}, l...)
	}
	if err != nil || len(l) != 4 || min(l[2], l[3]) < least {
		return scene.Rect{W: 1, H: 1}, wanted("(width, height) or (x, y, width, height), with sizes above zero")
	}
	return scene.Rect{X: l[0], Y: l[1], W: l[2], H: l[3]}, nil
}

func canvas(c *call) (starlark.Value, error) {
	return BoxValue(c.frame(box.Picture{
		Children: c.children(), View: required(c, "view", view), Fit: option(c, "fit", fits, box.Contain), Crop: option(c, "crop", truth, true),
	})), nil
}

var anchors = oneOf(map[string][2]box.Align{
	"top-left": {box.Stretch, box.Start}, "top": {box.Center, box.Start}, "top-right": {box.End, box.Start},
	"left": {box.Stretch, box.Center}, "center": {box.Center, box.Center}, "right": {box.End, box.Center},
	"bottom-left": {box.Stretch, box.End}, "bottom": {box.Center, box.End}, "bottom-right": {box.End, box.End},
})

func at(c *call) (starlark.Value, error) {
	move := scene.Translate(required(c, "x", offset), required(c, "y", offset))
	anchor := option(c, "anchor", anchors, [2]box.Align{})
	return c.overlay(box.Overlay{Children: c.children(), Transform: move, AnchorX: anchor[0], AnchorY: anchor[1]}), nil
}

func group(c *call) (starlark.Value, error) {
	scale := option(c, "scale", listOf(number), []float64{1})
	if len(scale) == 0 {
		scale = []float64{1}
	}
	m := scene.Scale(scale[0], scale[len(scale)-1]).
		Then(scene.Rotate(option(c, "rotate", number, 0), scene.Point{})).
		Then(scene.Translate(option(c, "x", offset, 0), option(c, "y", offset, 0)))
	return c.overlay(box.Overlay{Children: c.children(), Transform: m, Clip: option(c, "clip", c.course(true, false), nil)}), nil
}

func (c *call) overlay(content box.Content) starlark.Value {
	b := &box.Box{Content: content, Origin: c.origin()}
	c.appearance(b)
	return BoxValue(b)
}

func path(c *call) (starlark.Value, error) {
	return c.painted(required(c, "d", c.course(option(c, "closed", truth, false), option(c, "smooth", truth, false)))), nil
}

func circle(c *call) (starlark.Value, error) {
	center := scene.Rect{X: required(c, "x", offset), Y: required(c, "y", offset)}
	return c.painted(geom.Ellipse(center.Outset(required(c, "radius", length)))), nil
}

func ellipse(c *call) (starlark.Value, error) {
	x, y, rx, ry := required(c, "x", offset), required(c, "y", offset), required(c, "rx", length), required(c, "ry", length)
	return c.painted(geom.Ellipse(scene.Rect{X: x - rx, Y: y - ry, W: 2 * rx, H: 2 * ry})), nil
}

func (c *call) painted(p scene.Path) starlark.Value {
	shape := scene.Shape{Path: p, EvenOdd: option(c, "even_odd", truth, false), Origin: c.origin()}
	var items []scene.Item
	if f := option(c, "fill", fill, nil); f != nil {
		items = f.Paint(shape, p.Bounds())
	}
	if shape.Stroke = c.stroke(scene.Stroke{Cap: scene.RoundCap, Join: scene.RoundJoin}); shape.Stroke != nil {
		items = append(items, &shape)
	}
	return c.overlay(box.Drawing{Items: items})
}

// course reads SVG path data, or a list of points.
func (c *call) course(closed, smooth bool) reader[scene.Path] {
	return func(v starlark.Value) (scene.Path, error) {
		if d, ok := starlark.AsString(v); ok {
			return c.paths.Get(d, func() (scene.Path, error) { return geom.ParsePath(d) })
		}
		points, err := listOf(point)(v)
		switch {
		case err != nil || len(points) < 2:
			return nil, wanted(`SVG path data such as "M0 0 L10 5", or a list of two or more (x, y) points`)
		case smooth:
			return curveThrough(points, closed), nil
		case closed:
			return scene.Polygon(points...), nil
		}
		return scene.Polyline(points...), nil
	}
}

func point(v starlark.Value) (scene.Point, error) {
	l, err := listOf(offset)(v)
	if err != nil || len(l) != 2 {
		return scene.Point{}, wanted("an (x, y) point")
	}
	return scene.Point{X: l[0], Y: l[1]}, nil
}

// curveThrough is a Catmull-Rom spline.
func curveThrough(points []scene.Point, closed bool) scene.Path {
	n := len(points)
	nth := func(i int) scene.Point {
		if closed {
			return points[(i+n)%n]
		}
		return points[max(0, min(i, n-1))]
	}
	p := scene.Path{{Op: scene.Move, To: points[0]}}
	for i := 0; i < n-1 || closed && i < n; i++ {
		before, from, to, after := nth(i-1), nth(i), nth(i+1), nth(i+2)
		p = append(p, scene.Segment{
			Op: scene.Cubic, To: to,
			C1: scene.Point{X: from.X + (to.X-before.X)/6, Y: from.Y + (to.Y-before.Y)/6},
			C2: scene.Point{X: to.X - (after.X-from.X)/6, Y: to.Y - (after.Y-from.Y)/6},
		})
	}
	if closed {
		p = append(p, scene.Segment{Op: scene.Close})
	}
	return p
}
