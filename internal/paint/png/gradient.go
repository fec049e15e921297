package png

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// ramp is a gradient's colours at even steps from offset 0 to offset 1.
type ramp [1024]scene.Color

func (r *ramp) set(stops []scene.Stop) {
	for i := range r {
		offset := float64(i) / float64(len(r)-1)
		for len(stops) > 2 && stops[1].Offset <= offset {
			stops = stops[1:]
		}
		from, to := stops[0], stops[1]
		amount := uint8(opaque)
		if offset < to.Offset {
			amount = uint8(math.Round(opaque * max(0, (offset-from.Offset)/(to.Offset-from.Offset))))
		}
		r[i] = scene.Color{
			R: mix(from.Color.R, to.Color.R, amount),
			G: mix(from.Color.G, to.Color.G, amount),
			B: mix(from.Color.B, to.Color.B, amount),
			A: mix(from.Color.A, to.Color.A, amount),
		}
	}
}

func (r *ramp) at(offset float64) scene.Color {
	if offset >= 1 {
		return r[len(r)-1]
	}
	if offset > 0 {
		return r[int(offset*float64(len(r)-1)+0.5)]
	}
	return r[0]
}

// shade fills a mask with a gradient whose points m maps to pixels.
func (c *canvas) shade(area mask, g *scene.Gradient, m scene.Matrix) {
	var colors ramp
	colors.set(g.Stops)
	// In the gradient's own space, it runs from (0, 0) to (1, 0).
	dx, dy := float64(g.To.X-g.From.X), float64(g.To.Y-g.From.Y)
	toGradient := scene.Matrix{A: dx, B: dy, C: -dy, D: dx, E: g.From.X, F: g.From.Y}.Then(m).Inverse()
	focus := scene.Matrix{A: dx, B: dy, C: -dy, D: dx}.Inverse().Apply(g.Focus)
	for _, r := range area {
		start := toGradient.Apply(r.start())
		x, y := float64(start.X), float64(start.Y)
		if !g.Radial && toGradient.A == 0 {
			c.fill(mask{r}, colors.at(x))
			continue
		}
		for pixels := c.pixels(int(r.y), int(r.left), int(r.right)); len(pixels) >= channels; pixels = pixels[channels:] {
			offset := x
			if g.Radial {
				offset = radialOffset(x, y, focus)
			}
			if color := colors.at(offset); r.cover&color.A == opaque {
				pixels[0], pixels[1], pixels[2] = color.R, color.G, color.B
			} else {
				blend(pixels, color, mix(0, color.A, r.cover))
			}
			x, y = x+toGradient.A, y+toGradient.B
		}
	}
}

// radialOffset is how far a point lies along the ray from a focus through it to the unit circle.
func radialOffset(x, y float64, focus scene.Point) float64 {
	fx, fy := float64(focus.X), float64(focus.Y)
	x, y = x-fx, y-fy
	along, room := x*fx+y*fy, 1-fx*fx-fy*fy
	return (along + math.Sqrt(along*along+room*(x*x+y*y))) / room
}
