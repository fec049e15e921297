package png

import (
	"image"
	"math"
	"slices"

	"github.com/pnp/pnp/layout/scene"
)

const channels = 3

// canvas is laid out as PNG stores it: each row is a filter byte, then red, green and blue for each pixel.
type canvas struct {
	bounds image.Rectangle
	stride int
	rows   []byte
}

func (c *canvas) reset(width, height int) {
	c.bounds, c.stride = image.Rect(0, 0, width, height), 1+channels*width
	c.rows = slices.Grow(c.rows[:0], c.stride*height)[:c.stride*height]
	c.rows[0] = noFilter
	c.rows[1] = math.MaxUint8
	repeat(c.rows[1:c.stride], 1)
	for row := range slices.Chunk(c.rows[c.stride:], c.stride) {
		copy(row, c.rows[:c.stride])
	}
}

// repeat fills b with copies of its first n bytes.
func repeat(b []byte, n int) {
	for ; n < len(b); n *= 2 {
		copy(b[n:], b[:n])
	}
}

func (c *canvas) pixels(y, left, right int) []byte {
	row := y*c.stride + 1
	return c.rows[row+channels*left : row+channels*right]
}

func (c *canvas) fill(m mask, color scene.Color) {
	for _, r := range m {
		pixels := c.pixels(int(r.y), int(r.left), int(r.right))
		alpha := mix(0, color.A, r.cover)
		if alpha == opaque {
			pixels[0], pixels[1], pixels[2] = color.R, color.G, color.B
			repeat(pixels, channels)
			continue
		}
		for ; len(pixels) >= channels; pixels = pixels[channels:] {
			blend(pixels, color, alpha)
		}
	}
}

func blend(pixel []byte, color scene.Color, alpha uint8) {
	pixel[0] = mix(pixel[0], color.R, alpha)
	pixel[1] = mix(pixel[1], color.G, alpha)
	pixel[2] = mix(pixel[2], color.B, alpha)
}

func (c *canvas) save(area image.Rectangle) []byte {
	saved := make([]byte, 0, channels*area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		saved = append(saved, c.pixels(y, area.Min.X, area.Max.X)...)
	}
	return saved
}

// restore brings back what save returned, by a share from 0 to 1.
func (c *canvas) restore(area image.Rectangle, saved []byte, share float64) {
	amount := uint8(math.Round(share * opaque))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := c.pixels(y, area.Min.X, area.Max.X)
		for i, old := range saved[:len(pixels)] {
			if pixels[i] != old {
				pixels[i] = mix(pixels[i], old, amount)
			}
		}
		saved = saved[len(pixels):]
	}
}
