package formula

import "testing"

func FuzzFormula(f *testing.F) {
	f.Add(`v_0^2 = \frac{a}{\sqrt{b}} \times \text{c d} \left( \alpha \right)`)
	f.Fuzz(func(t *testing.T, source string) {
		_, inline := Span(source, false)
		if _, display := Span(source, true); (inline == nil) != (display == nil) {
			t.Errorf("in a line: %v; on its own: %v", inline, display)
		}
	})
}
