package vector

import (
	"math"
	"slices"
	"strings"

	"github.com/pnp/pnp/layout/scene"
)

// pixel is the size of the drawing's own unit, which SVG also calls px.
const pixel = scene.Inch / 96

// units are in pixels. An em is a browser's, which is how icon sets mean it.
var units = map[string]scene.Length{
	"px": 1, "pt": 1 / pixel, "pc": 12 / pixel, "in": scene.Inch / pixel, "mm": scene.Millimetre / pixel, "cm": 10 * scene.Millimetre / pixel, "em": 16,
}

// parseLengths reads a list of lengths, in pixels.
func parseLengths(name, value string) ([]scene.Length, error) {
	s := scanner{subject: name, text: strings.ReplaceAll(value, "em", "m_")} // or the e would start an exponent
	var lengths []scene.Length
	for s.more() {
		length := scene.Length(s.number())
		if unit, ok := units[value[s.at:min(s.at+2, len(value))]]; ok {
			length, s.at = length*unit, s.at+2
		}
		lengths = append(lengths, length)
	}
	return lengths, s.err
}

func parseLength(name, value string) (scene.Length, error) {
	lengths, err := parseLengths(name, value)
	if err != nil {
		return 0, err
	}
	if len(lengths) != 1 {
		return 0, badValue("%s must be one number, not %q", name, value)
	}
	return lengths[0], nil
}

func parseSize(name, value string) (scene.Length, error) {
	size, err := parseLength(name, value)
	if size < 0 {
		return 0, badValue("%s cannot be negative", name)
	}
	return size, err
}

func parseOpacity(name, value string) (float64, error) {
	number, percent := strings.CutSuffix(value, "%")
	opacity, err := parseLength(name, number)
	if percent {
		opacity /= 100
	}
	return float64(max(0, min(1, opacity))), err
}

func parseDash(name, value string) ([]scene.Length, error) {
	if value == "none" {
		return nil, nil
	}
	dash, err := parseLengths(name, value)
	switch {
	case err != nil || len(dash) == 0:
		return nil, err
	case slices.Min(dash) < 0:
		return nil, badValue("%s cannot be negative", name)
	case slices.Max(dash) == 0:
		return nil, nil
	case len(dash)%2 == 1:
		return slices.Repeat(dash, 2), nil
	}
	return dash, nil
}

func parseTransform(value string) (*scene.Matrix, error) {
	s := scanner{subject: "transform", text: value}
	total := scene.Identity()
	for s.more() {
		start := s.at
		name := s.skip("abcdefghijklmnopqrstuvwxyzXY")
		if !s.more() || !s.accept("(") {
			s.expected(`"("`)
		}
		var args []float64
		for s.atNumber() {
			args = append(args, s.number())
		}
		if !s.accept(")") {
			s.expected(`")"`)
		}
		step, ok := transformStep(name, args)
		if !ok {
			s.fail(start, "cannot read "+value[start:s.at])
		}
		total = step.Then(total)
	}
	return &total, s.err
}

func transformStep(name string, args []float64) (scene.Matrix, bool) {
	var a [6]float64
	copy(a[:], args)
	slope := math.Tan(a[0] * math.Pi / 180)
	switch n := len(args); {
	case name == "matrix" && n == 6:
		return scene.Matrix{A: a[0], B: a[1], C: a[2], D: a[3], E: scene.Length(a[4]), F: scene.Length(a[5])}, true
	case name == "translate" && (n == 1 || n == 2):
		return scene.Translate(scene.Length(a[0]), scene.Length(a[1])), true
	case name == "scale" && (n == 1 || n == 2):
		return scene.Scale(a[0], a[n-1]), true
	case name == "rotate" && (n == 1 || n == 3):
		return scene.Rotate(a[0], scene.Point{X: scene.Length(a[1]), Y: scene.Length(a[2])}), true
	case name == "skewX" && n == 1:
		return scene.Matrix{A: 1, C: slope, D: 1}, math.Abs(slope) <= maxNumber
	case name == "skewY" && n == 1:
		return scene.Matrix{A: 1, B: slope, D: 1}, math.Abs(slope) <= maxNumber
	}
	return scene.Identity(), false
}
