package geom

import (
	"math"
	"sort"

	"github.com/pnp/pnp/layout/scene"
)

// loopTolerance is a hundredth of a millimetre, far finer than a laser's kerf.
const loopTolerance = scene.Millimetre / 100

// Loop is a closed outline, measured along its length.
type Loop struct {
	// points end on the first, and along is the distance to each.
	points []scene.Point
	along  []scene.Length
}

// Loops returns each outline of a path, closed.
func Loops(p scene.Path) []Loop {
	var loops []Loop
	for _, points := range p.Flatten(loopTolerance) {
		l := Loop{points: points[:1:1], along: []scene.Length{0}}
		for _, next := range append(points[1:], points[0]) {
			if step := Distance(l.points[len(l.points)-1], next); step > 1e-6 {
				l.points, l.along = append(l.points, next), append(l.along, l.Length()+step)
			}
		}
		if len(l.points) > 2 {
			loops = append(loops, l)
		}
	}
	return loops
}

// Length is the distance round the loop.
func (l Loop) Length() scene.Length { return l.along[len(l.along)-1] }

// At returns the point at a distance along the loop, going round again if need be.
func (l Loop) At(distance scene.Length) scene.Point {
	distance = scene.Length(math.Mod(float64(distance), float64(l.Length())))
	i := sort.Search(len(l.along), func(i int) bool { return l.along[i] > distance })
	return Between(l.points[i-1], l.points[i], (distance-l.along[i-1])/(l.along[i]-l.along[i-1]))
}

// Between returns the stretch between two distances, the second at most two laps from the start.
func (l Loop) Between(from, to scene.Length) []scene.Point {
	stretch := []scene.Point{l.At(from)}
	for _, lap := range []scene.Length{0, l.Length()} {
		for i, d := range l.along[1:] {
			if d+lap > from && d+lap < to {
				stretch = append(stretch, l.points[i+1])
			}
		}
	}
	return append(stretch, l.At(to))
}

// Corners returns the distance to each point where the loop turns sharply.
func (l Loop) Corners() []scene.Length {
	const sharp = math.Pi / 9
	heading := func(i int) float64 {
		a, b := l.points[i], l.points[i+1]
		return math.Atan2(float64(b.Y-a.Y), float64(b.X-a.X))
	}
	var corners []scene.Length
	steps := len(l.points) - 1
	for i := range steps {
		if math.Abs(math.Remainder(heading(i)-heading((i+steps-1)%steps), 2*math.Pi)) > sharp {
			corners = append(corners, l.along[i])
		}
	}
	return corners
}
