package paint_test

import (
	"bytes"
	"image"
	stdpng "image/png"
	"io"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/paint/png"
	"github.com/pnp/pnp/layout/scene"
)

const side = 64

// inkedArea paints items at a pixel to the point, and returns how many pixels' worth are black.
func inkedArea(t *rapid.T, p *png.Painter, items ...scene.Item) (area float64) {
	var out bytes.Buffer
	s := sheet(side, side, items...)
	if err := p.Write(&out, s, s.Trim(), side, side); err != nil {
		t.Fatal(err)
	}
	decoded, err := stdpng.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	for pixel := range slices.Chunk(decoded.(*image.RGBA).Pix, 4) {
		area += 1 - float64(pixel[0])/255
	}
	return area
}

func TestPNGInksTheAreaOfAPolygon(t *testing.T) {
	p := png.NewPainter()
	testkit.Property(t, func(t *rapid.T) {
		// Corners in order of angle round a centre make a polygon that does not cross itself.
		radii := rapid.SliceOfN(rapid.Float64Range(1, 30), 3, 24).Draw(t, "radii")
		turn := rapid.Float64Range(0, 360).Draw(t, "turn")
		var corners []scene.Point
		for i, radius := range radii {
			spoke := scene.Rotate(turn+360*float64(i)/float64(len(radii)), at(side/2, side/2))
			corners = append(corners, spoke.Apply(at(side/2+scene.Length(radius), side/2)))
		}
		var area, perimeter float64
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			area += float64(a.X*b.Y-b.X*a.Y) / 2
			perimeter += float64(geom.Distance(a, b))
		}
		polygon, everything := scene.Polygon(corners...), box(-1e6, -1e6, 2e6, 2e6)
		for _, c := range []struct {
			name string
			item scene.Item
			want float64
		}{
			{"filled", filled(polygon, black), area},
			{"doubled", filled(slices.Concat(polygon, polygon), black), area},
			{"cut out", &scene.Shape{Path: slices.Concat(everything, polygon), Fill: black, EvenOdd: true}, side*side - area},
			{"as a clip", &scene.Group{Clip: polygon, Items: []scene.Item{filled(everything, black)}}, area},
		} {
			// An edge is placed to within half of a sixteenth of a pixel.
			if got := inkedArea(t, p, c.item); math.Abs(got-c.want) > perimeter/32 {
				t.Errorf("%s: inked %.3f, want %.3f", c.name, got, c.want)
			}
		}
	})
}

func TestPNGSurvivesAnyNumbers(t *testing.T) {
	p := png.NewPainter()
	number := rapid.OneOf(rapid.Float64Range(-100, 100),
		rapid.SampledFrom([]float64{0, 1, 1e-300, 1e-7, 1e5, -1e12, 1e300, math.Inf(1), math.NaN()}))
	length := rapid.Map(number, func(n float64) scene.Length { return scene.Length(n) })
	point := rapid.Custom(func(t *rapid.T) scene.Point { return at(length.Draw(t, "x"), length.Draw(t, "y")) })
	path := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) scene.Segment {
		op := scene.Op(rapid.IntRange(0, 3).Draw(t, "op"))
		return scene.Segment{Op: op, C1: point.Draw(t, "c1"), C2: point.Draw(t, "c2"), To: point.Draw(t, "to")}
	}), 0, 5)
	testkit.Property(t, func(t *rapid.T) {
		shape := stroked(path.Draw(t, "path"), scene.Stroke{
			Width: length.Draw(t, "width"), Dash: rapid.SliceOfN(length, 0, 3).Draw(t, "dash"),
			Cap: scene.Cap(rapid.IntRange(0, 2).Draw(t, "cap")), Join: scene.Join(rapid.IntRange(0, 2).Draw(t, "join")),
		})
		shape.Fill = &scene.Gradient{
			From: point.Draw(t, "from"), To: point.Draw(t, "to"), Radial: rapid.Bool().Draw(t, "radial"),
			Stops: []scene.Stop{{Color: red}, {Offset: 1, Color: blue}},
		}
		m := scene.Matrix{A: number.Draw(t, "a"), B: number.Draw(t, "b"), D: number.Draw(t, "d"), E: length.Draw(t, "e")}
		items := []scene.Item{shape, discs(length.Draw(t, "size"), "a", "b")}
		inkedArea(t, p, group(items...), &scene.Group{Transform: &m, Transparency: 0.5, Clip: path.Draw(t, "clip"), Items: items})
	})
}

func TestPNGDoesNotDependOnWhatWasPaintedBefore(t *testing.T) {
	cropped := sampler(t)
	cropped.Size = scene.Size{W: 108, H: 252}
	used := png.NewPainter()
	for i, s := range []*scene.Scene{cropped, sampler(t), card(t, 1), card(t, 2), sampler(t)} {
		var warm, cold bytes.Buffer
		for out, p := range map[*bytes.Buffer]*png.Painter{&warm: used, &cold: png.NewPainter()} {
			if err := writePNG(out, p, s); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(warm.Bytes(), cold.Bytes()) {
			t.Errorf("scene %d differs on a painter that has been used", i)
		}
	}
}

func TestPNGIsOpaqueRGBAt300DPI(t *testing.T) {
	var out bytes.Buffer
	if err := writePNG(&out, png.NewPainter(), card(t, 1)); err != nil {
		t.Fatal(err)
	}
	for meaning, chunk := range map[string]string{
		"825 × 1125, 8-bit RGB": "IHDR\x00\x00\x03\x39\x00\x00\x04\x65\x08\x02",
		"11811 pixels a metre":  "pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01",
	} {
		if !bytes.Contains(out.Bytes(), []byte(chunk)) {
			t.Errorf("the file does not say %s", meaning)
		}
	}
}

func TestPNGRefusesImpossibleSizes(t *testing.T) {
	s := sheet(72, 72)
	for _, n := range []int{-1, 0, 100_000, math.MaxInt} {
		if png.NewPainter().Write(io.Discard, s, s.Trim(), n, n) == nil {
			t.Errorf("painted %d × %[1]d pixels", n)
		}
	}
}
