package compile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
)

const strictRules = `GC = 4
HELP = "Each hit deals 3 damage."
DIRECT = counted(8, "card")
SOUND = "Take {{ GC - 1 }}, or " + counted(GC * 2, "card")
_PRIVATE = 7
BY_NAME = "Take {{ _PRIVATE }}"
COSTS = {1: 10, 2: 20}
def line(n):
    return "Draw %d cards" % n
def cost(level):
    return COSTS[level] // 2
`

// wantBlamed wants typed-number at the ‸ in a file, and no error at all if it has none.
func wantBlamed(t *testing.T, file, marked string) {
	t.Helper()
	files := testkit.Files{"game.yaml": strings.Replace(guardedGame, "computed", "strict", 1), "rules.star": strictRules, file: strings.ReplaceAll(marked, "‸", "")}
	want := ""
	if before, _, found := strings.Cut(marked, "‸"); found {
		want = fmt.Sprint(diag.Pos{File: file, Line: 1, Col: 1}.After(before), " typed-number")
	}
	if got := guardErrors(t, files); got != want {
		t.Errorf("%q gives %q, want %q", marked, got, want)
	}
}

func TestStrictFollowsANumberByEveryRoute(t *testing.T) {
	for _, code := range []string{
		`text(helper(‸5))`, `text(line(‸5))`, `text(counted(‸8, "card"))`, `text(percent(‸0.25))`, `text(unit(‸300, "m"))`, `text(str(dice(‸2, 6)))`,
		`text(dice("‸2d6") + GC)`, `text(span(‸1, GC))`, `text(ordinal(‸3))`, `text(times(‸2))`, `text(GC + ‸1)`, `text("{}".format(-‸2))`, `text(listed([GC, ‸3]))`,
		`column([n for n in [‸7]])`, `table([[GC, {"a": ‸7}["a"]]])`, `column([n for n in range(‸2, 4)])`, `text(struct(n = ‸6).n * GC)`, `text(max(GC, ‸9))`,
		`text(to_json([‸2]))`, `text(number("‸12"))`, `text("%(n)s" % dict(n = ‸2))`, `text("Draw ‸2".replace("Draw", "Take").upper())`, `formula("x = ‸2y")`,

		`text(helper(GC))`, `text(fixed(GC, 2), size = 12, padding = (3, mm(2)))`, `text(cost(2))`, `text(COSTS[1])`, `text(max(0, GC))`, `text(clamp(GC, 0, 9))`,
		`column([n for n in range(1, GC + 1)])`, `column([n + 1 for n in range(GC)])`, `column([helper(i + 1) for i, _ in enumerate(COSTS)])`, `text(len(COSTS) - 1)`,
		`text(sum([1 for c in COSTS]))`, `text(total())`, `text(percent(1 - GC / cost(2)))`, `text(GC if GC > 2 else 0)`, `text(plural(2, "card"))`, `text(not_a_rule(1969))`,
		`text(SOUND, BY_NAME)`, `stack(circle(1, 2, 3), path([(0, 0), (4, 4)]), at(5, 5, GC))`, `text(claim(GC == 4, "four, or twice 2"))`,
		`text(signed(GC - GC, zero = "±0"))`, `text(signed(‸0, zero = "±0"))`, `text(signed(GC - GC, zero = "draw ‸2"))`,
	} {
		wantBlamed(t, "t.star", "def helper(n):\n    local = n\n    return 'Draw %d' % local\n"+
			"def total():\n    n, sum = 0, 0\n    for c in COSTS.values():\n        n += 1\n        sum += c\n    return '{{ n }} for {{ sum }}'\n"+
			"def front(row, piece):\n    return "+code+"\n")
	}
}

func TestStrictReadsCellsAndTheRulesText(t *testing.T) {
	for _, cell := range []string{
		"Gain ‸one Health.", "Lose ‸½ your gold.", "Deal {{ ‸5 if GC else 6 }} damage.", "Deal {{ GC + ‸1 }}.", `"{{ counted(‸3, row.name) }}"`, "{{ GC }}/‸5",
		"4 GC", "2 HP", "Half", "{{ SOUND }}", "{{ multiple(GC) }} the damage", "{{ GC }}", "{{ cost(2) }}", "{{ GC + ‸1 }}",
	} {
		wantBlamed(t, "c.csv", "name,text,note\nDouble Strike,"+cell+",Used twice\n")
	}
	wantBlamed(t, "t.star", "def front(row, piece):\n    return text(row.name)\n")
	strict := strings.Replace(guardedGame, "computed", "strict", 1)
	for hole, want := range map[string]string{"HELP": "rules.star:2:24 typed-number", "DIRECT": "rules.star:3:18 typed-number"} {
		if got := guardErrors(t, testkit.Files{"game.yaml": strict, "rules.star": strictRules, "b.md": "{{ " + hole + " }}"}); got != want {
			t.Errorf("%s gives %q, want %q", hole, got, want)
		}
	}
}

