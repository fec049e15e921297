package columns

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Part is what a column is for, named as --use and the stock cards name it.
type Part string

// The parts of a card.
const (
	Name     Part = "name"
	Cost     Part = "cost"
	Type     Part = "type"
	Text     Part = "text"
	Flavor   Part = "flavor"
	Icon     Part = "icon"
	Art      Part = "art"
	Color    Part = "color"
	ID       Part = "id"
	Quantity Part = "quantity"
)

// usual has the headings that usually mean each part, the likeliest first.
var usual = []struct {
	part     Part
	meaning  string
	headings vocabulary
}{
	{Name, "the name", known("name title nom titre nombre título nome titolo titel naam nazwa tytuł название имя")},
	{Cost, "the cost", known("cost coût coste costo custo kosten koszt стоимость")},
	{Type, "the type", known("type tipo typ тип")},
	{Text, "the text", known(`text description body rules rulesText effectText abilityText mainText effect ability
		texte effet effets texto descripción efecto testo descrizione descrição beschreibung tekst текст описание
		effects abilities effetto efeito effekt efekt эффект beschrijving opis`)},
	{Flavor, "the flavour", known("flavor flavour flavorText flavourText")},
	{Icon, "the icon", known("icon symbol icône icono ikona icona icoon иконка")},
	{Art, "the art", known("art image picture artwork illustration img imagen immagine imagem bild obraz afbeelding")},
	{Color, "the colour", known("color colour couleur colore cor farbe kleur kolor цвет")},
	{ID, "the id", known("id uid identifier identifiant ref nr nro lp index serial")},
	{Quantity, "the quantity", slices.Concat(sureQuantity, known(`quantities qnty quantité qté exemplaires
		cantidad copias ejemplares quantidade qtd qtde quantità qtà copie anzahl stückzahl exemplare kopien
		aantal exemplaren ilość kopie kopii sztuk egzemplarzy количество колВо копии копий`))},
}

var (
	// sureQuantity is the quantity whatever its cells hold, so that a bad cell is an error.
	sureQuantity = known("quantity count qty copies")
	// numberWords may head a count of copies, a serial number or a statistic, and amountWords the first or the last.
	numberWords = known("# № num number no n nb nbr nombre número nummer numer liczba номер число")
	amountWords = known("amount amt x times frequency freq menge stück hoeveelheid")
	// pileWords say what is counted, as in "Number of cards" and "Copies in deck".
	pileWords = known(`cards cartes cartas karten kaarten kart карт
		deck paquet pioche mazo baraja baralho mazzo stapel talii колоде`)
	linkWords = known("of in the per to print total d du dans le par en el por di nel da do im der pro het van w в")

	// lineWords head the lines of one paragraph, when they are numbered.
	lineWords = known("line textLine ligne línea linha riga zeile regel linia wiersz строка")
	// paragraphWords head paragraphs when they are numbered, as the text's own headings do.
	paragraphWords = known(`paragraph para rule desc capacité habilidad habilidade abilità fähigkeit zdolność
		способность`)
	// descriptionWords are those of the text's headings that may mean its flavour too.
	descriptionWords = known("description descripción descrizione descrição beschreibung beschrijving opis описание")

	// fillers add nothing to a heading, as in "Card name".
	fillers = known("card carte carta karte karty de la file path url")
)

// vocabulary is words or headings, each in the form that key gives it.
type vocabulary []string

func known(headings string) vocabulary {
	var v vocabulary
	for heading := range strings.FieldsSeq(headings) {
		v = append(v, strings.Join(wordsOf(heading), ""))
	}
	return v
}

func (v vocabulary) has(word string) bool { return slices.Contains(v, word) }

func headingsOf(part Part) vocabulary {
	for _, u := range usual {
		if u.part == part {
			return u.headings
		}
	}
	return nil
}

// PartOf returns the part that a heading usually means, or "". It does not look at any cells.
func PartOf(name string) Part {
	h := headingOf(name)
	switch {
	case h.countsCopies():
		return Quantity
	case h.isNumberedText():
		return Text
	}
	for _, u := range usual {
		if u.headings.has(h.key()) {
			return u.part
		}
	}
	return ""
}

// heading is the words of a column's name, in lower case, and without accents or fillers.
type heading []string

func headingOf(name string) heading { return slices.DeleteFunc(wordsOf(name), fillers.has) }

var (
	camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	oneWord   = regexp.MustCompile(`\pL+|\d+|[#№]`)
)

func wordsOf(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(name))
	return oneWord.FindAllString(strings.ToLower(camelHump.ReplaceAllString(plain, "$1 $2")), -1)
}

func (h heading) key() string { return strings.Join(h, "") }

func (h heading) mentions(v vocabulary) bool { return slices.ContainsFunc(h, v.has) }

// countsCopies knows "Qty", and also "Copies in deck" and "Number of cards".
func (h heading) countsCopies() bool {
	copies := headingsOf(Quantity)
	isNumber := func(word string) bool { return numberWords.has(word) || amountWords.has(word) }
	strays := slices.ContainsFunc(h, func(word string) bool {
		return !copies.has(word) && !isNumber(word) && !pileWords.has(word) && !linkWords.has(word)
	})
	return copies.has(h.key()) || !strays && (h.mentions(copies) || slices.ContainsFunc(h, isNumber) && h.mentions(pileWords))
}

// numbered splits "Ability 2" in two. A heading that does not end in a number has the number 0.
func (h heading) numbered() (stem string, number int) {
	if len(h) < 2 {
		return h.key(), 0
	}
	number, err := strconv.Atoi(h[len(h)-1])
	if err != nil {
		return h.key(), 0
	}
	return h[:len(h)-1].key(), number
}

func (h heading) isNumberedText() bool {
	stem, _ := h.numbered()
	return stem != h.key() && (lineWords.has(stem) || paragraphWords.has(stem) || headingsOf(Text).has(stem))
}
