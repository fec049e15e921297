package pdf

import (
	"image"
	"math"
	"slices"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/layout/scene"
)

// glyph is a TrueType outline: quadratic curves, in whole font units, with y growing upwards.
type glyph struct {
	points      []glyphPoint
	contourEnds []int
}

type glyphPoint struct {
	image.Point
	onCurve bool
}

func newGlyph(path scene.Path) *glyph {
	g := &glyph{}
	var contour []glyphPoint
	var at scene.Point
	for _, s := range path {
		switch s.Op {
		case scene.Close:
			continue
		case scene.Move:
			g.addContour(contour)
			contour = contour[:0]
		case scene.Cubic:
			contour = appendQuadratics(contour, at, s, 0)
		}
		contour, at = append(contour, snap(s.To, true)), s.To
	}
	g.addContour(contour)
	return g
}

func snap(p scene.Point, onCurve bool) glyphPoint {
	return glyphPoint{image.Pt(fontUnits(p.X), fontUnits(p.Y)), onCurve}
}

// appendQuadratics appends the points between a cubic's ends. A cubic that
// was made from a quadratic gives it back; any other is halved until it nearly is one.
func appendQuadratics(contour []glyphPoint, from scene.Point, s scene.Segment, depth int) []glyphPoint {
	const tolerance, maxDepth = 1, 5
	// The control point that each end's tangent calls for.
	first, second := geom.Between(from, s.C1, 1.5), geom.Between(s.To, s.C2, 1.5)
	stray := geom.Distance(first, second) * scene.Length(math.Sqrt(3)/18)
	if stray <= tolerance || depth == maxDepth {
		return append(contour, snap(geom.Between(first, second, 0.5), false))
	}
	a, b, c := geom.Between(from, s.C1, 0.5), geom.Between(s.C1, s.C2, 0.5), geom.Between(s.C2, s.To, 0.5)
	ab, bc := geom.Between(a, b, 0.5), geom.Between(b, c, 0.5)
	middle := geom.Between(ab, bc, 0.5)
	contour = appendQuadratics(contour, from, scene.Segment{C1: a, C2: ab, To: middle}, depth+1)
	contour = append(contour, snap(middle, true))
	return appendQuadratics(contour, middle, scene.Segment{C1: bc, C2: c, To: s.To}, depth+1)
}

// addContour leaves out the points that TrueType implies: a last that repeats
// the first, and those midway between two control points.
func (g *glyph) addContour(contour []glyphPoint) {
	if n := len(contour); n > 1 && contour[0] == contour[n-1] {
		contour = contour[:n-1]
	}
	if len(contour) < 3 {
		return
	}
	for i, p := range contour {
		if p.onCurve && i > 0 && i < len(contour)-1 {
			before, after := contour[i-1], contour[i+1]
			if !before.onCurve && !after.onCurve && before.Add(after.Point) == p.Mul(2) {
				continue
			}
		}
		g.points = append(g.points, p)
	}
	g.contourEnds = append(g.contourEnds, len(g.points)-1)
}

func (g *glyph) box() (box image.Rectangle) {
	for i, p := range g.points {
		if i == 0 {
			box.Min, box.Max = p.Point, p.Point
		}
		box.Min = image.Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y))
		box.Max = image.Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

// encode returns the glyph's entry in the glyf table.
func (g *glyph) encode() []byte {
	const onCurve, sameX, sameY, noInstructions = 0x01, 0x10, 0x20, 0
	if len(g.points) == 0 {
		return nil
	}
	flags := make([]byte, len(g.points))
	var xs, ys []int
	var at image.Point
	for i, p := range g.points {
		if p.onCurve {
			flags[i] |= onCurve
		}
		if p.X == at.X {
			flags[i] |= sameX
		} else {
			xs = append(xs, p.X-at.X)
		}
		if p.Y == at.Y {
			flags[i] |= sameY
		} else {
			ys = append(ys, p.Y-at.Y)
		}
		at = p.Point
	}
	box := g.box()
	return slices.Concat(
		shorts(len(g.contourEnds), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y),
		shorts(g.contourEnds...), shorts(noInstructions), flags, shorts(xs...), shorts(ys...))
}
