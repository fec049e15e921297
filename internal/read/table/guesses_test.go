package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/read/source"
)

// findings are those of a component that takes its rows from a file, one to a line.
func findings(t *testing.T, files testkit.Files, name, settings string) string {
	t.Helper()
	v, err := Read(source.New(files.FS()), name, optionsOf(t, settings))
	if err == nil {
		v, err = Rows(v)
	}
	if err != nil {
		t.Fatalf("%v: %v", files, err)
	}
	return v.Warnings.Sorted().Error()
}

func TestEachGuessIsNamedUntilASettingSettlesIt(t *testing.T) {
	for _, test := range []struct{ name, content, want, settings, rows string }{
		{"t.csv", "name,value\nOne,1\nTwo,2\nSum,3\n", `t.csv:4: note[skipped-row]: skipped the row "Sum, 3"`, "skip=none", "name=One|value=1 / name=Two|value=2 / name=Sum|value=3"},
		{"t.csv", "name,n\n# 1\n", `t.csv:2: note[skipped-row]: skipped the row "# 1"`, "skip=none", "name=# 1|n="},
		{"t.csv", "Deck\nname,n\nA,1\n", `t.csv:1: note[skipped-row]: skipped the row "Deck"`, "header=2", "name=A|n=1"},
		{"t.csv", "Deck\nname,n\nA,1\n", `t.csv:2: note[assumed]: took row 2, "name, n", for the header`, "header=2", "name=A|n=1"},
		{"t.csv", "Bolt,red\nWard,blue\n", `t.csv:1: note[assumed]: took row 1, "Bolt, red"`, "header=none", "A=Bolt|B=red / A=Ward|B=blue"},
		{"t.csv", "name\nZa\xfato\xe8 na v\xec\x9e\n", `t.csv:2:1: note[assumed]: the file is not Unicode, and was taken for windows-1252, which gives "Zaútoè"`, "encoding=windows-1250", "name=Zaútoč na věž"},
		{"t.csv", "name\nle fran\x87ais gr\x83ce\n", `taken for cp850, which gives "français"`, "encoding=cp850", "name=le français grâce"},
		{"t.csv", "name;n\nA;1,5\nB;0,5\n", `t.csv:2:3: note[assumed]: took "1,5" for the number 1.5, and prints it so; likewise 1 other cell`, "decimal=comma", "name=A|n=1.5 / name=B|n=0.5"},
		{"t.csv", "name,n\nA,1 000\n", `took "1 000" for the number 1000`, "decimal=none", "name=A|n=1 000"},
		{"t.csv", "name,n\nA,4.0\n", `took "4.0" for the number 4`, "decimal=none", "name=A|n=4.0"},
		{"t.yaml", "cards: [{a: 1}]\ntokens: [{a: 2}]\n", `t.yaml:2:1: note[assumed]: took the rows under "cards", and passed over "tokens"`, "sheet=all", "a=1|type=cards / a=2|type=tokens"},
		{"t.yaml", "ask:\n- Who?\nsay:\n- Me.\n- 2\n", "took the whole file for one row", "sheet=all", "text=Who?|type=ask / text=Me.|type=say / text=2|type=say"},
		{"t.json", `{"ask": ["Who?", "Why?"]}`, "took the whole file for one row", "sheet=ask", "text=Who? / text=Why?"},
		{"t.json", `{"ask": ["Who?"]}`, "took the whole file for one row", "sheet=all", "text=Who?"},
	} {
		files := testkit.Files{test.name: test.content}
		if got := findings(t, files, test.name, ""); !strings.Contains(got, test.want) {
			t.Errorf("%q: got %s, want %s", test.content, got, test.want)
		}
		if got := findings(t, files, test.name, test.settings) + outcome(t, test.name, test.content, test.settings); got != test.rows {
			t.Errorf("%q with %s: got %s, want %s", test.content, test.settings, got, test.rows)
		}
	}
}

func TestPlainFilesHaveNoFinding(t *testing.T) {
	for name, content := range map[string]string{
		"t.csv": "\n\n" + cleanCSV, "row.yaml": "name: Ace\ntags: [a, b]\n", "t.json": `{"cards": [{"a": 1}]}`, "lines.yaml": "- Who?\n- Why?\n",
	} {
		if got := findings(t, testkit.Files{name: content}, name, ""); got != "" {
			t.Errorf("%q: got %s", content, got)
		}
	}
}

func TestLossesAreNamed(t *testing.T) {
	files := testkit.Files{
		"keys.yaml":  "ace: {name: A, id: 1, key: k}\n",
		"under.yaml": "cards:\n  ace: {text: 'x'}\n  two:\n    text: Player #1\nrest:\n- Go\n- Note: draw\n",
		"d/a.yaml":   "text: Player #1\n", "d/notes.md": "x", "d/#2.yaml": "a: 1", "d/old/b.yaml": "a: 1", "d/.hidden": "", "d/a.yaml~": "",
		"totals.csv": "name,n\n" + strings.Repeat("A,1\nname,n\n", 30),
		"wide.csv":   "name,,\n" + strings.Repeat("A,,x\n", 30),
	}
	for _, test := range []struct{ name, settings, want string }{
		{"keys.yaml", "", `keys, such as "ace", are in no column`},
		{"under.yaml", "", "under.yaml:4:18: warning[lost-text]"},
		{"under.yaml", "sheet=cards", "under.yaml:4:18: warning[lost-text]"},
		{"under.yaml", "sheet=rest", "under.yaml:7:3: warning[lost-text]"},
		{"d", "", "d/a.yaml:1:14: warning[lost-text]"},
		{"d", "", `took "#2.yaml", "old", "notes.md" for no part`},
		{"totals.csv", "", "totals.csv:43: note[skipped-row]: skipped the row \"name, n\": it repeats the header; 9 more like this, as far as totals.csv:61"},
		{"wide.csv", "", "9 more like this, as far as wide.csv:31"},
	} {
		if got := findings(t, files, test.name, test.settings); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestEachStringOfAListIsARow(t *testing.T) {
	const want = "text=Go / text=Note: draw two / text={W} / text=[Tap]"
	if got := outcome(t, "t.yaml", "- Go\n-\n- Note: draw two\n- {W}\n- [Tap]\n", ""); got != want {
		t.Errorf("got %s", got)
	}
	if got := mustRead(t, "t.yaml", "- Go\n").String(); got != `["Go"]` {
		t.Errorf("as it is written, the file is %s", got)
	}
}

func TestOnlyABareMapOfListsIsTakenApart(t *testing.T) {
	for content, want := range map[string]string{
		"ask: [a]\nsay: [b]\n": "map[sheet:all]", "ask: [a]\n": "map[sheet:all]",
		"name: Ace\ntags: [a, b]\n": "map[]", "cards: [{a: 1}]\nsay: [b]\n": "map[]", "- a\n": "map[]", "[": "map[]",
	} {
		if got := fmt.Sprint(BareReading(source.New(testkit.Files{"t.yml": content}.FS()), "t.yml", nil)); got != want {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}
