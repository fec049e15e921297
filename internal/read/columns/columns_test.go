package columns

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/read/game"
	"github.com/pnp/pnp/internal/read/source"
)

func open(csv string, options Options) (*Deck, error) {
	return Open(source.Bare{Root: testkit.Files{"c.csv": csv}.FS(), Dir: "."}, "c.csv", options)
}

// placesOf lists what became of each column, in order: a part, "field" or "off".
func placesOf(d *Deck) string {
	var places []string
	for _, c := range d.all {
		place := "off"
		if slices.Contains(d.fields, c) {
			place = "field"
		}
		for _, u := range usual {
			if slices.Contains(d.parts[u.part], c) {
				place = string(u.part)
			}
		}
		places = append(places, place)
	}
	return strings.Join(places, " ")
}

func codesOf(d *Deck) string {
	var codes []string
	for _, note := range d.Doubts() {
		codes = append(codes, fmt.Sprintf("%d:%d %s", note.Line, note.Col, note.Code))
	}
	return strings.Join(codes, ", ")
}

func TestPartOfKnowsUsualHeadings(t *testing.T) {
	for part, headings := range map[Part]string{
		Quantity: "Qty|QUANTITÉ|Cantidad|Quantità|Qtd.|Anzahl|Aantal|Ilość w talii|Кол-во|Количество|# of cards|Nombre d'exemplaires|Copies in deck|:count",
		Text:     "Effect|Card text|rulesText|line2|Ability 1|Texte",
		ID:       "ID|CardID",
		"":       "num|amount|Player count|Cards|Deck|Line|Option 1|Attack|",
	} {
		for heading := range strings.SplitSeq(headings, "|") {
			if got := PartOf(heading); got != part {
				t.Errorf("%q is taken for %q, not %q", heading, got, part)
			}
		}
	}
}

func TestColumnsFindTheirPlaces(t *testing.T) {
	const prose = "Draw two cards and discard one."
	for _, c := range []struct{ csv, places, notes, naming string }{
		{"Nom,Quantité,Icone,Gabarit,Réf,Texte\nChat,4,moon,nuit,7,Miaulez.\nCoq,2,sun,jour,8,Chantez.", "name quantity icon off id text", "1:20 unread-column", "Nom"},
		{"name,num\nAce,3\nTwo,1", "name field", "1:6 assumed", "name"},
		{"name,amount,qty\nAce,3,1\nTwo,1,2", "name field quantity", "", "name"},
		{"Nom,Nombre\nAs,3\nRoi,1", "name field", "1:5 assumed", "Nom"},
		{"name,num\nAce,1\nTwo,2\nSix,3\nTen,4", "name id", "", "name"},
		{"name,Cantidad\nAce,mucha\nTwo,poca", "name field", "", "name"},
		{"name,hue,Design notes,text\nAce,120,Too strong,Win.", "name off off text", "1:6 unread-column, 1:10 unread-column", "name"},
		{"name,notes\nAce," + prose, "name text", "", "name"},
		{"name,Note,Modèle,Back\nAce,C#,Clio,Paris\nTwo,D,Twingo,Rome", "name field field field", "", "name"},
		{"name,Buy,Sell\nAce," + prose + "," + prose, "name field field", "", "name"},
		{"name,Good effect,Funny description\nAce,+1," + prose, "name field flavor", "", "name"},
		{"name,Option 1,Option 2\nAce," + prose + prose + ",No.", "name field field", "", "name"},
		{"type,text\nquestions,Who?\nanswers,A goose.", "type name", "", "text"},
		{"id,text\n1,Who?\n2,Why?", "id name", "", "id"},
		{"id,text\nwolf,Howl.\nfox,Hide.", "name text", "", "id"},
	} {
		d, err := open(c.csv, Options{})
		if err != nil || d.Fault != nil {
			t.Fatal(c.csv, err, d.Fault)
		}
		if placesOf(d) != c.places || codesOf(d) != c.notes || d.naming.name != c.naming {
			t.Errorf("%q\ngives %q, the notes %q and names from %q\nwant  %q, %q and %q", c.csv, placesOf(d), codesOf(d), d.naming.name, c.places, c.notes, c.naming)
		}
	}
}

