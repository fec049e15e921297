package geom

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// Negligible is a distance that counts as none, so that nothing is divided by it.
const Negligible = 1e-9

// arc is part of an ellipse, in the endpoint form of SVG's A command.
type arc struct {
	from, to         scene.Point
	rx, ry, tilt     float64
	large, clockwise bool
}

// segments approximates the arc with a cubic for each quarter turn.
func (a arc) segments() []scene.Segment {
	rx, ry := math.Abs(a.rx), math.Abs(a.ry)
	step := scene.Point{X: a.to.X - a.from.X, Y: a.to.Y - a.from.Y}
	if math.Hypot(float64(step.X), float64(step.Y)) < Negligible {
		return nil
	}
	if min(rx, ry) < Negligible {
		return []scene.Segment{{Op: scene.Line, To: a.to}}
	}

	// Work where the ellipse is a unit circle, so the chord alone fixes the angles.
	chord := scene.Rotate(-a.tilt, scene.Point{}).Then(scene.Scale(1/rx, 1/ry)).Apply(step)
	half := math.Hypot(float64(chord.X), float64(chord.Y)) / 2
	if half > 1 {
		rx, ry, half = rx*half, ry*half, 1
	}
	sweep := 2 * math.Asin(half)
	if a.large {
		sweep = 2*math.Pi - sweep
	}
	if !a.clockwise {
		sweep = -sweep
	}
	start := math.Atan2(float64(chord.Y), float64(chord.X)) - math.Copysign(math.Pi/2, sweep) - sweep/2

	first := onCircle(start, 0)
	toPage := scene.Translate(-first.X, -first.Y).Then(scene.Scale(rx, ry)).
		Then(scene.Rotate(a.tilt, scene.Point{})).Then(scene.Translate(a.from.X, a.from.Y))
	curves := unitArc(start, sweep).Transform(toPage)
	curves[len(curves)-1].To = a.to
	return curves
}

// unitArc returns cubics along the unit circle, without a leading Move. Angles are in radians.
func unitArc(start, sweep float64) scene.Path {
	curves := make(scene.Path, max(1, int(math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-6))))
	turn := sweep / float64(len(curves))
	handle := 4.0 / 3 * math.Tan(turn/4)
	for i := range curves {
		from, to := start+turn*float64(i), start+turn*float64(i+1)
		curves[i] = scene.Segment{Op: scene.Cubic, C1: onCircle(from, handle), C2: onCircle(to, -handle), To: onCircle(to, 0)}
	}
	return curves
}

// onCircle returns the unit circle's point at an angle, moved along its tangent.
func onCircle(angle, along float64) scene.Point {
	sin, cos := math.Sincos(angle)
	return scene.Point{X: scene.Length(cos - along*sin), Y: scene.Length(sin + along*cos)}
}
