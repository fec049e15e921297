package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/rules"
)

func formulaGame(numbers string) testkit.Files {
	return testkit.Files{
		"game.yaml": "numbers: " + numbers + `
labels: {con: CON, siz: SIZ, speed: v_0, G: g, rho: \rho, water: H~2~O, reflex: Reflex, outer: r_o}
components: {}
`,
		"more.star": "DIVISOR = 2\n",
		"rules.star": `load("more.star", "DIVISOR")
G = 9.81
MU = 3.99e14
SHARES = {"Easy": 2, "Hard": 1 / 2}
SKILLS = ["Spot", "Listen"]
def hit_points(con, siz):
    return ceil_div(con + siz, DIVISOR)
def height(speed):
    return pow(speed, 2) / (2 * G)
def reflex(dex):
    return dex // 3
def chance(rating, level = "Easy"):
    return clamp(rating * SHARES[level], 1, 100)
def wall(bore, t):
    outer = bore + t
    if t <= 0:
        return None
    return outer / bore
def total(costs):
    n = 0
    for cost in costs:
        n += cost
    return n
def steps(n):
    return 1 if n < 2 else steps(n - 1) + 1
def times_by(n):
    return lambda x: x * n
def school(math, *, unused = 0):
    return math + 1
`,
	}
}

var plainSpaces = strings.NewReplacer("\u00a0", " ")

func TestFormulaOf(t *testing.T) {
	for _, numbers := range []string{"typed", "strict"} {
		r := load(t, formulaGame(numbers))
		for arguments, want := range map[string]string{
			"hit_points":                           "(CON + SIZ) ÷ 2, rounded up",
			"hit_points, 12, 14":                   "(12 + 14) ÷ 2 = 13",
			"hit_points, 12, 13":                   "(12 + 13) ÷ 2, rounded up = 13",
			"hit_points, siz = 14":                 "(CON + 14) ÷ 2, rounded up",
			"hit_points, labels = {'con': None}":   "(con + SIZ) ÷ 2, rounded up",
			"hit_points, math = True":              `\left\lceil \frac{\text{CON} + \text{SIZ}}{2} \right\rceil `,
			"height":                               "$v_0$² ÷ (2 × 9.81)",
			"height, math = True, symbols = True":  `\frac{v_0^{2}}{2  g}`,
			"chance, level = 'Hard'":               "rating × ½, at least 1 and at most 100",
			"chance, 30":                           "30 × 2 = 60",
			"chance, 70":                           "70 × 2, at least 1 and at most 100 = 100",
			"height, 12":                           "12² ÷ (2 × 9.81) ≈ 7.33945",
			"wall":                                 "$r_o$ ÷ bore if t > 0",
			"times_by(4)":                          "x × 4",
			"school, 2":                            "2 + 1 = 3",
			"lambda x: sqrt(x), 2":                 "√2 ≈ 1.41421",
			"lambda rho: rho * PI, math = True":    `\rho \cdot π`,
			"lambda water: water, math = True":     `\text{H}_{\text{2}}\text{O}`,
			"lambda speed: speed + 1, math = True": "{v_0 + 1}",
			"lambda r: MU / r + -2":                "3.99 × 10¹⁴ ÷ r − 2",
			"lambda dex: max(1, reflex(dex) * 2)":  "Reflex × 2, at least 1",
			"lambda dex: reflex(dex + 1) * 2":      "((dex + 1) ÷ 3, rounded down) × 2",
			"lambda a: a.con + a['siz']":           "CON + SIZ",
			"lambda you, foe: you.con - foe.con":   "you’s CON − foe’s CON",
			"lambda a: a['*x*']":                   `\*x\*`,
			"lambda n: n * total([1, 2])":          "n × 3",
			"lambda n: 2 * dice('1d6+1') + n":      "2 × (1d6+1) + n",
			"lambda n: n if DIVISOR == 2 else 0":   "n",
			"lambda n: 1 if n > 3 else n":          "1 if n > 3, otherwise n",

			"lambda a, wits: max([a.get(s, 0) for s in SKILLS] + [wits * 3])": "the highest of Spot, Listen and wits × 3",
			"lambda a, b, c: max(max(a, b), c)":                               "the highest of a, b and c",
			"lambda a, b, c: max(min(a, b), c)":                               "the higher of (the lower of a and b) and c",
		} {
			if got, err := r.Eval("formula_of(" + arguments + ")"); err != nil || plainSpaces.Replace(got) != want {
				t.Errorf("%s: formula_of(%s) = %q (%v), want %q", numbers, arguments, got, err, want)
			}
		}
	}
}

func TestAFunctionThatCannotBePrintedIsAnError(t *testing.T) {
	r := load(t, formulaGame("typed"))
	for arguments, want := range map[string]string{
		"total":               "rules.star:21:5: error[unsupported]: formula_of cannot print total: it has a loop",
		"steps":               "steps calls itself",
		"chance":              "looks something up",
		"school, math = True": "both an option",
		"hit_points, cno = 1": "has no parameter cno",
		"hit_points, 1, 2, 3": "too many arguments",
		"G":                   "needs one of the game's own functions",
		"lambda n: [n]":       "gives a list",
		"lambda n: n << 1":    "uses <<",
		"lambda n: n" + strings.Repeat(" + n", 50): "more than 100 terms",
	} {
		if got, err := r.Eval("formula_of(" + arguments + ")"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("formula_of(%s) = %q (%v), want the error %q", arguments, got, err, want)
		}
	}
}

func TestAFormulaFollowsAndReadsItsConstants(t *testing.T) {
	r, err := rules.Load(formulaGame("typed").FS(), map[string]string{"DIVISOR": "3"})
	if err != nil {
		t.Fatal(err)
	}
	const code = "formula_of(hit_points)"
	rt, trace := r.Runtime(), &interp.Trace{}
	v, err := rt.Eval(rt.Thread(trace), interp.Hole{Pos: rt.Folder.Typed(code).Pos, Source: code}, interp.Scope{})
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := interp.Show(v); got != "(CON\u00a0+\u00a0SIZ)\u00a0÷\u00a03, rounded up" {
		t.Errorf("got %q", got)
	}
	if got := strings.Join(trace.RuleNames(), " "); got != "DIVISOR hit_points" {
		t.Errorf("it read %s", got)
	}
}
