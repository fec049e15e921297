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
	for _, r := range area {
		start := toGradient.Apply(r.start())
		x, y := float64(start.X), float64(start.Y)
		if !g.Radial && toGradient.A == 0 {
			color := colors.at(x)
			color.A = opaque
			c.fill(mask{r}, color)
			continue
		}
		for pixels := c.pixels(int(r.y), int(r.left), int(r.right)); len(pixels) >= channels; pixels = pixels[channels:] {
			offset := x
			if g.Radial {
				offset = math.Sqrt(x*x + y*y)
			}
			if color := colors.at(offset); r.cover == opaque {
				pixels[0], pixels[1], pixels[2] = color.R, color.G, color.B
			} else {
				blend(pixels, color, r.cover)
			}
			x, y = x+toGradient.A, y+toGradient.B
		}
	}
}
