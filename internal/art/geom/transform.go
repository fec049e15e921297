package geom

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// ParseTransform reads the value of SVG's transform attribute.
func ParseTransform(value string) (*scene.Matrix, error) {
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
