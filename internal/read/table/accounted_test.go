package table

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

var cardNames = rapid.SampledFrom([]string{"Bolt", "Ward", "Old Mill", "Sum", "Total", "# 1", "// 2", "---", "name"})

// madeUpSheet returns rows as a designer might keep them, and the number of the header's row, or 0.
func madeUpSheet(t *rapid.T) (rows [][]string, header int) {
	names := rapid.SampledFrom([][]string{{"name", "cost", "text"}, {"Karte", "Wert", "Regel"}, nil}).Draw(t, "names")
	rows = rapid.SliceOfN(rapid.SampledFrom([][]string{{"My deck"}, {"Draft", "May"}, {"# exported"}, nil}), 0, 3).Draw(t, "above")
	if names != nil {
		rows = append(rows, names)
		header = len(rows)
	}
	sum := 0
	for range rapid.IntRange(1, 10).Draw(t, "length") {
		cost := rapid.IntRange(1, 3).Draw(t, "cost")
		name := cardNames.Draw(t, "name")
		card := []string{name, strconv.Itoa(cost), "Draw"}
		row := rapid.SampledFrom([][]string{
			card, card, card, card[:2], card[:1], {name, "X", "Pass"}, {name, strconv.Itoa(sum)}, {"Total", strconv.Itoa(sum)},
			names, {"# cut for now"}, {"---", "---", "---"}, {"", "", "", "", "a note"}, nil,
		}).Draw(t, "row")
		if len(row) > 1 {
			n, _ := strconv.Atoi(row[1])
			sum += n
		}
		rows = append(rows, row)
	}
	return rows, header
}

func asCSV(t *rapid.T, rows [][]string) string {
	var b strings.Builder
	w := csv.NewWriter(&b)
	padded := rapid.Bool().Draw(t, "padded")
	for _, row := range rows {
		if padded {
			row = slices.Concat(row, make([]string, 5-len(row)))
		}
		if err := w.Write(row); err != nil {
			t.Fatal(err)
		}
	}
	w.Flush()
	return b.String()
}

func asWorkbook(t *rapid.T, rows [][]string) string {
	book := excelize.NewFile()
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprintf("A%d", i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	packed, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// account returns the lines that gave a piece, and those that a finding names. A file that is refused has neither.
func account(t *rapid.T, name, content string, o Options) (table *Value, pieces, named map[int]bool) {
	table, err := Read(source.New(testkit.Files{name: content}.FS()), name, o)
	if err == nil {
		table, err = Rows(table)
	}
	var faults diag.List
	faults.Add(err, diag.Pos{})
	for _, fault := range faults {
		if fault.Line == 0 && !fault.InWorkbook() || fault.Hint == "" {
			t.Fatalf("%v has no line or no hint", fault)
		}
	}
	if err != nil {
		return nil, nil, nil
	}
	pieces, named = map[int]bool{}, map[int]bool{}
	for _, row := range table.Items {
		pieces[row.Pos.Line] = true
	}
	for _, d := range table.Warnings {
		named[d.Line] = true
	}
	return table, pieces, named
}

func TestEveryRowOfASheetIsAccountedFor(t *testing.T) {
	for name, save := range map[string]func(*rapid.T, [][]string) string{"t.csv": asCSV, "t.xlsx": asWorkbook} {
		accepted := 0
		testkit.Property(t, func(t *rapid.T) {
			rows, header := madeUpSheet(t)
			content := save(t, rows)
			if table, pieces, named := account(t, name, content, Options{}); table != nil {
				accepted++
				for i, row := range rows {
					isHeader := i+1 == table.Pos.Line && slices.Contains(row, "name")
					if row != nil && !pieces[i+1] && !named[i+1] && !isHeader {
						t.Fatalf("row %d of %q is lost in silence", i+1, rows)
					}
				}
			}
			if header == 0 {
				return
			}
			table, pieces, _ := account(t, name, content, Options{Header: header, SkipNone: true})
			for i, row := range rows {
				if table != nil && pieces[i+1] != (i >= header && row != nil && row[0] != "") {
					t.Fatalf("with skip: none, row %d of %q is a piece: %t", i+1, rows, pieces[i+1])
				}
			}
		})
		if accepted < 50 {
			t.Errorf("%s: only %d sheets were not refused", name, accepted)
		}
	}
}

func TestEveryRowOfYAMLIsAccountedFor(t *testing.T) {
	names := rapid.SampledFrom([]string{"Bolt", "Sum", "Total", `"# 1"`, "#1", "No #2", "Null", "!Boom now", "&Co Ltd"})
	testkit.Property(t, func(t *rapid.T) {
		form := rapid.SampledFrom([]string{"  - %[2]s", "  - name: %[2]s", "  card%d: {cost: 1}%.0s"}).Draw(t, "form")
		keys := rapid.SampledFrom([][]string{{""}, {"cards"}, {"deck"}, {"cards", "tokens"}, {"ask", "say"}}).Draw(t, "keys")
		var lines []string
		keyLine := map[int]int{} // of each row's line
		for _, key := range keys {
			if key != "" {
				lines = append(lines, key+":")
			}
			top := len(lines)
			for i, name := range rapid.SliceOfN(names, 1, 4).Draw(t, "rows") {
				lines = append(lines, rapid.SliceOfN(rapid.SampledFrom([]string{"", "# a remark"}), 0, 1).Draw(t, "between")...)
				lines = append(lines, fmt.Sprintf(form, i, name))
				keyLine[len(lines)] = top
			}
		}
		content := strings.Join(lines, "\n") + "\n"
		o := Options{Sheet: BareReading(source.New(testkit.Files{"t.yaml": content}.FS()), "t.yaml", nil)["sheet"]}
		table, pieces, named := account(t, "t.yaml", content, o)
		if table == nil {
			t.Fatalf("refused:\n%s", content)
		}
		for line, key := range keyLine {
			if !pieces[line] && !named[line] && !pieces[key] && !named[key] {
				t.Fatalf("line %d is lost in silence:\n%s", line, content)
			}
		}
	})
}
