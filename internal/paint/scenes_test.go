package paint_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

var (
	black = scene.Color{A: 255}
	red   = scene.Color{R: 200, G: 30, B: 40, A: 255}
	blue  = scene.Color{R: 20, G: 70, B: 180, A: 255}
	gold  = scene.Color{R: 250, G: 200, B: 30, A: 255}

	library = text.NewLibrary()
)

func faded(c scene.Color) scene.Color { return scene.Color{R: c.R, G: c.G, B: c.B, A: 128} }

func at(x, y scene.Length) scene.Point { return scene.Point{X: x, Y: y} }

func box(x, y, w, h scene.Length) scene.Path { return scene.Rect{X: x, Y: y, W: w, H: h}.Path() }

func circle(x, y, radius scene.Length) scene.Path {
	const k = 0.5523
	path := scene.Path{{To: at(1, 0)}}
	for quarter := range 4 {
		arc := scene.Path{{Op: scene.Cubic, C1: at(1, k), C2: at(k, 1), To: at(0, 1)}}
		path = append(path, arc.Transform(scene.Rotate(90*float64(quarter), scene.Point{}))...)
	}
	path = append(path, scene.Segment{Op: scene.Close})
	return path.Transform(scene.Scale(float64(radius), float64(radius)).Then(scene.Translate(x, y)))
}

func filled(path scene.Path, fill scene.Paint) *scene.Shape {
	return &scene.Shape{Path: path, Fill: fill}
}

func stroked(path scene.Path, s scene.Stroke) *scene.Shape {
	s.Color = blue
	return &scene.Shape{Path: path, Stroke: &s}
}

func group(items ...scene.Item) *scene.Group { return &scene.Group{Items: items} }

func sheet(w, h scene.Length, items ...scene.Item) *scene.Scene {
	return &scene.Scene{Size: scene.Size{W: w, H: h}, Items: items}
}

func words(t testing.TB, s string, style text.Style, size scene.Length, area scene.Rect) *scene.Group {
	t.Helper()
	paragraph, err := library.Shape(style, []text.Span{{Text: s, Style: style}})
	if err != nil {
		t.Fatal(err)
	}
	lines := group()
	for _, line := range paragraph.Wrap(size, area.W, 1.2) {
		lines.Items = append(lines.Items, line.Draw(at(area.X, area.Y))...)
		area.Y += line.Height
	}
	return lines
}

// discs sets a disc for each text, in a face whose curves are true cubics, as a CFF font's are.
func discs(size scene.Length, texts ...string) *scene.Text {
	outline := &scene.Outline{Path: circle(0.4, -0.4, 0.35), Advance: 0.8}
	outline.Bounds = outline.Path.Bounds()
	face := &scene.Font{Name: "Discs (Round)/#1", Ascent: 0.8, Descent: 0.2, CapHeight: 0.7}
	face.Outline = func(scene.GlyphID) *scene.Outline { return outline }
	run := &scene.Text{Font: face, Size: size, Color: black, Text: strings.Join(texts, "")}
	for i, s := range texts {
		run.Glyphs = append(run.Glyphs, scene.Glyph{ID: 1, At: at(4+scene.Length(i)*outline.Advance*size, size), Text: s})
	}
	return run
}

type feature struct {
	name string
	item scene.Item
}

