package table

import (
	"os"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/read/source"
)

func mustReadSheet(t *testing.T, name, content string, o Options) *Value {
	t.Helper()
	v, err := Read(source.New(testkit.Files{name: content}.FS()), name, o)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func markedRows(v *Value) string {
	var rows []string
	for _, row := range v.Items {
		var cells []string
		for _, f := range row.Fields {
			cells = append(cells, marked(f.Value))
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return strings.Join(rows, " / ")
}

// The files were saved by LibreOffice from testdata/cards.fods, whose first sheet is blank and whose second is hidden.
func TestWorkbooksThatLibreOfficeSaved(t *testing.T) {
	for _, name := range []string{"cards.xlsx", "cards.ods"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, test := range []struct{ sheet, rows, findings string }{
			{
				"",
				"Imp|<b>Swift.</> Deal 2 in 5 m<^>2</>.|Fire / Éft|Drink H<_>2</>O.\n<i>Then</> rest.|Fire / " +
					"Bard|<i>Sing</> Ode <i>twice.</>|Air / Ogre|Smash.| / Elf|Hide.|Wood / Wisp||Air",
				"@:2:1 assumed; @:2:2 struck-out; @:4:3 assumed; @:5:1 struck-out; @:6:2 struck-out",
			},
			{
				"Formats",
				"half|1/2 / mixed|2 3/4 / points|3 VP / gain|+2 / loss|-2 / even|0 / none| / odds|25% / price|$1,234.50 / " +
					"mass|1.2E+4 / day|2 January 2026 / timer|01:30 / rare|TRUE / knight|Sir Kay / third|3.333333333",
				"@:8:2 assumed",
			},
		} {
			v := mustReadSheet(t, name, string(data), Options{Sheet: test.sheet})
			if got := markedRows(v); got != test.rows {
				t.Errorf("%s: got %q, want %q", name, got, test.rows)
			}
			if got, want := testkit.Faults(v.Warnings), strings.ReplaceAll(test.findings, "@", name); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
		if got, want := outcome(t, name, string(data), "sheet=5"), name+":2:2: error[bad-value]: the spreadsheet shows the error #DIV/0!"; !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
