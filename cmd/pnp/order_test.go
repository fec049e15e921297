package main

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestEveryUploadFileSuitsItsProduct(t *testing.T) {
	t.Parallel()
	eachGame(t, func(t *testing.T, g *workspace.Game) {
		out := built(t, g.ID)
		for _, line := range orderLines(t, g) {
			p := line.Component.Product
			for _, f := range line.Files() {
				switch {
				case strings.HasSuffix(f.Path, ".png"):
					picture, isRGB := testkit.DecodePNG(t, out.path(f.Path)).(*image.RGBA)
					if !isRGB || picture.Rect.Size() != image.Pt(p.PixelWidth, p.PixelHeight) {
						t.Errorf("%s is not opaque RGB of %d x %d", f.Path, p.PixelWidth, p.PixelHeight)
					}
				case strings.HasSuffix(f.Path, ".svg"):
					wantPhrases(t, string(out.read(t, f.Path)), fmt.Sprintf(`width="%gin" height="%gin"`, float64(p.PixelWidth)/300, float64(p.PixelHeight)/300))
				default:
					info := testkit.Run(t, "pdfinfo", "-l", "1000", out.path(f.Path))
					if pages := len(regexp.MustCompile(`size: +612 x 792 pts`).FindAllString(info, -1)); pages != line.Pages || pages%2 != 0 {
						t.Errorf("%s has %d letter pages, want an even %d", f.Path, pages, line.Pages)
					}
				}
			}
			if line.PDF == nil {
				out.wantUploadImages(t, line.Component.ID, p.PixelWidth, p.PixelHeight)
			}
		}
	})
}
