package book_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/compile"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/scene"
)

const rules = "YES = True\nNO = False\nCOST = 2\nNAMES = ['Ash', 'Elm']\nNONE = []\nROWS = data('rows.csv')\nlet = 7\n"

// ruled lays out a book under some rules. Files replace the usual ones.
func ruled(ctx context.Context, numbers, markdown string, files ...string) book {
	folder := testkit.Files{
		"game.yaml": "components:\n  book: {size: 5in x 8in, book: b.md, theme: t.star}\n", "b.md": markdown,
		"t.star":     "load('@std/book.star', stock = 'theme')\ndef theme(book):\n    return dict(stock(book), " + bare + ")\n",
		"rules.star": rules, "rows.csv": "name,cost\nImp,3\nElf,0\n", "h.star": "def dear(n):\n    return n > COST\n",
	}
	if numbers != "" {
		folder["game.yaml"] += "numbers: " + numbers + "\n"
	}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = pair[1]
	}
	p := compile.Open("Duel", folder.FS(), nil)
	b := book{Edition: &kit.Edition{}}
	if k := p.Compile(ctx, compile.Options{}); len(k.Components) > 0 {
		b.Edition = k.Components[0].Home
	}
	b.faults = testkit.Faults(p.Faults.Err())
	return b
}

// lines returns each page's text, and where each of its lines starts.
func (b book) lines() []string {
	lines := b.pages()
	for _, page := range b.Pieces {
		var last scene.Point
		scene.Walk(page.Face.Scene.Items, func(item scene.Item, m scene.Matrix) {
			if run, ok := item.(*scene.Text); ok && m.Apply(run.Glyphs[0].At).Y != last.Y {
				last = m.Apply(run.Glyphs[0].At)
				lines = append(lines, fmt.Sprint(last))
			}
		})
	}
	return lines
}

func TestControlsGiveWhatWouldHaveBeenTyped(t *testing.T) {
	for markdown, typed := range map[string]string{
		"{{ if NO }}a{{ elif YES }}b{{ else }}c{{ end }}":                                       "b",
		"a {{ if NO }}b{{ end }} {{ if NO }}b{{ end }} c {{ if NO }}d{{ end }} \ne":             "a c e",
		"a\n{{ if NO }}b{{ end }}\nc\n\n{{ if NO }}\nd\n\ne\n{{ end }}\n\nf":                    "a c\n\nf",
		"{{ for n in NAMES }}\n1. {{ n }}\n{{ end }}\n1. z":                                     "1. Ash\n2. Elm\n3. z",
		"Do:\n{{ if NO }}\n1. a\n{{ end }}\n2. {{ if NO }}b{{ end }}\n3. c":                     "Do:\n1. c",
		"- {{ if YES }}\n  a\n  {{ end }}\n  {{ for n in NAMES }}\n  - {{ n }}\n  {{ end }}":    "- a\n  - Ash\n  - Elm",
		"| a | b |\n|-|-|\n{{ for r in ROWS if r.cost }}\n| {{ r.name }} | c |\n{{ end }}":      "| a | b |\n|-|-|\n| Imp | c |",
		"> [!TIP] a\n> {{ let x = NAMES[1] }} <!-- c -->\n> {{ if x }}\n> {{ x }}\n> {{ end }}": "> [!TIP] a\n> Elm",
		"{{ contents() }}\n{{ for n in NAMES }}\n# {{ n }}\n{{ end }}\n[](#elm)":                "{{ contents() }}\n# Ash\n# Elm\n[](#elm)",
		"{{ for i, n in enumerate(NONE) }}a{{ else }}b{{ end }} {{ let }}":                      "b 7",
		"{{ let a = 1 }}{{ if YES }}{{ let a = a + 1 }}{{ '{{ a }}' }}{{ end }} {{ a }}":        "2 1",
		"{{ if dear(3) }}a{{ end }}\n\n{{ load('h.star', 'dear') }}":                            "a",
		"{{ let forêt = 'a' }}{{ forêt }}{{ if NO }}{{ 1 // (COST - 2) }}{{ end }}":             "a",
	} {
		got, want := ruled(t.Context(), "", markdown), ruled(t.Context(), "", typed)
		if got.faults != "" || !slices.Equal(got.pages(), want.pages()) {
			t.Errorf("%q gives %q %s, want %q", markdown, got.pages(), got.faults, want.pages())
		}
	}
	b := ruled(t.Context(), "", "{{ end }} {{ if end }}a {{ (end) }}{{ end }}", "rules.star", "end = 4")
	if got := b.pages(); !slices.Equal(got, []string{"4 a 4"}) {
		t.Errorf("a rule called end gives %q %s", got, b.faults)
	}
}