func TestTheGameFileSaysWhatWasChosen(t *testing.T) {
	const csv = "Name,quantity,Notes,Effect,Side,hitPoints\nAce,3,Too strong,Win.,Us,1\nTwo,2,Rather weak,Pass.,Them,2"
	for _, c := range []struct {
		csv     string
		options Options
		want    string
	}{
		{"name,line10,line2,line1\nAce,Ten,Two,One", Options{}, `text: [["line1", "line2", "line10"]]`},
		{"name,Ability 2,Ability 1,Ability 3\nAce,Two,One,", Options{}, `text: ["Ability 1", "Ability 2", "Ability 3"]`},
		{"name,:range\nAce,2", Options{}, `":range": "range"`},
		{csv, Options{}, `"hitPoints": "hit points"`},
		{csv, Options{}, "ignore: [unread-column]"},
		{csv, Options{Hide: []string{"EFFECT"}}, "ignore: [unread-column, overlooked-column]"},
		{csv, Options{Use: []string{"quantity="}}, "quantity: 1 "},
		{csv, Options{Use: []string{"Text=notes", "text = effect"}}, `text: ["Notes", "Effect"]`},
		{csv, Options{Use: []string{"text="}}, `text: ""`},
		{csv, Options{Use: []string{"field=notes"}}, `"Notes": "Notes"`},
		{csv, Options{Use: []string{"colour=side"}, Hide: []string{"side"}}, `"Them": "#`},
	} {
		d, err := open(c.csv, c.options)
		if err != nil {
			t.Fatal(err)
		}
		if written := string(d.gameFile(nil)); !strings.Contains(written, c.want) {
			t.Errorf("%+v: there is no %s in\n%s", c.options, c.want, written)
		}
	}
}

func TestABadChoiceIsRefused(t *testing.T) {
	for want, options := range map[string]Options{
		`"text" has no =`:          {Use: []string{"text"}},
		`did you mean "text"`:      {Use: []string{"txet=Name"}},
		`did you mean "Name"`:      {Hide: []string{"Nmae"}},
		`has no column ""`:         {Use: []string{"field="}},
		"quantity is chosen twice": {Quantity: "n", Use: []string{"quantity="}},
		"both hidden and used":     {Hide: []string{"n"}, Use: []string{"cost=n"}},
	} {
		_, err := open("Name,n\nAce,1", options)
		var fault *FlagError
		if !errors.As(err, &fault) || !strings.Contains(fault.Message+fault.Hint, want) {
			t.Errorf("%+v gives %#v, not %s", options, fault, want)
		}
	}
}

func TestEveryColumnIsAccountedFor(t *testing.T) {
	headings := strings.Split("title|text|Effect|line1|line2|Ability 1|Option 1|Option 2|id|#|num|Anzahl|notes|template|art|icon|colour|type|cost|Back|:speed|draft", "|")
	cells := []string{"", "1", "7", "Wolf", "sword", "red", "a.png", "Draw two cards and discard one."}
	testkit.Property(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(rapid.SampledFrom(headings), 2, 8, rapid.ID).Draw(t, "headings")
		csv := strings.Join(names, ",")
		for range 3 {
			csv += "\n" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(cells), len(names), len(names)).Draw(t, "row"), ",")
		}
		options := Options{Reading: map[string]string{"header": "1"}, Hide: rapid.SliceOfN(rapid.SampledFrom(names), 0, 1).Draw(t, "hidden")}
		d, err := open(csv, options)
		if err != nil {
			t.Fatal(err)
		}
		said, _, _ := strings.Cut(d.Reading(), "coloured by")
		for _, name := range d.Headings() {
			if n := strings.Count(said, strconv.Quote(name)); n != 1 {
				t.Fatalf("%q is named %d times in: %s", name, n, said)
			}
		}
		if _, err := game.Load(source.New(d.Files())); err != nil {
			t.Fatal(err)
		}
	})
}
