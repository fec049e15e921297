package table

import (
	"testing"

	"github.com/pnp/pnp/internal/diag"
)

// checkRead wants rows that all have every column, or faults that name the file and a remedy.
func checkRead(t *testing.T, name, content string) {
	v, err := read(name, content)
	if err == nil {
		v, err = Rows(v)
	}
	var faults diag.List
	faults.Add(err, diag.Pos{})
	for _, fault := range faults {
		if fault.File != name || fault.Hint == "" {
			t.Errorf("%v has the hint %q", fault, fault.Hint)
		}
	}
	if err != nil || !isTable(v) {
		return
	}
	for _, row := range v.Items {
		for _, key := range v.Items[0].Keys() {
			if cell := row.Get(key); cell == nil || cell.At(len(cell.Text)).File != name {
				t.Errorf("%s has no cell with a place for %q", row, key)
			}
		}
	}
}

func fuzzFile(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) { checkRead(t, name, content) })
}

func FuzzCSV(f *testing.F) {
	fuzzFile(f, "t.csv", cleanCSV, "sep=;\nTitle\n\na;b;;\n\"x\"\"\n\";1,5;;z\nTotal;2", "\xff\xfea\x00,\x00", "a\n\x87\xe9")
}

func FuzzJSON(f *testing.F) {
	fuzzFile(f, "t.json", `{"cards": [{"a": [1.5, null]}, {"b": "\u00e9"}]}`, `{"x": {"a": true}} 1`)
}

func FuzzYAML(f *testing.F) {
	fuzzFile(f, "t.yaml", "- &a {x: 1}\n- <<: *a\n  y: |\n    z\n", "a:\n  b: [!!str 1, 'c']\n")
}

func FuzzODS(f *testing.F) {
	f.Add(odsRow(odsText("name")) + odsRow(`<table-cell number-rows-spanned="2" number-columns-repeated="2"><p>a<s c="2"/><span style-name="x">b</span></p></table-cell>`))
	f.Add(`<table-column default-cell-style-name="x"/>` + odsRow(`<table-cell value-type="float" value="1.5" formula="of:=1"/>`))
	f.Fuzz(func(t *testing.T, table string) { checkRead(t, "t.ods", odsOf(t, table)) })
}

func FuzzSheet(f *testing.F) {
	f.Add(sheetWith(` s="1"><f>1</f><v>0.3333333333333333</v>`) + `<mergeCells><mergeCell ref="B3:B9"/></mergeCells>`)
	f.Add(sheetWith(` s="2" t="inlineStr"><is><r><rPr><strike/></rPr><t>1 </t></r><r><t>2</t></r></is>`))
	f.Add(`<mergeCell ref="A1:A2"/>`)
	f.Fuzz(func(t *testing.T, sheet string) { checkRead(t, "t.xlsx", workbookOf(t, "", sheet)) })
}
