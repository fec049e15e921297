package rules_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/rules"
)

func load(t *testing.T, files testkit.Files) *rules.Rules {
	t.Helper()
	r, err := rules.Load(files.FS(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// wantValues reads _ in a value as a no-break space.
func wantValues(t *testing.T, values map[string]string) {
	t.Helper()
	r := load(t, nil)
	for expression, want := range values {
		if got, err := r.Eval(expression); err != nil || got != strings.ReplaceAll(want, "_", "\u00a0") {
			t.Errorf("%s = %q (%v), want %q", expression, got, err, want)
		}
	}
}

func wantErrors(t *testing.T, expressions ...string) {
	t.Helper()
	r := load(t, nil)
	for _, expression := range expressions {
		if got, err := r.Eval(expression); err == nil {
			t.Errorf("%s = %q, want an error", expression, got)
		}
	}
}

func TestEval(t *testing.T) {
	wantValues(t, map[string]string{
		"25 * 0.28": "7", "0.1 + 0.2 == 0.3": "True", "1 / 3 + 1 / 6": "0.5", "2 / 6": "1/3", "-7.5 // 2": "-4", "-7.5 % 2": "0.5",
		"1 / 3 < 1": "True", "2 >= 5 / 2": "False", "(1, 0.5) < (1, 1)": "True", "{2: 'a'}[4 / 2]": "a",
		"max(1, 1.5)": "1.5", "sorted([2, 0.5, 1])": "[0.5, 1, 2]", "sum([0.1] * 10)": "1",
		"round(2.5)": "3", "round(-1.005, 2)": "-1.01", "ceil_div(7, 2)": "4", "floor(-0.5)": "-1", "clamp(9, 0, 6)": "6",
		"sqrt(2.25)": "1.5", "pow(2, -3)": "0.125", "'%f' % (1 / 4)": "0.250000", "'{{ 1 - 3 }}'": "−2",
		"words(0)": "zero", "words(40)": "forty", "words(-1021)": "minus one thousand twenty-one",
		"plural(1, 'box')": "box", "plural(2, 'box')": "boxes", "plural(0, 'city')": "cities", "plural(2, 'die', 'dice')": "dice",
		"listed([1, 2, 3], 'or')": "1, 2 or 3", "capital('élan VI')": "Élan VI",
		"to_json({'b': 0.5, 'a': [None, True]})": `{"b":0.5,"a":[null,true]}`,
	})
}

func TestImpossibleArithmeticIsAnError(t *testing.T) {
	wantErrors(t, "1 / 0", "0.5 % 0", "sqrt(-1)", "words(0.5)", "clamp(1, 2, 0)", "pow(7, 9999999)", "max([])", "0.5 < 'a'")
}

func TestArithmeticAgreesWithMathBig(t *testing.T) {
	r := load(t, nil)
	testkit.Property(t, func(t *rapid.T) {
		hundredths := rapid.Int64Range(-9999, 9999).Filter(func(n int64) bool { return n != 0 })
		a, b := big.NewRat(hundredths.Draw(t, "a"), 100), big.NewRat(hundredths.Draw(t, "b"), 100)
		eval := func(operator string) string {
			got, err := r.Eval(fmt.Sprintf("(%s) %s (%s)", a.FloatString(2), operator, b.FloatString(2)))
			if err != nil {
				t.Fatal(err)
			}
			return got
		}
		for operator, apply := range map[string]func(z, x, y *big.Rat) *big.Rat{"+": (*big.Rat).Add, "-": (*big.Rat).Sub, "*": (*big.Rat).Mul, "/": (*big.Rat).Quo} {
			want := apply(new(big.Rat), a, b)
			if got, ok := new(big.Rat).SetString(eval(operator)); !ok || got.Cmp(want) != 0 {
				t.Fatalf("%s %s %s = %s, want %s", a, operator, b, got, want)
			}
		}
		if got := eval("<="); (got == "True") != (a.Cmp(b) <= 0) {
			t.Fatalf("%s <= %s is %s", a, b, got)
		}
	})
}

func TestAValueKnowsWhichRulesItRead(t *testing.T) {
	rt := load(t, testkit.Files{
		"more.star": "BONUS = 1\n",
		"cards.csv": "name,cost\nAce,{{ DOUBLE }}\n",
		"rules.star": `load("more.star", "BONUS")
BASE = 2
OTHER = 9
DOUBLE = BASE * 2
_HIDDEN = OTHER + 1
SHOWN = _HIDDEN
def cost(lucky):
    return BONUS if lucky else BASE
`,
	}).Runtime()
	for expression, want := range map[string]string{
		"1 + 1": "", "BASE": "BASE", "DOUBLE": "BASE DOUBLE", "SHOWN": "OTHER SHOWN", "cost(True)": "BONUS cost", "cost(False)": "BASE cost",
		"data('cards.csv')[0].cost": "BASE DOUBLE", "data('cards.csv')[0].name": "",
	} {
		trace := &interp.Trace{}
		_, err := rt.Eval(rt.Thread(trace), interp.Hole{Pos: rt.Folder.Typed(expression).Pos, Source: expression}, interp.Scope{})
		if got := strings.Join(trace.RuleNames(), " "); err != nil || got != want {
			t.Errorf("%s read %q (%v), want %q", expression, got, err, want)
		}
	}
}
