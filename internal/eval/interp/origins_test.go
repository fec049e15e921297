package interp_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"go.starlark.net/starlark"
	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/eval/guard"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/origin"
	"github.com/pnp/pnp/rules"
)

// run calls f() of a template, and returns what it gives.
func run(t rapid.TB, level string, files testkit.Files) starlark.Value {
	t.Helper()
	files["game.yaml"] = "numbers: " + level + "\ncomponents: {}\n"
	r, err := rules.Load(files.FS(), nil)
	if err != nil {
		t.Fatal(err)
	}
	rt := r.Runtime()
	if level != "typed" {
		rt.Guard = guard.NewFinder(nil, rt.Strict)
	}
	m, err := rt.Load("t.star")
	if err != nil {
		t.Fatal(err)
	}
	thread := rt.Thread(&interp.Trace{})
	v, err := interp.Call(thread, m.Values["f"], nil, nil)
	if err != nil {
		return starlark.String("fails")
	}
	return interp.Plain(thread, v)
}

// anyOf chooses evenly, where rapid would favour the first few.
func anyOf(t *rapid.T, choices []string) string {
	return choices[rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "a"), rapid.Uint64().Draw(t, "b"))).IntN(len(choices))]
}

// routes are the ways that the language has of making a string of one or two others. None writes a letter of its own.
var routes = []string{
	`A + B`, `"{{ A }}-{{ B }}"`, `"%s-%s" % (A, B)`, `"%r" % A`, `"%(a)s%%%(b)s" % dict(a = A, b = B)`, `"{}-{}".format(A, B)`,
	`"{1}{0!r}{é}".format(A, B, é = A)`, `"-".join([A, B])`, `A.join([B, B])`, `A.replace("-", B)`, `A.replace(B[:1], "-", 1)`, `A[:3].replace("", B[:1])`,
	`A.upper()`, `A.lower()`, `A.title()`, `A.capitalize()`, `capital(A)`, `getattr(A, "upper")()`, `A[1:]`, `A[:-1]`, `A[::-1]`, `A[::2]`, `A * 2`, `2 * B`,
	`A.strip("-")`, `A.split("-")[-1]`, `A.rsplit("-", 1)[0]`, `A.partition("-")[2]`, `(A.splitlines() + [""])[0]`, `A.removeprefix(B)`,
	`"".join(sorted(A.elems()))`, `"".join([c for c in A.codepoints()])`, `str(A)`, `repr(A)`, `str([A, (B,)])`, `to_json({A: [B]})`,
	`listed([A, B], last = "+")`, `unit(A, B)`, `span(A, B)`, `signed(A)`, `plural(2, A, B or "-")`, `counted(ONE, A)`, `not_a_rule(A)`, `claim(ONE == 1, A)`,
	`max(A, B)`, `A or B`, `{A: 1}.keys()[0]`, `struct(x = A).x`, `sum([A, B], "")`, `added(A, B)`, `scaled(A)`, `filled(A)`, `through_rules(A, B)`,
}

const routeHelpers = `
def added(a, b):
    both = [a]
    both[0] += b
    return both[0]
def scaled(a):
    a *= 2
    return a
def filled(a):
    format = "-%s"
    format %= a
    return format
`

