package testkit

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// Area is what a path encloses, and is positive if it runs clockwise on the page.
func Area(path scene.Path) float64 {
	var sum scene.Length
	for _, outline := range path.Flatten(1e-5) {
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			sum += a.X*b.Y - b.X*a.Y
		}
	}
	return float64(sum / 2)
}

// SameRect reports whether two rectangles agree to a hundredth of a point.
func SameRect(a, b scene.Rect) bool {
	near := func(x, y scene.Length) bool { return math.Abs(float64(x-y)) < 0.01 }
	return near(a.X, b.X) && near(a.Y, b.Y) && near(a.Right(), b.Right()) && near(a.Bottom(), b.Bottom())
}
