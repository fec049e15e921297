package rules_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestFormatting(t *testing.T) {
	wantValues(t, map[string]string{
		"fixed(2.345, 2)": "2.35", "fixed(-0.004, 2)": "0.00", "fixed(-1234.5, 0)": "−1,235", "fixed(2 / 3, 3)": "0.667",
		"thousands(1234567)": "1,234,567", "thousands(-100000.25)": "−100,000.25", "thousands(999)": "999",
		"sig(9.996)": "10.0", "sig(12345, 2)": "12,000", "sig(0.001234)": "0.00123", "sig(0)": "0.00", "sig(sqrt(2), 4)": "1.414", "sig(1000)": "1,000",
		"sci(12345)": "1.23_×_10⁴", "sci(-0.00099999, 2)": "−1.0_×_10⁻³", "sci(0.001, 1)": "1_×_10⁻³",
		"percent(1 / 3)": "33%", "percent(0.0625, 1)": "6.3%",
		"signed(2)": "+2", "signed(-2)": "−2", "signed(0)": "0", "signed(0, zero = '—')": "—", "signed(percent(0.1))": "+10%",
		"signed(signed(2))": "+2", "signed('-2')": "-2",
		"unit(1500, 'm')": "1,500_m", "unit(sig(2), 'kg')": "2.00_kg", "unit(1 / 3, 's')": "1/3_s", "unit(sqrt(2), 'm')": "1.41421_m",
		"span(1, 6)": "1–6", "span(2, 2)": "2", "span(-1, 3)": "−1_to_3",
		"counted(1, 'die', 'dice')": "1_die", "counted(0, 'box')": "0_boxes",
		"' '.join([ordinal(n) for n in (1, 2, 3, 4, 11, 12, 21, 113)])": "1st 2nd 3rd 4th 11th 12th 21st 113th",
	})
	wantErrors(t, "fixed(1, -1)", "fixed('a', 1)", "sig(1, 0)", "ordinal(-1)", "unit([], 'm')", "percent(1, 99999)")
}

func TestFormattedNumbersAreWithinHalfTheirLastPlace(t *testing.T) {
	r := load(t, nil)
	asNumber := strings.NewReplacer(",", "", "−", "-", "\u00a0×\u00a010", "e", "⁻", "-",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	testkit.Property(t, func(t *rapid.T) {
		x := big.NewRat(rapid.Int64Range(-1e9, 1e9).Draw(t, "over"), rapid.Int64Range(1, 1e6).Draw(t, "under"))
		n := rapid.IntRange(1, 6).Draw(t, "digits")
		absolute, _ := new(big.Rat).SetString(fmt.Sprintf("0.5e-%d", n))
		relative := new(big.Rat).Mul(new(big.Rat).Abs(x), new(big.Rat).Mul(absolute, big.NewRat(10, 1)))
		for function, limit := range map[string]*big.Rat{"fixed": absolute, "sig": relative, "sci": relative} {
			text, err := r.Eval(fmt.Sprintf("%s(%s, %d)", function, x, n))
			got, ok := new(big.Rat).SetString(asNumber.Replace(text))
			if err != nil || !ok || got.Abs(got.Sub(got, x)).Cmp(limit) > 0 {
				t.Fatalf("%s(%s, %d) = %q (%v)", function, x, n, text, err)
			}
		}
	})
}
