package picture

import (
	"image"
	"io"
	"math"

	"golang.org/x/image/webp"
)

// decodeWebP widens a lossy picture's channels. They are stored in video's narrow
// range, but Go's images assume JPEG's full one, which would turn white to grey.
func decodeWebP(r io.Reader) (image.Image, error) {
	pixels, err := webp.Decode(r)
	photo, _ := pixels.(*image.YCbCr)
	if translucent, ok := pixels.(*image.NYCbCrA); ok {
		photo = &translucent.YCbCr
	}
	if photo != nil {
		widen(photo.Y, 16, 0, 219)
		widen(photo.Cb, 128, 128, 224)
		widen(photo.Cr, 128, 128, 224)
	}
	return pixels, err
}

// widen moves the level from to the level to, and stretches a span of levels over all 255.
func widen(plane []byte, from, to, span float64) {
	var levels [opaque + 1]byte
	for i := range levels {
		levels[i] = byte(min(max(math.Round(to+(float64(i)-from)*opaque/span), 0), opaque))
	}
	for i, level := range plane {
		plane[i] = levels[level]
	}
}
