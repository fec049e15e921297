package check

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// region is the inside of a path.
type region struct {
	path    scene.Path
	matrix  scene.Matrix
	evenOdd bool
	// open leaves outlines unclosed, as a stroke does.
	open     bool
	outlines [][]scene.Point
}

// depth is how far inside the region a point lies, and is negative outside it.
func (r *region) depth(p scene.Point) scene.Length { return r.depthUpTo(scene.Length(math.Inf(1)), p) }

// depthUpTo is quicker, since it passes over the edges that are farther above or below than a limit. It gives no more than that.
func (r *region) depthUpTo(limit scene.Length, p scene.Point) scene.Length {
	if r.outlines == nil {
		r.outlines = r.path.Transform(r.matrix).Flatten(0.05)
	}
	nearest, winding := float64(limit*limit), 0
	top, bottom := p.Y-limit, p.Y+limit
	for _, outline := range r.outlines {
		for i, a := range outline {
			if r.open && i > 0 && i == len(outline)-1 {
				break
			}
			b := outline[0]
			if i+1 < len(outline) {
				b = outline[i+1]
			}
			if a.Y < top && b.Y < top || a.Y > bottom && b.Y > bottom {
				continue
			}
			dx, dy, px, py := float64(b.X-a.X), float64(b.Y-a.Y), float64(p.X-a.X), float64(p.Y-a.Y)
			along := 0.0
			if dx != 0 || dy != 0 {
				along = max(0, min(1, (px*dx+py*dy)/(dx*dx+dy*dy)))
			}
			ex, ey := px-along*dx, py-along*dy
			nearest = min(nearest, ex*ex+ey*ey)
			if side := dx*py - dy*px; a.Y <= p.Y && b.Y > p.Y && side > 0 {
				winding++
			} else if a.Y > p.Y && b.Y <= p.Y && side < 0 {
				winding--
			}
		}
	}
	if winding == 0 || r.evenOdd && winding%2 == 0 {
		return -scene.Length(math.Sqrt(nearest))
	}
	return scene.Length(math.Sqrt(nearest))
}