func TestStrictTellsAHeadingsNumberFromAQuantity(t *testing.T) {
	for _, book := range []string{"# Rules\n\n## ‸3 Actions per turn", "# 1 Setup\n\n## 1 Deal\n\n# 2 Play\n\n## 1 Draw\n\n## 2.2 Act\n\n# 7. End"} {
		wantBlamed(t, "b.md", book)
	}
}

func TestComputedHasNoEscapes(t *testing.T) {
	for _, code := range []string{`"%(text)s" % row`, `row.text.replace(" ", "_")`, `row.text[2:]`} {
		got := guardErrors(t, testkit.Files{
			"c.csv": "name,text,note\nAce,Draw 2 cards.,Draw 2 cards.\n", "t.star": "def front(row, piece):\n    return row.note and text(" + code + ")\n",
			"checks.star": "def check_all():\n    for row in data('c.csv'):\n        require(row.text, 'blank', row)\n",
		})
		if got != "c.csv:2:10 typed-number" {
			t.Errorf("%s gives %q", code, got)
		}
	}
}

func TestAFalseClaimGivesTheValuesThatItRead(t *testing.T) {
	p := openWith(testkit.Files{
		"game.yaml":  guardedGame,
		"rules.star": "DIVISOR = 10\ndef special(skill):\n    return skill // DIVISOR\nROLL = struct(face = 9)\n",
		"b.md":       "Fine: {{ claim(ROLL.face == 9, 'nine') }}.\nSo {{ claim(ROLL.face <= special(60), 'a special') }}.\n",
		"c.csv":      "name\nAce\n", "t.star": "def front(row, piece):\n    return text(claim(1 < 2, 'x'))\n",
	}, nil)
	p.Compile(t.Context(), Options{})
	got := p.Faults.Sorted().Error()
	for _, want := range []string{
		`b.md:2:12: error[claim]: "a special" is not true of the rules: ROLL.face is 9, special(60) is 6, DIVISOR is 10`, "t.star:2:22: error[constant-hole]",
	} {
		if !strings.Contains(got, want) || p.Faults.Sorted().Count(diag.Error) != 2 {
			t.Errorf("want %s in:\n%s", want, got)
		}
	}
}

func TestAnOverflowBlamesItsOwnCell(t *testing.T) {
	long := strings.Repeat("word ", 400)
	got := guardErrors(t, testkit.Files{
		"c.csv": "name,text\nA," + long + "\nB," + long + "\n", "rules.star": "LONGEST = max([len(r.text) for r in data('c.csv')])\n",
		"t.star": "def front(row, piece):\n    words = row.text\n    return text(words if LONGEST and row.name == 'A' else '')\n",
	})
	if got != "c.csv:2:3 overflow" {
		t.Error(got)
	}
}

// BenchmarkDeckWideRule should take as long for each card at any size.
func BenchmarkDeckWideRule(b *testing.B) {
	for _, cards := range []int{1000, 4000} {
		b.Run(fmt.Sprint(cards), func(b *testing.B) {
			rows := []string{"name,cost,text"}
			for i := range cards {
				rows = append(rows, fmt.Sprintf("Card %d,%d,Pay {{ row.cost }} to draw.", i, i%9))
			}
			files := testkit.Files{
				"game.yaml":  "numbers: computed\ncomponents:\n  cards: {product: PokerDeck, data: c.csv, front: t.star}\n",
				"rules.star": "LONGEST = max([len(r.text) + r.cost for r in data('c.csv')])\n", "c.csv": strings.Join(rows, "\n"),
				"t.star": "def front(row, piece):\n    return column(row.text, 'Up to {{ LONGEST }}', padding = 20)\n",
			}
			for b.Loop() {
				p := Open("g", files.FS(), nil)
				if p.Compile(b.Context(), Options{}); p.Faults.Err() != nil {
					b.Fatal(p.Faults)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*cards), "µs/card")
		})
	}
}

func TestStrictTakesDiceInTheRulesForAValue(t *testing.T) {
	for rule, want := range map[string]string{"2d6+6": "", "-1d4": "", "Roll d6": "rules.star:2:16 typed-number"} {
		got := guardErrors(t, testkit.Files{
			"game.yaml": strings.Replace(guardedGame, "computed", "strict", 1), "rules.star": "GC = 4\nTHROW = \"" + rule + "\"\n", "b.md": "{{ THROW }}",
		})
		if got != want {
			t.Errorf("%s gives %q, want %q", rule, got, want)
		}
	}
}
