package scene

import (
	"math"
	"testing"
)

func TestAFingerprintSeesWhatPrintsAndNotTheLastBit(t *testing.T) {
	at := func(x Length, scale float64) [32]byte {
		return (&Scene{Items: []Item{Transformed(Scale(scale, 1), &Shape{Path: Rect{X: x, W: 1, H: 1}.Path()})}}).Fingerprint()
	}
	for _, x := range []Length{0, 0.5, 9, 12.125, 3 * Millimetre, 1224} {
		for _, toward := range []float64{math.Inf(-1), math.Inf(1)} {
			if at(x, 1) != at(Length(math.Nextafter(float64(x), toward)), math.Nextafter(1, toward)) {
				t.Errorf("%g differs from the next number towards %g", x, toward)
			}
		}
		if at(x, 1) == at(x+0.0001, 1) || at(x, 1) == at(x, 1.0000001) {
			t.Errorf("at %g, a move that a PDF would record is not seen", x)
		}
	}
}
