package png

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"
	"slices"

	"github.com/pnp/pnp/internal/vector"
	"github.com/pnp/pnp/layout/scene"
)

const channels = 3

// canvas puts off painting flat colour until a row is encoded. Most rows then prove
// to be like the one above and are never painted, and the rest stay in the processor's cache.
type canvas struct {
	bounds image.Rectangle
	rows   []row
}

// row is its pixels, or else its ground, with spans still to be painted over them in order.
type row struct {
	ground scene.Color
	// pixels are red, green and blue. They are empty until something but flat colour needs them.
	pixels []byte
	spans  []span
	// pictured says that a bitmap is on it.
	pictured bool
}

type span struct {
	left, right int32
	color       scene.Color
}

func (c *canvas) reset(width, height int) {
	c.bounds = image.Rect(0, 0, width, height)
	c.rows = slices.Grow(c.rows[:0], height)[:height]
	for y := range c.rows {
		c.rows[y].cover(vector.White)
	}
}

func (r *row) cover(ground scene.Color) {
	*r = row{ground: ground, pixels: r.pixels[:0], spans: r.spans[:0]}
}

func (c *canvas) fill(m mask, color scene.Color) {
	width, alpha := int32(c.bounds.Dx()), color.A
	for _, run := range m {
		r := &c.rows[run.y]
		if color.A = mix(0, alpha, run.cover); color.A == opaque && run.right-run.left == width {
			r.cover(color)
		} else if r.spans = append(r.spans, span{run.left, run.right, color}); int32(len(r.spans)) > width/2 {
			c.pixels(int(run.y), 0, 0) // by now they take less room
		}
	}
}

// pixels brings a row up to date, and returns a stretch of it.
func (c *canvas) pixels(y, left, right int) []byte {
	r := &c.rows[y]
	if size := channels * c.bounds.Dx(); len(r.pixels) == 0 {
		r.pixels = slices.Grow(r.pixels, size)[:size]
		flood(r.pixels, r.ground)
	}
	paintSpans(r.pixels, r.spans)
	r.spans = r.spans[:0]
	return r.pixels[channels*left : channels*right]
}

// render puts a row's finished pixels in out.
func (r *row) render(out []byte) {
	if copy(out, r.pixels) == 0 {
		flood(out, r.ground)
	}
	paintSpans(out, r.spans)
}

// repeats reports whether two rows were painted alike.
func (r *row) repeats(above *row) bool {
	return r.ground == above.ground && slices.Equal(r.spans, above.spans) && bytes.Equal(r.pixels, above.pixels)
}

func paintSpans(row []byte, spans []span) {
	for _, s := range spans {
		pixels := row[channels*s.left : channels*s.right]
		if s.color.A == opaque {
			flood(pixels, s.color)
			continue
		}
		for ; len(pixels) >= channels; pixels = pixels[channels:] {
			blend(pixels, s.color, s.color.A)
		}
	}
}

// flood writes eight pixels at a time, as three words.
func flood(pixels []byte, color scene.Color) {
	p := uint64(color.R) | uint64(color.G)<<8 | uint64(color.B)<<16
	for a, b, c := p|p<<24|p<<48, p>>16|p<<8|p<<32|p<<56, p>>8|p<<16|p<<40; len(pixels) >= 8*channels; pixels = pixels[8*channels:] {
		binary.LittleEndian.PutUint64(pixels, a)
		binary.LittleEndian.PutUint64(pixels[8:], b)
		binary.LittleEndian.PutUint64(pixels[16:], c)
	}
	for ; len(pixels) >= channels; pixels = pixels[channels:] {
		pixels[0], pixels[1], pixels[2] = color.R, color.G, color.B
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
