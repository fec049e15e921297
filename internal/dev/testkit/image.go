package testkit

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

// RenderPDF returns a page, counted from 1, as poppler paints it.
func RenderPDF(t testing.TB, path string, page, dpi int) image.Image {
	t.Helper()
	stem, number := filepath.Join(t.TempDir(), "page"), strconv.Itoa(page)
	Run(t, "pdftoppm", "-png", "-singlefile", "-r", strconv.Itoa(dpi), "-f", number, "-l", number, path, stem)
	return DecodePNG(t, stem+".png")
}

// DecodePNG reads a PNG file.
func DecodePNG(t testing.TB, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return decoded
}

// MeanDifference is how far apart the channels of two images on white are on
// average, from 0 to 255. Renderers round a page's size differently, so one
// spare row or column is ignored; sizes further apart than that give 255.
func MeanDifference(a, b image.Image) float64 {
	sizeA, sizeB := a.Bounds().Size(), b.Bounds().Size()
	size := image.Pt(min(sizeA.X, sizeB.X), min(sizeA.Y, sizeB.Y))
	if max(sizeA.X, sizeB.X) > size.X+1 || max(sizeA.Y, sizeB.Y) > size.Y+1 || size.X*size.Y == 0 {
		return math.MaxUint8
	}
	first, second := onWhite(a, size), onWhite(b, size)
	var sum int64
	for i, value := range first.Pix {
		sum += int64(max(value, second.Pix[i]) - min(value, second.Pix[i]))
	}
	const colorChannels = 3
	return float64(sum) / float64(colorChannels*size.X*size.Y)
}

func onWhite(source image.Image, size image.Point) *image.RGBA {
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, source, source.Bounds().Min, draw.Over)
	return flat
}