// Every letter is written in one place only, in each of two games: so the letter tells where it truly came from.
// The second game writes the same words everywhere, where a search could not tell them apart, and must give the same origins.
func TestEveryStretchNamesItsTrueOrigin(t *testing.T) {
	places := []string{"c.csv:2:1", "c.csv:3:1", "c.csv:3:5", "rules.star:1:8", "t.star:1:7"}
	starts := []string{`rows[0].name`, `rows[1]["NAME"]`, `rows[1].text`, `RULE`, `OWN`, `"%(text)s" % rows[1]`, `dict(rows[0])["name"]`}
	testkit.Property(t, func(t *rapid.T) {
		var code strings.Builder
		for i, start := range starts {
			fmt.Fprintf(&code, "    v%d = %s\n", i, start)
		}
		count, sameWords := len(starts), true
		for range rapid.IntRange(1, 5).Draw(t, "steps") {
			name := func() string { return fmt.Sprint("v", count-1-rapid.IntRange(0, count-1).Draw(t, "operand")) }
			route := anyOf(t, routes)
			// These choose by the letters themselves.
			sameWords = sameWords && !strings.Contains(route, "B[:1], ") && !strings.Contains(route, "sorted") && !strings.Contains(route, "max") &&
				!strings.Contains(route, "span") && !strings.Contains(route, "removeprefix")
			fmt.Fprintf(&code, "    v%d = (%s)[:200]\n", count, strings.NewReplacer("A", name(), "B", name()).Replace(route))
			count++
		}
		level := rapid.SampledFrom([]string{"typed", "computed", "strict"}).Draw(t, "level")
		origins := func(words ...any) (text string, each []string) {
			v := run(t, level, testkit.Files{
				"c.csv":      fmt.Sprintf("name,text\n%s,\n%s,%s{{ RULE }}\n", words[:3]...),
				"rules.star": fmt.Sprintf("RULE = %q\nONE = 1\ndef through_rules(a, b):\n    return (a + b).upper()\n", words[3]),
				"t.star":     fmt.Sprintf("OWN = %q%sdef f():\n    rows = data('c.csv')\n%s    return v%d\n", words[4], routeHelpers, &code, count-1),
			})
			text = string(v.(starlark.String))
			for _, s := range origin.Of(text) {
				for i, letter := range text[s.From:s.To] {
					switch {
					case !unicode.IsLetter(letter):
					case s.Source == nil || !strings.EqualFold(s.Source.Text[s.Offset+i:][:1], string(letter)):
						each = append(each, "nowhere")
					default:
						each = append(each, fmt.Sprint(s.Source.Pos, "+", s.Offset+i))
					}
				}
			}
			return text, each
		}
		words := []any{"a-c", "d-e", "g-h", "i-j", "k-m"}
		text, got := origins(words...)
		var want []string
		for _, letter := range strings.ToLower(text) {
			for i, word := range words {
				if at := strings.IndexRune(word.(string), letter); at >= 0 && letter != '-' {
					want = append(want, fmt.Sprint(places[i], "+", at))
				}
			}
		}
		// A string that had to be escaped, or that span joined with "to", has letters and origins of no one's.
		if strings.Contains(text, `\`) || strings.Contains(text, "\u00a0") && strings.Contains(code.String(), "span") {
			return
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%q has the origins\n%v, want\n%v, from\n%s", text, got, want, &code)
		}
		if _, alike := origins("a-a", "a-a", "a-a", "a-a", "a-a"); sameWords && fmt.Sprint(alike) != fmt.Sprint(want) {
			t.Fatalf("with equal words the origins are\n%v, want\n%v, from\n%s", alike, want, &code)
		}
	})
}

var operations = []string{
	`A + B`, `A - B`, `A * B`, `A / B`, `A // B`, `A % B`, `-A`, `A == B`, `A < B`, `[A, (B,)] == [B, (A,)]`, `A in [1, 2, B]`, `A not in (B,)`, `A in {B: 1}`,
	`[5, 6, 7][A]`, `[5, 6, 7][A:B]`, `"abc"[::A]`, `{A: B}[A]`, `{1: 2}.get(A, B)`, `dict([(A, B)])`, `{(A, 1): B for _ in [1]}`, `set([A, B])`, `[A, B].index(B)`,
	`range(3)[A]`, `list(range(A, B))`, `A in range(B)`, `list(reversed(range(A)))`, `len(range(A))`, `enumerate([A], B)`, `zip([A], range(2))`, `type(A)`, `bool(A)`,
	`min(A, B)`, `sorted([A, B, 1], key = lambda n: -n)`, `sum([A, B])`, `abs(A)`, `round(A, B)`, `clamp(A, 0, B)`, `int(A)`, `float(A)`, `pow(A, 2)`, `"ab" * A`, `[A] * B`,
	`str(A)`, `repr([A])`, `"%d %s" % (A, B)`, `"{}".format(A)`, `"{{ A }}"`, `to_json([A, {"b": B}])`, `listed([A, B])`, `words(A)`, `signed(A)`, `struct(a = A) == struct(a = B)`,
	`dice(A, 6).mean`, `dice("d4") + A >= B`, `dice("d4").map(lambda n: n * A).max`, `A if B else 2`, `changed(A, B)`, `in_rules(A, B)`,
}

func TestStrictChangesNoValue(t *testing.T) {
	const changed = "    d, l = {}, [a, b, 1]\n    d[a], d[b] = 1, 2\n    d[a] += b\n    l.remove(b)\n    l.insert(0, l.pop(-1))\n    a -= 1\n    return [d, l, a]\n"
	testkit.Property(t, func(t *rapid.T) {
		operand := func() string {
			return rapid.SampledFrom([]string{"0", "1", "2", "0.5", "RULE", "len('ab')", "(RULE + 1)"}).Draw(t, "operand")
		}
		expression := func(a, b string) string {
			return "(" + strings.NewReplacer("A", a, "B", b).Replace(anyOf(t, operations)) + ")"
		}
		var code []string
		for range 4 {
			code = append(code, expression(operand(), operand()))
		}
		if !strings.Contains(code[0], `"`) { // which could not go in a hole
			code = append(code, expression(code[0], operand()))
		}
		for _, e := range code {
			value := func(level string) string {
				return run(t, level, testkit.Files{
					"rules.star": "RULE = 2\ndef in_rules(a, b):\n" + changed, "t.star": "def changed(a, b):\n" + changed + "def f():\n    return " + e + "\n",
				}).String()
			}
			if plain, strict := value("typed"), value("strict"); plain != strict {
				t.Fatalf("%s is %s, but under strict %s", e, plain, strict)
			}
		}
	})
}