func TestFaultsOfControlsArePlaced(t *testing.T) {
	for _, c := range [][3]string{
		{"", "a\n{{ if YES }}b{{ else }}", "2:1 syntax"}, {"", "a {{ end }}", "1:3 syntax"}, {"", "a {{ else }}", "1:3 syntax"},
		{"", "{{ if NO }}{{ else }}{{ elif NO }}{{ end }}", "1:22 syntax"}, {"", "{{ if NO }}{{ else if NO }}{{ end }}", "1:12 syntax"},
		{"", "{{ for a, end in NONE }}{{ end }}", "1:1 syntax"}, {"", "{{ if }}{{ end }}", "1:1 syntax"},
		{"", "{{ for n in COST }}{{ end }}", "1:1 bad-value"}, {"", "{{ if len }}{{ end }}", "1:1 bad-value"},
		{"", "{{ for n in nope }}{{ end }}", "1:13 unknown-name"}, {"", "{{ let é = nope }}", "1:12 unknown-name"},
		{"", "{{ if NO }}{{ nope }}{{ end }}", "1:15 unknown-name"}, {"", "{{ for n in NAMES }}{{ end }}{{ n }}", "1:33 unknown-name"},
		{"", "# A\n{{ if target('a').page }}{{ end }}", "2:13 bad-reference"}, {"", "{{ '{{ if YES }}' }}", "1:5 syntax"},
		{"", "{{ for n in NAMES }}\né [](#no)\n{{ end }}", "2:3 bad-reference"}, {"", "{{ let a = claim(NO, 'b') }}{{ a }}", "1:17 claim"},
		{"", "{{ for a in range(400) }}{{ for b in range(400) }}{{ end }}{{ end }}", "1:26 limit"},
		{"", "{{ for a in range(5000) }}" + strings.Repeat("a", 1000) + "{{ end }}", "1:1 limit"},
		{"computed", "{{ for n in NAMES }}\n{{ n }} has 3\n{{ end }}", "2:13 typed-number"},
		{"computed", "{{ for n in [1, 2] if n < COST }}{{ n }}{{ end }}", "1:34 constant-hole"},
		{"computed", "{{ if YES }}a{{ elif NO }}b{{ else }}{{ for n in NONE }}3{{ end }}{{ end }}", "1:57 typed-number"},
		{"computed", "{{ if NO }}{{ 3 }}{{ not_a_rule(4) }}{{ end }}", "1:12 constant-hole"},
		{"computed", "{{ if NO }}\n| a |\n|-|\n| 3 |\n{{ end }}", "4:3 typed-number"},
		{"strict", "{{ if NO }}\n> - Draw twice.\n{{ end }}", "2:10 typed-number"},
		{"strict", "{{ let n = COST + 5 }}{{ n }}", "1:19 typed-number"}, {"strict", "{{ for n in [COST, 5] }}{{ n }} {{ end }}", "1:20 typed-number"},
		{"strict", "{{ for i, r in enumerate(ROWS) if r.cost > 1 }}{{ let c = r.cost }}{{ i + 1 }} {{ c }}{{ end }}", ""},
		{"strict", "{{ if YES }}\na\n{{ else }}\n2. b\n3. c\n\n# 4. D\n{{ end }}", ""},
	} {
		if got := strings.TrimPrefix(ruled(t.Context(), c[0], c[1]).faults, "b.md:"); got != c[2] {
			t.Errorf("%.80q gives %q, want %q", c[1], got, c[2])
		}
	}
}

