package compile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/check/spelling"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/read/columns"
	"github.com/pnp/pnp/internal/read/source"
)

// stockDeck lays a data file out on the stock card, alone or in a game.
func stockDeck(t *testing.T, name, content string, bare bool, settings string) (diag.List, []*kit.Piece) {
	t.Helper()
	files := testkit.Files{name: content}
	var p *Project
	if bare {
		deck, err := columns.Open(source.Bare{Root: files.FS(), Dir: "."}, name, columns.Options{})
		if err != nil {
			t.Fatal(err)
		}
		p = Open("g", deck.Files(), nil)
	} else {
		files["game.yaml"] = "components:\n  cards:\n    product: PokerDeck\n    front: \"@std/card.star\"\n    data: " + name + "\n" + settings
		p = Open("g", files.FS(), nil)
	}
	k := p.Compile(t.Context(), Options{IsWord: spelling.Words("en")})
	faults := slices.DeleteFunc(p.Faults, func(d *diag.Diagnostic) bool { return d.Severity == diag.Note })
	if len(k.Components) == 0 {
		return faults, nil
	}
	return faults, k.Components[0].Home.Pieces
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func printedBesideName(piece *kit.Piece) string {
	printed := strings.Replace(piece.Face.Scene.PlainText(), piece.Name, "", 1)
	return squeezed(strings.ReplaceAll(printed, "−", "-")) // a cell that is a number gets a true minus
}

func asCSV(texts []string) string {
	var saved strings.Builder
	rows := [][]string{{"name", "text"}}
	for i, text := range texts {
		rows = append(rows, []string{fmt.Sprint("Card", i), text})
	}
	if err := csv.NewWriter(&saved).WriteAll(rows); err != nil {
		panic(err)
	}
	return saved.String()
}

// asYAML quotes a line only if YAML refuses it or it is a lone sign, as a person would.
func asYAML(texts []string) string {
	var saved strings.Builder
	for i, text := range texts {
		var parsed map[string]any
		if len(text) == 1 || yaml.Unmarshal([]byte("text: "+text+"\nnext: line"), &parsed) != nil {
			text = strconv.Quote(text)
		}
		fmt.Fprintf(&saved, "- name: Card%d\n  text: %s\n", i, text)
	}
	return saved.String()
}

func asXLSX(texts []string) string {
	book := excelize.NewFile()
	err := book.SetSheetRow("Sheet1", "A1", &[]string{"name", "text"})
	for i, text := range texts {
		err = errors.Join(err, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+2), &[]string{fmt.Sprint("Card", i), text}))
	}
	saved, saveErr := book.WriteToBuffer()
	if err := errors.Join(err, saveErr); err != nil {
		panic(err)
	}
	return saved.String()
}

var dataFormats = []struct {
	name string
	save func([]string) string
	// line is where a card's text is written.
	line func(card int) int
}{
	{"c.csv", asCSV, func(card int) int { return card + 2 }},
	{"c.yaml", asYAML, func(card int) int { return 2*card + 2 }},
	{"c.xlsx", asXLSX, func(card int) int { return card + 2 }},
}

func TestMarksThatAreTextPrintAsTyped(t *testing.T) {
	texts := []string{
		"Its power is */* and its guard */*.", "Take X*2 gold or Y*2 wood.", "Score 2*3*4.", "See (*) below (*)", "Reach 1~3/2~4.",
		"Swap +1$/-1$ now.", "Spend <B> for <S>.", "Who (____) or (____)?", "Power is */*+1.",
	}
	for _, format := range dataFormats {
		for _, bare := range []bool{true, false} {
			faults, pieces := stockDeck(t, format.name, format.save(texts), bare, "")
			if len(faults) > 0 || len(pieces) != len(texts) {
				t.Fatalf("%s: %d cards, and %v", format.name, len(pieces), faults)
			}
			for i, piece := range pieces {
				if got := printedBesideName(piece); got != squeezed(texts[i]) {
					t.Errorf("%s: %q prints %q", format.name, texts[i], got)
				}
			}
		}
	}
}

func TestWhatMayBeLostIsWarnedOfAtItsCell(t *testing.T) {
	for _, c := range []struct{ name, content, want, hint string }{
		{"c.csv", "name,text\nA,Say yes\\no.\n", "c.csv:2:10 ambiguous-mark", `\\n`},
		{"c.yaml", "- name: A\n  text: Then seat #1 draws.\n", "c.yaml:2:19 lost-text", `"Then seat #1 draws."`},
		{"c.yaml", "- name: A\n  text: {G}\n", "c.yaml:2:9 lost-text", `"{G}"`},
		{"c.yaml", "- name: A\n  text: !Bang goes the door.\n", "c.yaml:2:9 lost-text", `"!Bang goes the door."`},
		{"c.yaml", "- name: A\n  cost: +2\n", "c.yaml:2:9 lost-text", `"+2"`},
	} {
		for _, bare := range []bool{true, false} {
			faults, _ := stockDeck(t, c.name, c.content, bare, "")
			if testkit.Faults(faults) != c.want || !strings.Contains(faults[0].Hint, c.hint) {
				t.Errorf("%q gave %v", c.content, faults)
			}
		}
	}
}

func TestQuantitiesAndColumnsAreFoundAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		name, content, settings, text string
		bare                          bool
		copies                        int
	}{
		{name: "c.json", content: `[{"name": "A", "quantity": "6", "text": "Draw."}]`, text: "Draw.", copies: 6},
		{name: "c.csv", content: "Name,Qty,Text\nA,2.0,Draw.\n", bare: true, text: "Draw.", copies: 2},
		{name: "c.csv", content: "Name,Weight\nA,7\n", settings: "    options: {fields: [weight]}\n", text: "7Weight", copies: 1},
	} {
		faults, pieces := stockDeck(t, c.name, c.content, c.bare, c.settings)
		if len(faults) > 0 || len(pieces) != 1 || pieces[0].Quantity != c.copies || !strings.EqualFold(printedBesideName(pieces[0]), c.text) {
			t.Errorf("%q gave %v", c.content, faults)
		}
	}
	faults, _ := stockDeck(t, "c.csv", "Name,Weight\nA,7\n", false, "    options: {fields: [wieght]}\n")
	if len(faults) != 1 || faults[0].File != "game.yaml" || faults[0].Line != 6 || faults[0].Piece != "cards/A" {
		t.Errorf("a mistyped field gave %v", faults)
	}
}

// phrase is a few words of a card, as they are typed and as they are meant to print.
type phrase struct{ typed, meant string }

func drawPhrase(t *rapid.T, bare bool) phrase {
	pick := func(choices string) string { return rapid.SampledFrom(strings.Fields(choices)).Draw(t, "choice") }
	word := func() string { return pick("gain draw gold cards the foe loses or") }
	literal := func(text string) phrase { return phrase{text, text} }
	switch pick("word word word sum range blank bracket symbol markup markup script") {
	case "sum":
		return literal(pick("2 X Y 10") + pick("* + / ^ × -") + pick("2 3 X") + strings.TrimPrefix(pick("- - *2 +1 ^2"), "-"))
	case "range":
		return literal(pick("1 2 10 X") + pick("~ - / –") + pick("2 3 10 Y *"))
	case "blank":
		return literal(strings.ReplaceAll(pick("% (%) %/% [%] %."), "%", strings.Repeat("_", rapid.IntRange(2, 6).Draw(t, "length"))))
	case "bracket":
		return literal(strings.ReplaceAll(pick("(%) [%] {%} <%>"), "%", pick("T W 2 * +1 target")))
	case "symbol":
		return literal(pick("#1 +1 -1 $5 5$ +1$ 50% & !Boom @ | > = ~ * gold* ~5 >3 <3 R&D 3rd: a_b */* *–*"))
	case "script":
		typed := pick("H~2~O m^2^")
		if bare { // whose cells were not written for pnp
			return literal(typed)
		}
		return phrase{typed, strings.NewReplacer("~", "", "^", "").Replace(typed)}
	case "markup":
		w := word()
		return rapid.SampledFrom([]phrase{
			{"**" + w + "**", w}, {"*" + w + "*", w}, {"<b>" + w + "</b>", w}, {`\*`, "*"}, {w + `.\nThen`, w + ".Then"},
		}).Draw(t, "markup")
	}
	return literal(word())
}

func TestEveryCharacterIsPrintedOrMeantOrWarnedOf(t *testing.T) {
	cards, warned := 0, 0
	testkit.Property(t, func(r *rapid.T) {
		var typed, meant []string
		bare := rapid.Bool().Draw(r, "bare")
		for range 6 {
			var text phrase
			for range rapid.IntRange(1, 7).Draw(r, "phrases") {
				next := drawPhrase(r, bare)
				text = phrase{strings.TrimSpace(text.typed + " " + next.typed), text.meant + next.meant}
			}
			typed, meant = append(typed, text.typed), append(meant, text.meant)
		}
		format := dataFormats[rapid.IntRange(0, len(dataFormats)-1).Draw(r, "format")]
		faults, pieces := stockDeck(t, format.name, format.save(typed), bare, "")
		for i := range typed {
			cards++
			if slices.ContainsFunc(faults, func(d *diag.Diagnostic) bool { return d.File == format.name && d.Line == format.line(i) }) {
				warned++
				continue
			}
			at := slices.IndexFunc(pieces, func(p *kit.Piece) bool { return p.Name == fmt.Sprint("Card", i) })
			if at < 0 && faults.Err() != nil {
				continue // another card's error stopped the deck
			}
			if at < 0 || printedBesideName(pieces[at]) != meant[i] {
				r.Fatalf("in %s, %q should print %q: %v\n%s", format.name, typed[i], meant[i], faults, pieces[max(at, 0)].Text())
			}
		}
	})
	if warned*5 > cards {
		t.Errorf("%d of %d cards were warned of, which is too many to heed", warned, cards)
	}
}
