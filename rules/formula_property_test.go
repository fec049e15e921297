package rules_test

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/art/formula"
	"github.com/pnp/pnp/internal/dev/testkit"
)

func arithmetic(t *rapid.T, depth int) string {
	if depth == 0 || rapid.IntRange(0, 5).Draw(t, "leaf") == 5 {
		return rapid.SampledFrom([]string{"a", "b", "c", "2", "7", "0.3", "(-4)", "(1 / 2)", "(2 / 7)"}).Draw(t, "operand")
	}
	form := rapid.SampledFrom([]string{
		"(X - X)", "(X / X)", "(X * X)", "(X + X)", "(X // X)", "(X % X)", "(-X)", "pow(X, 2)", "ceil(X)", "ceil_div(X, X)", "max(X, X)", "min(X, X)",
	}).Draw(t, "form")
	for strings.Contains(form, "X") {
		form = strings.Replace(form, "X", arithmetic(t, depth-1), 1)
	}
	return form
}

var formulaToken = regexp.MustCompile(`, rounded (up|down)|, at (least|most)|the (higher|lower|highest|lowest) of|and|mod|[\d.]+|\S`)

// reading works out a printed formula as a person would.
type reading struct{ tokens []string }

func (r *reading) take(token string) bool {
	if len(r.tokens) == 0 || r.tokens[0] != token {
		return false
	}
	r.tokens = r.tokens[1:]
	return true
}

func roundedDown(x *big.Rat) *big.Rat {
	return new(big.Rat).SetInt(new(big.Int).Div(x.Num(), x.Denom()))
}

func extreme(sign int, x, y *big.Rat) *big.Rat {
	if x.Cmp(y) == sign {
		return x
	}
	return y
}

func (r *reading) whole() *big.Rat {
	for words, sign := range map[string]int{"the higher of": 1, "the lower of": -1, "the highest of": 1, "the lowest of": -1} {
		if r.take(words) {
			x := r.sum()
			for r.take(",") {
				x = extreme(sign, x, r.sum())
			}
			r.take("and")
			return extreme(sign, x, r.sum())
		}
	}
	x := r.sum()
	for {
		switch {
		case r.take("mod"):
			y := r.sum()
			x.Sub(x, y.Mul(y, roundedDown(new(big.Rat).Quo(x, y))))
		case r.take(", rounded down"):
			x = roundedDown(x)
		case r.take(", rounded up"):
			x.Neg(roundedDown(x.Neg(x)))
		case r.take(", at least"):
			x = extreme(1, x, r.sum())
		case r.take(", at most"):
			x = extreme(-1, x, r.sum())
		default:
			return x
		}
	}
}

func (r *reading) sum() *big.Rat {
	x := r.product()
	for {
		switch {
		case r.take("+"):
			x.Add(x, r.product())
		case r.take("−"):
			x.Sub(x, r.product())
		default:
			return x
		}
	}
}

func (r *reading) product() *big.Rat {
	x := r.factor()
	for {
		switch {
		case r.take("×"):
			x.Mul(x, r.factor())
		case r.take("÷"):
			x.Quo(x, r.factor())
		default:
			return x
		}
	}
}

func (r *reading) factor() *big.Rat {
	x := new(big.Rat)
	switch {
	case r.take("−"):
		return x.Neg(r.factor())
	case r.take("("):
		x = r.whole()
		r.take(")")
	default:
		x.SetString(strings.NewReplacer("a", "5", "b", "-3", "c", "11/4", "½", "1/2").Replace(r.tokens[0]))
		r.tokens = r.tokens[1:]
	}
	if r.take("²") {
		x.Mul(x, x)
	}
	return x
}

func TestAPrintedFormulaReadsBackAsItsFunction(t *testing.T) {
	r := load(t, nil)
	testkit.Property(t, func(t *rapid.T) {
		function := "(lambda a, b, c: " + arithmetic(t, 4) + ")"
		value, err := r.Eval(function + "(5, -3, 11 / 4)")
		if err != nil {
			t.Skip("it divides by zero")
		}
		want, _ := new(big.Rat).SetString(value)
		for _, given := range []string{"", ", b = -3", ", 5, -3, 11 / 4"} {
			line, err := r.Eval(fmt.Sprintf("formula_of(%s%s)", function, given))
			if err != nil {
				t.Fatal(err)
			}
			working := line
			if result := strings.IndexAny(line, "=≈"); result >= 0 {
				working = line[:result]
			}
			back := &reading{formulaToken.FindAllString(plainSpaces.Replace(working), -1)}
			if got := back.whole(); got.Cmp(want) != 0 || len(back.tokens) > 0 {
				t.Fatalf("%s reads as %s, leaving %q; want %s", line, got, back.tokens, want)
			}
			tex, err := r.Eval(fmt.Sprintf("formula_of(%s%s, math = True)", function, given))
			if err != nil {
				t.Fatal(err)
			}
			if _, err := formula.Span(tex, true); err != nil {
				t.Fatalf("%s: %v", tex, err)
			}
		}
	})
}
