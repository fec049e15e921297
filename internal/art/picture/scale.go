package picture

import (
	"crypto/sha256"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/pnp/pnp/layout/scene"
)

const opaque = math.MaxUint8

type scaling struct {
	bitmap [sha256.Size]byte
	window scene.Rect
	size   image.Point
}

// Scaled resamples a window of a bitmap, measured in its pixels, to a size. Where the
// window passes the bitmap's edge, the edge repeats. The result is shared: do not change it.
func Scaled(b *scene.Bitmap, window scene.Rect, size image.Point) (*image.RGBA, error) {
	result, err := scaled.get(scaling{b.ID, window, size}, func() (image.Image, error) {
		pixels, err := b.Pixels()
		if err != nil {
			return nil, err
		}
		return scale(pixels, window, size), nil
	})
	if err != nil {
		return nil, err
	}
	return result.(*image.RGBA), nil
}

func scale(pixels image.Image, window scene.Rect, size image.Point) *image.RGBA {
	out, from := image.NewRGBA(image.Rectangle{Max: size}), pixels.Bounds().Size()
	r := resampler{
		across: filters(float64(window.X), float64(window.W), size.X, from.X),
		down:   filters(float64(window.Y), float64(window.H), size.Y, from.Y),
	}
	if photo, ok := pixels.(*image.YCbCr); ok {
		scalePhoto(out, photo, r)
		return out
	}
	line := image.NewRGBA(image.Rect(0, 0, from.X, 1))
	read := func(x, y, count int) []byte {
		draw.Draw(line, image.Rect(0, 0, count, 1), pixels, image.Pt(x, y), draw.Src)
		return line.Pix
	}
	r.run(func(x, y int, row []lanes) {
		p := read(x, y, len(row))
		for i := range row {
			row[i] = pack(p[4*i], p[4*i+1], p[4*i+2])
		}
	}, func(y int, row []lanes) {
		p := out.Pix[y*out.Stride:]
		for i, l := range row {
			p[4*i], p[4*i+1], p[4*i+2] = l.unpack()
			p[4*i+3] = opaque
		}
	})
	if Opaque(pixels) {
		return out
	}
	r.run(func(x, y int, row []lanes) {
		p := read(x, y, len(row))
		for i := range row {
			row[i] = lanes(p[4*i+3])
		}
	}, func(y int, row []lanes) {
		for i, l := range row {
			out.Pix[y*out.Stride+4*i+3] = uint8(l)
		}
	})
	return out
}

// scalePhoto converts to RGB last, when there are usually fewer pixels.
func scalePhoto(out *image.RGBA, photo *image.YCbCr, r resampler) {
	chroma := make([]int, photo.Rect.Dx())
	for x := range chroma {
		chroma[x] = photo.COffset(x, 0)
	}
	r.run(func(x, y int, row []lanes) {
		luma, cb, cr := photo.Y[photo.YOffset(x, y):], photo.Cb[photo.COffset(0, y):], photo.Cr[photo.COffset(0, y):]
		for i, c := range chroma[x:][:len(row)] {
			row[i] = pack(luma[i], cb[c], cr[c])
		}
	}, func(y int, row []lanes) {
		pixels := out.Pix[y*out.Stride:]
		for i, l := range row {
			p := pixels[4*i:][:4]
			p[0], p[1], p[2] = color.YCbCrToRGB(l.unpack())
			p[3] = opaque
		}
	})
}