func TestPagesReadWhatTheirControlsRead(t *testing.T) {
	b := ruled(t.Context(), "", strings.ReplaceAll(
		"{{ let c = COST }}\na\n\n{{ if NO }}\nb\n{{ end }}|c|{{ for n in NAMES if YES }}\nd|{{ end }}\n{{ c }}", "|", "\n\n{{ page_break() }}\n\n"))
	var got []string
	for _, page := range b.Pieces {
		got = append(got, strings.Join(page.Face.Rules, " "))
	}
	// The last page is where it is because of the loop's last break.
	if want := []string{"NO", "", "NAMES YES", "NAMES YES", "COST NAMES YES"}; !slices.Equal(got, want) {
		t.Errorf("the pages read %q, want %q %s", got, want, b.faults)
	}
}

func TestChosenTextKnowsWhereItWasWritten(t *testing.T) {
	b := ruled(t.Context(), "", "{{ for n in NAMES }}\na {{ if NO }}b{{ else }}**c**{{ end }}\n{{ end }}")
	var got []string
	scene.Walk(b.Pieces[0].Face.Scene.Items, func(item scene.Item, _ scene.Matrix) {
		if run, ok := item.(*scene.Text); ok && strings.TrimSpace(run.Text) != "" {
			got = append(got, strings.TrimSpace(run.Text)+" "+run.Origin.Pos.String())
		}
	})
	if want := slices.Repeat([]string{"a b.md:2:1", "c b.md:2:27"}, 2); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// passage draws lines with controls, and returns them with a function that writes them out for a value of n.
func passage(t *rapid.T, margin string, depth int) (string, func(n string) string) {
	written := ""
	var plain []func(string) string
	for range rapid.IntRange(1, 3).Draw(t, "parts") {
		kind := rapid.IntRange(0, min(4, 1+3*depth)).Draw(t, "kind")
		if kind < 2 {
			line := margin + rapid.SampledFrom([]string{"", "a @", "- @ b", "1. c ? d", "## e @", "f ? @", "  - g"}).Draw(t, "line") + "\n"
			written += strings.NewReplacer("@", "{{ n }}", "?", "{{ if n == 'Elm' }}h{{ end }}").Replace(line)
			plain = append(plain, func(n string) string {
				return strings.NewReplacer("@", "{{ '"+n+"' }}", "? ", map[string]string{"Elm": "h "}[n]).Replace(line)
			})
			continue
		}
		first, writeFirst := passage(t, margin, depth-1)
		second, writeSecond := passage(t, margin, depth-1)
		control := []string{"if n == 'Ash'", "for n in NAMES", "for n in NAMES if NO"}[kind-2]
		written += fmt.Sprintf("%s{{ %s }}\n%s%[1]s{{ else }}\n%[4]s%[1]s{{ end }}\n", margin, control, first, second)
		plain = append(plain, func(n string) string {
			switch {
			case kind == 2 && n == "Ash":
				return writeFirst(n)
			case kind == 3:
				return writeFirst("Ash") + writeFirst("Elm")
			}
			return writeSecond(n)
		})
	}
	return written, func(n string) (text string) {
		for _, write := range plain {
			text += write(n)
		}
		return text
	}
}

func TestControlsAgreeWithWritingItOut(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		written, write := passage(t, rapid.SampledFrom([]string{"", "> ", "> > "}).Draw(t, "margin"), 2)
		got, want := ruled(t.Context(), "", "{{ let n = 'Ash' }}\n"+written), ruled(t.Context(), "", write("Ash"))
		if got.faults != "" || !slices.Equal(got.lines(), want.lines()) {
			t.Fatalf("%q gives %q %s, want %q", written, got.lines(), got.faults, want.lines())
		}
	})
}

func FuzzControls(f *testing.F) {
	f.Add("1. {{ if NO }}a{{ elif COST }}b{{ else }}3{{ end }}\n2. c")
	f.Add("> {{ for i, n in enumerate(NAMES) if i }}\n> {{ let m = n }}# {{ m }}\n> {{ else }}{{ end }}")
	f.Fuzz(func(t *testing.T, markdown string) {
		if b := ruled(t.Context(), "strict", markdown); strings.Contains(b.faults, "b.md:0") {
			t.Errorf("a fault has no line: %s", b.faults)
		}
	})
}
