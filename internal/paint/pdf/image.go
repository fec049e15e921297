package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"

	"github.com/pnp/pnp/internal/art/picture"
	"github.com/pnp/pnp/internal/paint"
	"github.com/pnp/pnp/layout/scene"
)

func (c *content) image(i *scene.Image) {
	if !paint.Invertible(i.Transform) {
		return
	}
	if c.shared.byBitmap[i.Bitmap.ID] == nil {
		c.shared.byBitmap[i.Bitmap.ID] = c.shared.add(&resource{category: xObjectCategory, image: i})
		c.shared.translucent = c.shared.translucent || i.Bitmap.JPEG == nil
	}
	defer c.restore(c.save())
	// PDF paints an image on the unit square, with its first row at y = 1.
	width, height := float64(i.Bitmap.Width), float64(i.Bitmap.Height)
	c.transform(scene.Matrix{A: width, D: -height, F: scene.Length(height)}.Then(i.Transform))
	c.invoke(c.shared.byBitmap[i.Bitmap.ID], "Do")
}

// addImage reserves an object for an image and the next for its mask. They
// are made only as the file is written, so that one picture is in memory at a time.
func addImage(f *file, r *resource) {
	r.number = len(f.objects)
	f.objects = append(f.objects, nil, []byte("null"))
	f.deferred[r.number] = func() error { return picture.Blame(r.image, encodeImage(f, r.image.Bitmap, r.number)) }
}

func encodeImage(f *file, b *scene.Bitmap, number int) error {
	entries := fmt.Sprintf("/Subtype/Image/Width %d/Height %d/BitsPerComponent 8", b.Width, b.Height)
	if b.JPEG != nil {
		data, err := b.JPEG()
		if err != nil {
			return err
		}
		space := "RGB"
		if config, err := jpeg.DecodeConfig(bytes.NewReader(data)); err == nil && config.ColorModel == color.GrayModel {
			space = "Gray"
		}
		f.objects[number] = fmt.Appendf(nil, "<<%s/ColorSpace/Device%s/Filter/DCTDecode/Length %d>>\nstream\n%s\nendstream", entries, space, len(data), data)
		return nil
	}
	pixels, err := b.Pixels()
	if err != nil {
		return err
	}
	const predicted = "%s/ColorSpace/Device%s/DecodeParms<</Predictor 12/Colors %d/Columns %d>>"
	colors := fmt.Sprintf(predicted, entries, "RGB", 3, b.Width)
	if !picture.Opaque(pixels) {
		colors += fmt.Sprintf("/SMask %d 0 R", number+1)
		f.objects[number+1] = deflate(samples(pixels, 3, 4)).object(fmt.Sprintf(predicted, entries, "Gray", 1, b.Width))
	}
	f.objects[number] = deflate(samples(pixels, 0, 3)).object(colors)
	return nil
}

// samples returns a range of an image's four channels, each row as its difference from the one above.
func samples(pixels image.Image, from, to int) []byte {
	const upFilter = 2
	size := pixels.Bounds().Size()
	out, above := make([]byte, 0, (1+size.X*(to-from))*size.Y), make([]byte, 4*size.X)
	for _, row := range picture.Rows(pixels) {
		out = append(out, upFilter)
		for x := 0; x < len(row); x += 4 {
			for i := x + from; i < x+to; i++ {
				out = append(out, row[i]-above[i])
			}
		}
		copy(above, row)
	}
	return out
}
