package paint_test

import (
	"io"
	"testing"

	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/paint/png"
	"github.com/pnp/pnp/internal/paint/svg"
	"github.com/pnp/pnp/layout/scene"
)

func BenchmarkPNGCard(b *testing.B) {
	cards, p := deck(b, 100), png.NewPainter()
	for i := 0; b.Loop(); i++ {
		if err := writePNG(io.Discard, p, cards[i%len(cards)]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkPNGMat paints 3375 × 5175 pixels and about 500 shapes, with nothing cached.
func BenchmarkPNGMat(b *testing.B) {
	mat := sheet(810, 1242, filled(box(0, 0, 810, 1242), gold))
	for i := range 12 {
		mat.Items = append(mat.Items, scene.Transformed(scene.Translate(scene.Length(i%2)*380, scene.Length(i/2)*190), sampler(b).Items...))
	}
	for b.Loop() {
		if err := writePNG(io.Discard, png.NewPainter(), mat); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSVGCard(b *testing.B) {
	s := card(b, 1)
	for b.Loop() {
		if err := svg.Write(io.Discard, s, s.Trim(), "Card"); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPDFFiveHundredCards(b *testing.B) {
	d := nineUp(deck(b, 500))
	for b.Loop() {
		if err := pdf.Write(io.Discard, d); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkPNGPhotograph shifts the picture each time, so that it is resampled afresh.
func BenchmarkPNGPhotograph(b *testing.B) {
	photo, painter, shift := opened(b, noise(1200), true), png.NewPainter(), scene.Length(0)
	for b.Loop() {
		shift += 0.001
		if err := writePNG(io.Discard, painter, sheet(198, 270, photo.Draw(scene.Rect{Y: shift, W: 198, H: 198}, nil))); err != nil {
			b.Fatal(err)
		}
	}
}
