package table

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// optionsOf reads settings that are written as "key=value key=value".
func optionsOf(t *testing.T, settings string) Options {
	t.Helper()
	var o Options
	for setting := range strings.FieldsSeq(settings) {
		key, value, _ := strings.Cut(setting, "=")
		if err := o.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return o
}

// outcome is a file's rows, or its first fault and hint.
func outcome(t *testing.T, name, content, settings string) string {
	t.Helper()
	v, err := Read(source.New(testkit.Files{name: content}.FS()), name, optionsOf(t, settings))
	if err == nil {
		v, err = Rows(v)
	}
	var faults diag.List
	if faults.Add(err, diag.Pos{}); err != nil {
		return faults[0].Error() + "; " + faults[0].Hint
	}
	var rows []string
	for _, row := range v.Items {
		var cells []string
		for _, f := range row.Fields {
			cells = append(cells, f.Key+"="+f.Value.Text)
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return strings.Join(rows, " / ")
}

const (
	cleanCSV  = "name,cost\nÉpée,0.5\nGrâce à ça,2\n"
	cleanRows = "name=Épée|cost=0.5 / name=Grâce à ça|cost=2"
)

func TestEveryWayOfSavingGivesTheCleanRows(t *testing.T) {
	in := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(cleanCSV)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, content := range map[string]string{
		"mark and CRLF.csv": "\ufeff" + strings.ReplaceAll(cleanCSV, "\n", "\r\n"),
		"CR.CSV":            strings.ReplaceAll(cleanCSV, "\n", "\r"),
		"tabs.txt":          strings.ReplaceAll(cleanCSV, ",", "\t"),
		"semicolons.csv":    "name;cost\nÉpée;0,5\nGrâce à ça;2",
		"quoted comma.csv":  "name,cost\nÉpée,\"0,5\"\nGrâce à ça,2",
		"sep.csv":           "sep=:\n" + strings.ReplaceAll(cleanCSV, ",", ":"),
		"markdown.txt":      "| name | cost |\n|---|---|\n| Épée | 0.5 |\n| Grâce à ça | 2 |\n",
		"title.csv":         "My deck,\nSecond draft\n\n" + cleanCSV,
		"blanks.csv":        ",,,\n,name,,cost,\n,Épée,,0.5,\n  \n,Grâce à ça,,2,\n",
		"padded.csv":        "name   , cost\n \"Épée\" , 0.5\u00a0\nGrâce à ça ,2 \n",
		"furniture.csv":     "name,cost\nÉpée,0.5\n# more, later, maybe\nname,cost\nGrâce à ça,2\nTotal,2.5\n",
		"utf-16 mark.csv":   in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"utf-16 le.csv":     in(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"utf-16 be.csv":     in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"windows.csv":       in(charmap.Windows1252),
		"list.json":         `[{"name": "Épée", "cost": 0.5}, {"name": "Grâce à ça", "cost": 2}]`,
		"lines.jsonl":       "{\"name\": \"Épée\", \"cost\": 0.5}\n{\"name\": \"Grâce à ça\", \"cost\": 2}\n",
		"named.yaml":        "Épée: {cost: 0.5}\nGrâce à ça: {cost: 2}\n",
		"under a key.yaml":  "\ufeffversion: 2\r\ncards:\r\n- {name: Épée, cost: 0.5}\r\n- {name: Grâce à ça, cost: 2}\r\n",
	} {
		if got := outcome(t, name, content, ""); got != cleanRows {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestOddCells(t *testing.T) {
	for content, want := range map[string]string{
		"name,text\nBolt,Draw; discard; stop\n":   "name=Bolt|text=Draw; discard; stop",
		"text\nDraw; stop\n":                      "text=Draw; stop",
		"a,b\n5\" disc,\"Run\" is a verb\n":       `a=5" disc|b="Run" is a verb`,
		"a,b\n\"Say \"hi\", then go\",\"x\ny\"\n": "a=Say \"hi\", then go|b=x\ny",
		"Mon jeu\nnom;prix\nA;1.234,5\nB;1,234\n": "nom=A|prix=1234.5 / nom=B|prix=1.234",
		"a,b\n\"1,234\",0.5\n":                    "a=1234|b=0.5",
		"a,b\n4.0,1.0\n,2.5\n```\n":               "a=4|b=1.0 / a=|b=2.5",
		",name\n0,Bolt\n":                         "A=0|name=Bolt",
		"name,qty\nA,1\nB,1\nTotal,3\n":           "name=A|qty=1 / name=B|qty=1 / name=Total|qty=3",
		"name\nfran\x87ais gr\x83ce\n":            "name=français grâce",
	} {
		if got := outcome(t, "t.csv", content, ""); got != want {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func TestADoubtNamesTheSettingThatSettlesIt(t *testing.T) {
	for _, test := range []struct{ content, hint, settings, want string }{
		{"Bolt,3\nWard,2\n", "set header to none", "header=none", "A=Bolt|B=3 / A=Ward|B=2"},
		{"Bolt,3\n", "columns", "columns=name,cost", "name=Bolt|cost=3"},
		{"level,1\nx,y\n", "set header to 1", "header=1", "level=x|1=y"},
		{"a,a\nx,y\n", "columns", "header=1 columns=,b", "b=y"},
		{"cost\n\"1,234\"\n", "set decimal", "decimal=comma", "cost=1.234"},
		{"a;b\n1.234;x\n", "set decimal", "decimal=comma", "a=1234|b=x"},
		{"players\n\"2,3\"\n", "set decimal", "decimal=none", "players=2,3"},
		{"text\nDraw, stop\n", "delimiter", "delimiter=tab", "text=Draw, stop"},
		{"name\n\xcc\xe0\xe3\xe8\xff\n", "set encoding", "encoding=windows-1251", "name=Магия"},
	} {
		if got := outcome(t, "t.csv", test.content, ""); !strings.Contains(got, test.hint) {
			t.Errorf("%q: got %s, want a hint of %q", test.content, got, test.hint)
		}
		if got := outcome(t, "t.csv", test.content, test.settings); got != test.want {
			t.Errorf("%q with %s: got %s, want %s", test.content, test.settings, got, test.want)
		}
	}
}

func TestCellsBeyondTheTableAreAWarning(t *testing.T) {
	v, err := read("t.csv", "name,,,\nBolt,,,note\n,,,sum\n")
	if err != nil || v.String() != `[{"name": "Bolt"}]` || testkit.Faults(v.Warnings) != "t.csv:2:8 stray-cell; t.csv:3:4 stray-cell" {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestARowOfUnitsIsKeptWithAWarning(t *testing.T) {
	for first, want := range map[string]string{",kg,": "t.csv:2:2 stray-cell", "(text),(kg),": "t.csv:2:8 stray-cell", "Wild,X,": "", ",,Any": "", ",3,": ""} {
		v, err := read("t.csv", "name,weight,text\n"+first+"\nAxe,2,Cut\nBow,1,Shoot\n")
		if err != nil || len(v.Items) != 3 || testkit.Faults(v.Warnings) != want {
			t.Errorf("%s: got %v, %v; want three rows and %q", first, v, err, want)
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for key, value := range map[string]string{"header": "0", "columns": "a,a", "delimiter": "ab", "encoding": "utf8x", "decimal": ";", "skip": "2", "shet": "1"} {
		var fault *diag.Diagnostic
		if err := new(Options).Set(key, value); !errors.As(err, &fault) || fault.Hint == "" {
			t.Errorf("%s: %s gives %v", key, value, err)
		}
	}
}
