package measure

import (
	"math"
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
