package geom

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/layout/scene"
)

// spell writes a path as absolute path data, to four significant figures.
func spell(path scene.Path) string {
	var b strings.Builder
	for _, s := range path {
		points := map[scene.Op][]scene.Point{scene.Move: {s.To}, scene.Line: {s.To}, scene.Cubic: {s.C1, s.C2, s.To}}[s.Op]
		var numbers []string
		for _, p := range points {
			numbers = append(numbers, fmt.Sprintf("%.4g %.4g", p.X, p.Y))
		}
		fmt.Fprintf(&b, "%c%s", "MLCZ"[s.Op], strings.Join(numbers, " "))
	}
	return b.String()
}

func TestParsePath(t *testing.T) {
	for d, want := range map[string]string{
		"":                         "",
		"M1,2 3,4":                 "M1 2L3 4",
		"m1 2 3 4h1v-2H0V9":        "M1 2L4 6L5 6L5 4L0 4L0 9",
		"M.5.25-1e1+2E-1":          "M0.5 0.25L-10 0.2",
		"M1 1h2zl0 3":              "M1 1L3 1ZM1 1L1 4",
		"M1 1h2zzm1 1":             "M1 1L3 1ZM2 2",
		"M0 0c1 0 2 1 2 2s1 2 3 3": "M0 0C1 0 2 1 2 2C2 3 3 4 5 5",
		"M0 0Q3 3 6 0t6 0":         "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0",
		"M0 0Q3 3 6 0S7 1 8 0":     "M0 0C2 2 4 2 6 0C6 0 7 1 8 0",
		"M0 0A0 5 0 0 0 4 4":       "M0 0L4 4",
		"M1 1A5 5 0 0 0 1 1":       "M1 1",
		"M2 1a1 1 0 011 1":         "M2 1C2.552 1 3 1.448 3 2",
	} {
		if path, err := ParsePath(d); err != nil || spell(path) != want {
			t.Errorf("ParsePath(%q) = %s, %v; want %s", d, spell(path), err, want)
		}
	}
}

func TestArcAreas(t *testing.T) {
	const segment = 25*math.Pi - 50 // a quarter of a circle of radius 10, less its triangle
	for d, want := range map[string]float64{
		"M0 0A10 10 0 0 1 10 10Z": segment,
		"M0 0A10 10 0 0 0 10 10Z": -segment,
		"M0 0A10 10 0 1 1 10 10Z": 100*math.Pi - segment,
		"M0 0A10 10 0 1 0 10 10Z": segment - 100*math.Pi,
		"M0 0A1 1 0 0 1 20 0Z":    50 * math.Pi,
		"M0 0A10 4 90 0 1 0 20Z":  20 * math.Pi,
	} {
		if path, err := ParsePath(d); err != nil || math.Abs(testkit.Area(path)/want-1) > 0.001 {
			t.Errorf("%s encloses %g, %v; want %g", d, testkit.Area(path), err, want)
		}
	}
}

func TestParsePathFaults(t *testing.T) {
	for d, want := range map[string]string{
		"L1 1":               `expected "M" but found "L" at character 1`,
		"M1":                 "expected a number but found the end at character 3",
		"M1 1 é":             `expected a command but found "é" at character 6`,
		"M1 1Z2":             `expected a command but found "2" at character 6`,
		"M1 -":               `"-" is not a number at character 4`,
		"M1 NaN":             `expected a number but found "N" at character 4`,
		"M1 1e999":           "1e999 is too large a number at character 4",
		"M0 0A1 1 0 2 0 1 1": `expected an arc flag (0 or 1) but found "2" at character 12`,
	} {
		if _, err := ParsePath(d); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("ParsePath(%q): %v; want %s", d, err, want)
		}
	}
}

func TestAnyPathIsWellFormedOrRefused(t *testing.T) {
	number := rapid.SampledFrom([]string{"0", "1", "1", "0", "-3.5", "1e6", "1e-8", "1e-300"})
	arguments := map[rune]int{'m': 2, 'L': 2, 'h': 1, 'V': 1, 'c': 6, 'S': 4, 'q': 4, 'T': 2, 'a': 7, 'A': 7, 'z': 0}
	testkit.Property(t, func(t *rapid.T) {
		d := "M0 0"
		for _, letter := range rapid.SliceOfN(rapid.SampledFrom([]rune("mLhVcSqTaAz")), 0, 6).Draw(t, "commands") {
			d += string(letter) + strings.Join(rapid.SliceOfN(number, arguments[letter], arguments[letter]).Draw(t, "numbers"), " ")
		}
		path, err := ParsePath(d)
		if err != nil {
			return
		}
		if text := spell(path); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || strings.Contains(text, "ZL") || strings.Contains(text, "ZC") {
			t.Fatalf("%s became %s", d, text)
		}
	})
}

func TestArcsStayOnTheirEllipse(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		rx, ry := rapid.Float64Range(1, 50).Draw(t, "rx"), rapid.Float64Range(1, 50).Draw(t, "ry")
		tilt, start := rapid.Float64Range(-360, 360).Draw(t, "tilt"), rapid.Float64Range(0, 7).Draw(t, "start")
		sweep := rapid.Float64Range(0.1, 6.1).Draw(t, "sweep")
		if rapid.Bool().Draw(t, "anticlockwise") {
			sweep = -sweep
		}
		toPage := scene.Scale(rx, ry).Then(scene.Rotate(tilt, scene.Point{}))
		a := arc{
			from: toPage.Apply(onCircle(start, 0)), to: toPage.Apply(onCircle(start+sweep, 0)),
			rx: rx, ry: ry, tilt: tilt, large: math.Abs(sweep) > math.Pi, clockwise: sweep > 0,
		}
		path := append(scene.Polyline(a.from), a.segments()...)
		for _, p := range path.Transform(scene.Rotate(-tilt, scene.Point{}).Then(scene.Scale(1/rx, 1/ry))).Flatten(1e-3)[0] {
			if radius := Distance(p, scene.Point{}); math.Abs(float64(radius-1)) > 3e-4 {
				t.Fatalf("%v is at radius %g", p, radius)
			}
		}
	})
}