// features is one of everything that a scene can hold, each an inch square.
func features(t testing.TB) []feature {
	var points []scene.Point
	for i := range 5 {
		points = append(points, scene.Rotate(144*float64(i), at(36, 38)).Apply(at(36, 6)))
	}
	star := scene.Polygon(points...)
	zigzag := scene.Polyline(at(12, 58), at(26, 20), at(44, 54), at(60, 16))
	wave := scene.Path{{To: at(10, 58)}, {Op: scene.Cubic, C1: at(20, -30), C2: at(50, 110), To: at(62, 12)}}
	stops := []scene.Stop{{Color: red}, {Offset: 0.3, Color: gold}, {Offset: 0.6, Color: black}, {Offset: 0.6, Color: gold}, {Offset: 1, Color: blue}}
	pair := []scene.Item{filled(circle(28, 28, 20), red), filled(circle(44, 44, 20), blue)}
	stamp := &scene.Use{Scene: sheet(10, 10, filled(circle(0, 0, 12), red), stroked(box(-8, -8, 24, 24), scene.Stroke{Width: 4}))}
	inch := scene.Rect{X: 4, Y: 4, W: 64}
	return []feature{
		{"non-zero", filled(star, red)},
		{"even-odd", &scene.Shape{Path: star, Fill: red, EvenOdd: true}},
		{"alpha", group(pair[0], &scene.Shape{Path: box(20, 20, 40, 40), Fill: faded(gold), Stroke: &scene.Stroke{Color: faded(blue), Width: 12}})},
		{"mitre and butt", stroked(zigzag, scene.Stroke{Width: 9})},
		{"round", stroked(zigzag, scene.Stroke{Width: 9, Cap: scene.RoundCap, Join: scene.RoundJoin})},
		{"bevel and square", stroked(zigzag, scene.Stroke{Width: 9, Cap: scene.SquareCap, Join: scene.BevelJoin})},
		{"mitre limit", group(
			stroked(scene.Polyline(at(8, 8), at(44, 19), at(8, 30)), scene.Stroke{Width: 8}),
			stroked(scene.Polyline(at(8, 46), at(44, 53), at(8, 60)), scene.Stroke{Width: 8}))},
		{"dashes", group(stroked(wave, scene.Stroke{Width: 5, Dash: []scene.Length{9, 3, 4}}))},
		{"closed dashes", stroked(box(12, 12, 48, 48), scene.Stroke{Width: 4, Cap: scene.SquareCap, Dash: []scene.Length{9, 8}})},
		{"dots", stroked(circle(36, 36, 26), scene.Stroke{Width: 7, Cap: scene.RoundCap, Dash: []scene.Length{0, 11}})},
		{"stretched stroke", scene.Transformed(scene.Scale(3, 1), stroked(circle(12, 36, 8), scene.Stroke{Width: 4}))},
		{"linear", filled(circle(36, 36, 32), &scene.Gradient{From: at(16, 20), To: at(56, 50), Stops: stops})},
		{"upright linear", filled(box(6, 6, 60, 60), &scene.Gradient{From: at(0, 12), To: at(0, 60), Stops: []scene.Stop{stops[0], stops[4]}})},
		{"radial", scene.Transformed(scene.Scale(1, 0.6), filled(box(6, 10, 60, 100), &scene.Gradient{From: at(36, 60), To: at(56, 80), Radial: true, Stops: stops}))},
		{"nested clips", &scene.Group{Clip: circle(36, 36, 26), Items: []scene.Item{
			filled(box(0, 0, 72, 72), gold),
			&scene.Group{Transform: new(scene.Rotate(30, at(36, 36))), Clip: star, Items: pair},
		}}},
		{"transparency", group(filled(box(0, 30, 72, 12), black), &scene.Group{Transparency: 0.4, Items: pair})},
		{"nested transparency", &scene.Group{Transparency: 0.3, Clip: box(6, 6, 54, 54), Items: []scene.Item{
			filled(box(0, 30, 72, 12), faded(black)), &scene.Group{Transparency: 0.4, Items: pair},
		}}},
		{"use", group(scene.Transformed(scene.Translate(18, 18), stamp), scene.Transformed(scene.Translate(48, 48), stamp))},
		{"text", words(t, "Waffle office AVATAR q\u0323\u0307 → 42", text.Style{Color: black}, 13, inch)},
		{"turned text", scene.Transformed(scene.Rotate(-25, at(50, 24)), words(t, "Quay fjord", text.Style{Family: "Alegreya", Italic: true, Color: red}, 22, inch))},
		{"faded text", group(pair[0], words(t, "Ag", text.Style{Weight: text.Bold, Color: faded(blue)}, 48, inch))},
		{"huge text", &scene.Group{Clip: box(3, 3, 66, 66), Items: []scene.Item{words(t, "a", text.Style{Color: black}, 150, scene.Rect{Y: -65, W: 200})}}},
		{"cubic glyphs", discs(40, "a", "b")},
		{"far corners", &scene.Group{Clip: box(6, 6, 60, 60), Items: []scene.Item{filled(scene.Polygon(at(-5000, -5000), at(5000, 5000), at(-5000, 5000)), red)}}},
	}
}

const samplerColumns = 6

func sampler(t testing.TB) *scene.Scene {
	all := features(t)
	s := sheet(samplerColumns*scene.Inch, scene.Length(math.Ceil(float64(len(all))/samplerColumns))*scene.Inch)
	for i, f := range all {
		place := scene.Translate(scene.Length(i%samplerColumns)*scene.Inch, scene.Length(i/samplerColumns)*scene.Inch)
		s.Items = append(s.Items, scene.Transformed(place, f.item))
	}
	return s
}

// card is a poker card of 45 words, different for each number.
func card(t testing.TB, number int) *scene.Scene {
	vocabulary := strings.Fields("move one Cloud token to Flow and draw two cards from the first pile then discard each effect, or gain energy. when it rains")
	var body []string
	for i := range 45 {
		body = append(body, vocabulary[(number*(i+1)+i*i*7+number/23*i)%len(vocabulary)])
	}
	s := sheet(180, 252,
		filled(box(-9, -9, 198, 54), gold),
		stroked(box(10, 52, 160, 190), scene.Stroke{Width: 1, Join: scene.RoundJoin}),
		filled(circle(90, 90, 28), red),
		words(t, fmt.Sprint("Card ", number), text.Style{Weight: text.Bold, Color: black}, 18, scene.Rect{X: 14, Y: 12, W: 150}),
		words(t, strings.Join(body, " "), text.Style{Color: black}, 10, scene.Rect{X: 16, Y: 130, W: 148}))
	s.Bleed = 9
	return s
}
