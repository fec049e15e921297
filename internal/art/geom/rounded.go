package geom

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// kappa is the length of a cubic's handles on a quarter of the unit circle.
const kappa = 4 * (math.Sqrt2 - 1) / 3

// RoundedRect outlines r with radii that run clockwise from the top left.
// As in CSS, radii too large for a side all shrink in proportion.
func RoundedRect(r scene.Rect, radii [4]scene.Length) scene.Path {
	for i := range radii {
		radii[i] = max(0, radii[i])
	}
	fit := scene.Length(1)
	for i, side := range [4]scene.Length{r.W, r.H, r.W, r.H} {
		if both := radii[i] + radii[(i+1)%4]; both > 0 {
			fit = min(fit, max(0, side)/both)
		}
	}
	var corners [4]scene.Size
	for i, radius := range radii {
		corners[i] = scene.Size{W: radius * fit, H: radius * fit}
	}
	return RoundCorners(r, corners)
}

// Ellipse is the ellipse that touches all four sides of r.
func Ellipse(r scene.Rect) scene.Path {
	quarter := scene.Size{W: r.W / 2, H: r.H / 2}
	return RoundCorners(r, [4]scene.Size{quarter, quarter, quarter, quarter})
}

// RoundCorners replaces each corner of r with a quarter ellipse of the given size.
func RoundCorners(r scene.Rect, sizes [4]scene.Size) scene.Path {
	inwards := [4]scene.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}
	path := make(scene.Path, 0, 9)
	for i, corner := range r.Corners() {
		from := scene.Point{X: corner.X, Y: corner.Y + inwards[i].Y*sizes[i].H}
		to := scene.Point{X: corner.X + inwards[i].X*sizes[i].W, Y: corner.Y}
		if i%2 == 1 {
			from, to = to, from
		}
		if i == 0 {
			path = append(path, scene.Segment{Op: scene.Move, To: from})
		} else if Distance(path[len(path)-1].To, from) > Negligible {
			path = append(path, scene.Segment{Op: scene.Line, To: from})
		}
		if from != to {
			path = append(path, bend(from, corner, to))
		}
	}
	return append(path, scene.Segment{Op: scene.Close})
}

// bend is the curve between two points that cuts the corner between them.
func bend(from, corner, to scene.Point) scene.Segment {
	return scene.Segment{Op: scene.Cubic, C1: Between(from, corner, kappa), C2: Between(to, corner, kappa), To: to}
}
