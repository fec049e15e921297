package table

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
)

// workbookOf packs the content of two sheets, Notes and Cards. Styles 1 to 5 are a percentage, bold, raised,
// the short date and a format that no program has.
func workbookOf(t testing.TB, notes, cards string) string {
	const main = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := archive.AddFS(testkit.Files{
		"_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="w" Type="` + relations + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml": `<workbook` + main + ` xmlns:r="` + relations + `"><sheets>` +
			`<sheet name="Notes" sheetId="1" r:id="a"/><sheet name="Cards" sheetId="2" r:id="b"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Target="worksheets/sheet1.xml"/><Relationship Id="b" Target="/xl/worksheets/sheet2.xml"/></Relationships>`,
		"xl/styles.xml": `<styleSheet` + main + `><fonts><font/><font><b/></font><font><vertAlign val="superscript"/></font></fonts><cellXfs>` +
			`<xf numFmtId="0"/><xf numFmtId="9"/><xf fontId="1"/><xf fontId="2"/><xf numFmtId="14"/><xf numFmtId="99"/></cellXfs></styleSheet>`,
		"xl/worksheets/sheet1.xml": `<worksheet` + main + `>` + notes + `</worksheet>`,
		"xl/worksheets/sheet2.xml": `<worksheet` + main + `>` + cards + `</worksheet>`,
	}.FS())
	if err != nil || archive.Close() != nil {
		t.Fatal("cannot pack the workbook:", err)
	}
	return packed.String()
}

func sheetWith(cell string) string {
	return `<sheetData><row r="2"><c r="B2" t="str"><v>cost</v></c></row><row r="3"><c r="B3"` + cell + `</c></row></sheetData>`
}

func TestWorkbookCellsAreAsShown(t *testing.T) {
	for cell, want := range map[string]string{
		`><v>3</v>`: "cost=3", `><v>3.0</v>`: "cost=3",
		`><f>10/3</f><v>3.333333333333333</v>`:    "cost=3.333333333",
		`><v>0.30000000000000004</v>`:             "cost=0.3",
		` s="1"><v>0.3333333333333333</v>`:        "cost=33%",
		` t="str"><v>3.14159265358979</v>`:        "cost=3.14159265358979",
		` t="e"><f>1/0</f><v>#DIV/0!</v>`:         "t.xlsx:3:2: error[bad-value]: the spreadsheet shows the error #DIV/0!",
		` t="b"><v>1</v>`:                         "cost=TRUE",
		` t="d" s="4"><v>2026-01-02T00:00:00</v>`: "cost=1/2/2026",
		` t="inlineStr"><is><t>a_x000D_&#10;b_x005F_x000D_</t><rPh><t>c</t></rPh></is>`: "cost=a\nb_x000D_",
		` t="s"><v>7</v>`: "t.xlsx: error[syntax]: the file is not an XLSX or ODS workbook, or is damaged or locked with a password",
		`><f>1+1</f>`:     "t.xlsx:3:2: error[bad-value]: this formula was saved without its result",
	} {
		if got, _, _ := strings.Cut(outcome(t, "t.xlsx", workbookOf(t, "", sheetWith(cell)), ""), ";"); got != want {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
}

func TestInlineRunsTakeTheCellsFontUnlessTheyHaveOne(t *testing.T) {
	for cell, want := range map[string]string{
		` s="2" t="inlineStr"><is><r><t>Fly</t></r><r><rPr><sz val="9"/></rPr><t> far</t></r></is>`:                 "<b>Fly</> far",
		` s="2" t="inlineStr"><is><r><t>Fly</t></r><r><rPr><b/><i/></rPr><t> far</t></r></is>`:                      "Fly <i>far</>",
		` t="inlineStr"><is><r><rPr><b val="0"/></rPr><t>Fly</t></r><r><rPr><b val="true"/></rPr><t>!</t></r></is>`: "Fly<b>!</>",
		` s="3"><v>2</v>`: "<^>2</>",
	} {
		if got := marked(mustReadSheet(t, "t.xlsx", workbookOf(t, "", sheetWith(cell)), Options{}).Items[0].Get("cost")); got != want {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
}

func TestDoubtfulCellsAreNoted(t *testing.T) {
	for sheet, want := range map[string]string{
		sheetWith(` s="4"><v>46024</v>`): `follows each computer's region, and is read as in the US: "1/2/2026"`,
		sheetWith(` s="5"><v>7</v>`):     `cannot be sure how this cell's format shows it, and reads it as "7"`,
		`<sheetViews><sheetView showZeros="0"/></sheetViews>` + sheetWith(`><v>0</v>`): "set to hide zeros",
	} {
		notes := mustReadSheet(t, "t.xlsx", workbookOf(t, "", sheet), Options{}).Warnings
		if testkit.Faults(notes) != "t.xlsx:3:2 assumed" || !strings.Contains(notes.Error(), want) {
			t.Errorf("got %v, want %s", notes, want)
		}
	}
}

func TestDecimalCommaRewritesOnlyPlainText(t *testing.T) {
	for cell, want := range map[string]string{
		` t="str"><v>1.234</v>`: "1234", `><v>1.234</v>`: "1.234", ` s="3" t="str"><v>1.234</v>`: "<^>1.234</>",
	} {
		v := mustReadSheet(t, "t.xlsx", workbookOf(t, "", sheetWith(cell)), Options{Decimal: ','})
		if got := marked(v.Items[0].Get("cost")); got != want {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
}

func TestChoiceOfSheet(t *testing.T) {
	book := workbookOf(t, `<sheetData><row><c t="str"><v>Read me</v></c></row></sheetData>`, `<sheetData>
		<row r="1"><c t="str"><v>name</v></c><c t="str"><v>cost</v></c></row>
		<row r="2"><c><v>1</v></c><c><v>7</v></c></row><row r="3"><c><v>2</v></c></row>
		</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>`)
	for settings, want := range map[string]string{
		"": "set sheet to one of: Notes, Cards", "sheet=Crads": `did you mean "Cards"`,
		"sheet=cards": "name=1|cost=7 / name=2|cost=7", "sheet=2": "name=1|cost=7 / name=2|cost=7",
	} {
		if got := outcome(t, "t.xlsx", book, settings); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", settings, got, want)
		}
	}
}

func TestAWorkbookThatUnpacksTooFarIsRefused(t *testing.T) {
	if _, err := read("t.xlsx", workbookOf(t, "", strings.Repeat(" ", maxUnpacked))); testkit.Faults(err) != "t.xlsx limit" {
		t.Errorf("got %v", err)
	}
}
