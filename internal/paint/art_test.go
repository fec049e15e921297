package paint_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/pnp/pnp/internal/testkit"
	"github.com/pnp/pnp/internal/vector"
	"github.com/pnp/pnp/layout/scene"
)

// rsvg renders a drawing of 2 × 1.5 inches at 300 dpi.
func rsvg(t *testing.T, file string) image.Image {
	t.Helper()
	out := filepath.Join(t.TempDir(), "rsvg.png")
	testkit.Run(t, "rsvg-convert", "-w", "600", "-h", "450", "-o", out, file)
	return testkit.DecodePNG(t, out)
}

func paintedThreeWays(t *testing.T, s *scene.Scene) map[string]image.Image {
	return map[string]image.Image{"PNG": asPNG(t, s), "SVG": asSVG(t, s), "PDF": asPDF(t, s)}
}

func TestSVGArtPaintsAsRsvgShowsIt(t *testing.T) {
	for _, name := range []string{"inkscape.svg", "illustrator.svg", "sprites.svg"} {
		file := filepath.Join("testdata", name)
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		art, err := vector.ParseIcon(file, data)
		if err != nil {
			t.Fatal(err)
		}
		want := rsvg(t, file)
		for painter, got := range paintedThreeWays(t, art.Scene(scene.Color{A: 255})) {
			difference := testkit.MeanDifference(got, want)
			if t.Logf("%s as %s: %.2f", name, painter, difference); difference > 0.6 {
				t.Errorf("%s as %s differs from rsvg-convert by %.2f", name, painter, difference)
			}
		}
	}
}
