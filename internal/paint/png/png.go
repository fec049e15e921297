// Package png paints scenes as PNG images.
//
// Every fill, stroke, glyph and clip becomes a run-length mask, so the work
// grows with the length of a shape's edge and not with the size of the image.
package png

import (
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/pnp/pnp/internal/paint"
	"github.com/pnp/pnp/layout/scene"
)

// DPI is the resolution recorded in every image.
const DPI = 300

// Limits that turn a mistyped size into an error before it exhausts memory.
const (
	maxSide   = 1 << 20
	maxPixels = 1 << 29
)

// largeImage is a little more than a page. A box or a board needs the caches' memory, and leaves buffers too large to keep.
const largeImage = 10 << 20

// Painter holds caches and buffers that make later images quicker, but never
// different. It is for one goroutine at a time.
type Painter struct {
	canvas     canvas
	rasteriser rasteriser
	encoder    encoder
	glyphs     cache[glyphKey]
	paths      cache[string]
	pathKey    []byte
	clipped    mask
	// err is the first picture of this image that could not be read.
	err error
}

// NewPainter returns a painter with empty caches.
func NewPainter() *Painter { return &Painter{} }

// Write paints the view rectangle of a scene onto width × height pixels, as an opaque RGB image on white.
func (p *Painter) Write(w io.Writer, s *scene.Scene, view scene.Rect, width, height int) error {
	if width*height > largeImage {
		*p = Painter{}
		defer func() { *p = Painter{} }()
	}
	if err := p.paint(s, view, width, height); err != nil {
		return err
	}
	return p.encoder.encode(w, &p.canvas)
}

// Pixels paints a scene's trim as Write does, and returns the image in place of its file.
func Pixels(s *scene.Scene, width, height int) (*image.NRGBA, error) {
	p := NewPainter()
	if err := p.paint(s, s.Trim(), width, height); err != nil {
		return nil, err
	}
	out := image.NewNRGBA(p.canvas.bounds)
	out.Pix = out.Pix[:0]
	for y := range height {
		for pixel := range slices.Chunk(p.canvas.pixels(y, 0, width), channels) {
			out.Pix = append(append(out.Pix, pixel...), opaque)
		}
	}
	return out, nil
}

func (p *Painter) paint(s *scene.Scene, view scene.Rect, width, height int) error {
	if min(width, height) < 1 || max(width, height) > maxSide || width > maxPixels/height {
		return fmt.Errorf("cannot paint an image of %d × %d pixels", width, height)
	}
	if view.W <= 0 || view.H <= 0 {
		return fmt.Errorf("cannot paint a view of %g × %g pt", view.W, view.H)
	}
	p.canvas.reset(width, height)
	toPixels := scene.Stretch(view, scene.Rect{W: scene.Length(width), H: scene.Length(height)})
	p.err = nil
	p.items(s.Items, toPixels, asClip(solidMask(p.canvas.bounds)))
	return p.err
}

func (p *Painter) items(items []scene.Item, m scene.Matrix, clip boxed) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Shape:
			p.shape(item, m, clip)
		case *scene.Text:
			p.text(item, m, clip)
		case *scene.Image:
			p.image(item, m, clip)
		case *scene.Group:
			p.group(item, m, clip)
		case *scene.Use:
			p.items(item.Scene.Items, m, clip)
		}
	}
}

func (p *Painter) shape(s *scene.Shape, m scene.Matrix, clip boxed) {
	if !paint.Drawable(s.Path) {
		return
	}
	if fill := paint.Fill(s); fill != nil {
		p.fillMask(s.Path, m, s.EvenOdd, func(area mask) { p.cover(area, fill, m, clip) })
	}
	if stroke := paint.Stroke(s); stroke != nil {
		p.strokeMask(s.Path, m, stroke, func(area mask) { p.cover(area, paint.Ink(stroke.Color, stroke.Gradient), m, clip) })
	}
}

func (p *Painter) cover(area mask, with scene.Paint, m scene.Matrix, clip boxed) {
	if clip.box != p.canvas.bounds {
		area = p.within(clip, area, image.Point{})
	}
	switch with := with.(type) {
	case scene.Color:
		p.canvas.fill(area, with)
	case *scene.Gradient:
		p.canvas.shade(area, with, m)
	}
}

func (p *Painter) group(g *scene.Group, m scene.Matrix, clip boxed) {
	if !paint.Visible(g) {
		return
	}
	if paint.Layered(g) && paint.Blends(g.Items) {
		p.items(paint.Lifted(g), m, clip)
		return
	}
	if g.Transform != nil {
		m = g.Transform.Then(m)
	}
	if len(g.Clip) > 0 {
		clip = asClip(p.inside(clip, g.Clip, m, g.ClipEvenOdd))
	}
	if len(clip.mask) == 0 {
		return
	}
	if paint.Layered(g) {
		p.layer(g, m, clip)
	} else {
		p.items(g.Items, m, clip)
	}
}

// inside returns the part of a clip that lies in a path.
func (p *Painter) inside(clip boxed, path scene.Path, m scene.Matrix, evenOdd bool) (both mask) {
	p.fillMask(path, m, evenOdd, func(area mask) { both = intersect(slices.Grow(both, len(area)), clip.mask, area, image.Point{}) })
	return both
}

// within returns the part of a shifted mask that a clip lets through. It is valid until the next call.
func (p *Painter) within(clip boxed, shape mask, shift image.Point) mask {
	p.clipped = intersect(p.clipped[:0], clip.mask, shape, shift)
	return p.clipped
}
