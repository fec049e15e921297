package paint_test

import (
	"bytes"
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/draw"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/paint/png"
	"github.com/pnp/pnp/internal/paint/svg"
	"github.com/pnp/pnp/layout/scene"
)

func save(t testing.TB, name string, write func(io.Writer) error) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.ArtifactDir(), name)
	if err := os.WriteFile(path, out.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func withBleed(s *scene.Scene) scene.Rect { return s.Trim().Outset(s.Bleed) }

func pixels(l scene.Length) int { return int(math.Round(float64(l / scene.Inch * png.DPI))) }

func writePNG(w io.Writer, p *png.Painter, s *scene.Scene) error {
	view := withBleed(s)
	return p.Write(w, s, view, pixels(view.W), pixels(view.H))
}

func savePDF(t testing.TB, d pdf.Document) string {
	t.Helper()
	path := save(t, "scene.pdf", func(w io.Writer) error { return pdf.Write(w, d) })
	testkit.Run(t, "qpdf", "--check", path)
	return path
}

func onePage(s *scene.Scene) pdf.Document {
	return pdf.Document{Pages: []pdf.Page{{Scene: s, Bleed: true}}}
}

func asPNG(t testing.TB, s *scene.Scene) image.Image {
	return testkit.DecodePNG(t, save(t, "scene.png", func(w io.Writer) error { return writePNG(w, png.NewPainter(), s) }))
}

func asSVG(t testing.TB, s *scene.Scene) image.Image {
	path := save(t, "scene.svg", func(w io.Writer) error { return svg.Write(w, s, withBleed(s), "") })
	testkit.Run(t, "rsvg-convert", "--dpi-x=300", "--dpi-y=300", "--background-color=white", "-o", path+".png", path)
	return testkit.DecodePNG(t, path+".png")
}

// asPDF renders large and scales down, because poppler moves edges to whole pixels.
func asPDF(t testing.TB, s *scene.Scene) image.Image {
	const oversampling = 4
	large := testkit.RenderPDF(t, savePDF(t, onePage(s)), 1, oversampling*png.DPI)
	small := image.NewRGBA(image.Rectangle{Max: large.Bounds().Size().Div(oversampling)})
	mean := draw.Kernel{Support: 0.5, At: func(float64) float64 { return 1 }}
	mean.Scale(small, small.Rect, large, image.Rectangle{Max: small.Rect.Max.Mul(oversampling)}, draw.Src, nil)
	return small
}

// tile is the side of the squares that are compared, about a millimetre.
const tile = 12

func worstTile(a, b image.Image) (worst float64, where image.Point) {
	crop := func(source image.Image, corner image.Point) image.Image {
		part := image.NewRGBA(image.Rect(0, 0, tile, tile))
		draw.Draw(part, part.Rect, source, corner, draw.Src)
		return part
	}
	for y := 0; y+tile <= a.Bounds().Dy(); y += tile {
		for x := 0; x+tile <= a.Bounds().Dx(); x += tile {
			corner := image.Pt(x, y)
			if d := testkit.MeanDifference(crop(a, corner), crop(b, corner)); d > worst {
				worst, where = d, corner
			}
		}
	}
	return worst, where
}

const meanTolerance, tileTolerance = 1, 25

func checkAgreement(t *testing.T, s *scene.Scene) {
	want := asPNG(t, s)
	for format, render := range map[string]func(testing.TB, *scene.Scene) image.Image{"pdf": asPDF, "svg": asSVG} {
		t.Run(format, func(t *testing.T) {
			got := render(t, s)
			mean := testkit.MeanDifference(want, got)
			worst, where := worstTile(want, got)
			t.Logf("differs from the PNG by %.2f overall, and by %.1f at pixel %v", mean, worst, where)
			if mean > meanTolerance || worst > tileTolerance {
				t.Error("the pictures differ; keep them with go test -artifacts")
			}
		})
	}
}

func TestThreePaintersAgreeOnEveryFeature(t *testing.T) { checkAgreement(t, sampler(t)) }

func TestThreePaintersAgreeOnACardWithBleed(t *testing.T) { checkAgreement(t, card(t, 1)) }

func TestAgreementWouldNoticeAMissingFeature(t *testing.T) {
	blank := asPNG(t, sheet(scene.Inch, scene.Inch))
	for _, f := range features(t) {
		if worst, _ := worstTile(blank, asPNG(t, sheet(scene.Inch, scene.Inch, f.item))); worst < 3*tileTolerance {
			t.Errorf("%s differs from blank paper by only %.1f", f.name, worst)
		}
	}
}

func TestThreePaintersAgreeOnDegenerateItems(t *testing.T) {
	nan := scene.Length(math.NaN())
	square := filled(box(0, 0, 72, 72), black)
	line := func(y scene.Length) scene.Path { return scene.Polyline(at(6, y), at(66, y)) }
	checkAgreement(t, sheet(scene.Inch, scene.Inch,
		filled(nil, red), filled(scene.Polyline(at(1, 1)), red), filled(line(70), (*scene.Gradient)(nil)),
		filled(scene.Polygon(at(0, 0), at(nan, 72), at(72, 0), at(72, 72)), red),
		filled(box(6, 48, 60, 12), &scene.Gradient{Stops: []scene.Stop{{Color: red}, {Offset: 1, Color: blue}}}),
		stroked(line(3), scene.Stroke{}),
		stroked(line(12), scene.Stroke{Width: 6, Dash: []scene.Length{0, 0}}),
		stroked(line(24), scene.Stroke{Width: 6, Dash: []scene.Length{9, -3}}),
		stroked(scene.Polyline(at(36, 38), at(36, 38)), scene.Stroke{Width: 9, Cap: scene.RoundCap}),
		scene.Transformed(scene.Scale(1, 0), square),
		scene.Transformed(scene.Translate(nan, 0), square),
		&scene.Group{Transparency: 1, Items: []scene.Item{square}},
		&scene.Group{Clip: scene.Polyline(at(1, 1)), Items: []scene.Item{square}},
		&scene.Use{Scene: sheet(0, 0)}, discs(0, "a"), discs(9),
	))
}

func TestSameSceneGivesSameBytes(t *testing.T) {
	for format, write := range map[string]func(io.Writer, *scene.Scene) error{
		"pdf": func(w io.Writer, s *scene.Scene) error { return pdf.Write(w, onePage(s)) },
		"svg": func(w io.Writer, s *scene.Scene) error { return svg.Write(w, s, s.Trim(), "Sampler") },
		"png": func(w io.Writer, s *scene.Scene) error { return writePNG(w, png.NewPainter(), s) },
	} {
		var first, second bytes.Buffer
		for _, out := range []*bytes.Buffer{&first, &second} {
			if err := write(out, sampler(t)); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(first.Bytes(), second.Bytes()) {
			t.Errorf("%s differs from one run to the next", format)
		}
	}
}

func TestEmptyViewIsAnError(t *testing.T) {
	s := sheet(0, 72)
	for format, err := range map[string]error{
		"pdf": pdf.Write(io.Discard, onePage(s)),
		"svg": svg.Write(io.Discard, s, s.Trim(), ""),
		"png": png.NewPainter().Write(io.Discard, s, s.Trim(), 1, 1),
	} {
		if err == nil {
			t.Errorf("%s painted a scene of no width", format)
		}
	}
}
