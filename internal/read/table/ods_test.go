package table

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
)

// odsOf packs one table, without the namespaces that pnp does not heed. The style x is struck out, and b is bold.
func odsOf(t testing.TB, table string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := archive.AddFS(testkit.Files{odsContent: `<document-content><automatic-styles>
		<style name="x" family="text"><text-properties text-line-through-type="single"/></style>
		<style name="x" family="table-cell"><text-properties text-line-through-style="solid"/></style>
		<style name="b" family="table-cell"><text-properties font-weight="700"/></style>
		</automatic-styles><body><spreadsheet><table name="Cards">` + table + `</table></spreadsheet></body></document-content>`}.FS())
	if err != nil || archive.Close() != nil {
		t.Fatal("cannot pack the workbook:", err)
	}
	return packed.String()
}

func odsRow(cells ...string) string { return "<table-row>" + strings.Join(cells, "") + "</table-row>" }

func odsText(text string) string { return "<table-cell><p>" + text + "</p></table-cell>" }

func TestODSRows(t *testing.T) {
	repeated := func(count, cells string) string {
		return `<table-row number-rows-repeated="` + count + `">` + cells + "</table-row>"
	}
	for rows, want := range map[string]string{
		repeated("2", `<table-cell number-columns-repeated="2"><p>a</p></table-cell>`):                                         "name=a|text=a / name=a|text=a",
		odsRow(odsText("a")) + repeated("1048559", `<table-cell number-columns-repeated="16384"/>`):                            "name=a|text=",
		"<table-row-group>" + odsRow(odsText(`a<s c="2"/><a>b</a><line-break/>c<tab/>d`)) + "</table-row-group>":               "name=a  b\nc\td|text=",
		odsRow(`<table-cell value-type="float" value="1.5"><p>1,5</p></table-cell><table-cell value-type="float" value="2"/>`): "name=1.5|text=2",
		repeated("3", "") + odsRow(`<table-cell/><table-cell formula="of:=1+1"/>`):                                             "t.ods:5:2: error[bad-value]: this formula was saved without its result",
		odsRow(`<table-cell formula="of:=A2"><p>Err:522</p></table-cell>`):                                                     "t.ods:2:1: error[bad-value]: the spreadsheet shows the error Err:522",
		repeated("99999999999", odsText("a")):                                                                                  "t.ods:100022:1: error[limit]: there are more than 100000 rows",
		odsRow(`<table-cell number-columns-repeated="99999"/>`, odsText("a")):                                                  "t.ods:2:1: error[limit]: there are more than 16384 columns",
		odsRow(odsText(`a<s c="99999999999"/>b`)):                                                                              "t.ods: error[limit]: the workbook unpacks to more than 64 MiB",
		"<table-row>": "t.ods: error[syntax]: the file is not an XLSX or ODS workbook, or is damaged or locked with a password",
	} {
		got, _, _ := strings.Cut(outcome(t, "t.ods", odsOf(t, odsRow(odsText("name"), odsText("text"))+rows), ""), ";")
		if got != want {
			t.Errorf("%s: got %q, want %q", rows, got, want)
		}
	}
}

func TestOnlyTheTablesCellsAreReported(t *testing.T) {
	styled := func(style, text string) string {
		return `<table-cell style-name="` + style + `"><p>` + text + "</p></table-cell>"
	}
	header := odsRow(styled("b", "name"), styled("b", "quantity"))
	struckRow := odsRow(styled("x", "Imp"), styled("x", "1"))
	for rows, want := range map[string]int{
		odsRow(styled("x", "Old title")) + header + odsRow(styled("b", "Imp")) + odsRow(styled("b", "Elf")): 0,
		header + odsRow(styled("x", "Imp"), styled("x", "0")):                                               0,
		header + struckRow:                     1,
		header + strings.Repeat(struckRow, 50): maxCellFaults + 1,
		`<table-column/><table-column default-cell-style-name="x"/>` + header + odsRow(`<table-cell number-columns-repeated="2"><p>1</p></table-cell>`): 1,
	} {
		found := mustReadSheet(t, "t.ods", odsOf(t, rows), Options{}).Warnings.Error()
		if strings.Count(found, "[struck-out]") != want || strings.Contains(found, "bold") {
			t.Errorf("%s: got %s, want %d struck-out", rows, found, want)
		}
	}
}
