package geom

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func FuzzLengthsAndSizes(f *testing.F) {
	for _, seed := range []string{"3mm", "-0.5 in", "63mm x 88mm", "2.5 × 3.5in", "a4", "NaNmm", "1e999in x Infpt"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if length, err := ParseLength(text); err == nil && (math.IsNaN(float64(length)) || math.IsInf(float64(length), 0)) {
			t.Errorf("the length is %v", length)
		}
		if size, err := ParseSize(text); err == nil && (min(size.W, size.H) < smallestSide || max(size.W, size.H) > largestSide || math.IsNaN(float64(size.W+size.H))) {
			t.Errorf("the size is %v", size)
		}
	})
}

func FuzzPath(f *testing.F) {
	f.Add("M0 0L4 4h1v-2.5e1C1 2 3 4 5 6s1 2 3 4Q1 2 3 4t5 6A3 2 30 1 0 9 9z")
	f.Add("m1.5.5a1e-300 1 0 011 1")
	f.Fuzz(func(t *testing.T, d string) {
		path, err := ParsePath(d)
		if points := fmt.Sprint(path); err == nil && (strings.Contains(points, "NaN") || strings.Contains(points, "Inf")) {
			t.Errorf("the path is %s", points)
		}
	})
}
