package columns

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/read/source"
)

// parts are the places on a card, each with the headings that usually mean it, the likeliest first.
// A quantity is taken only from the English ones, since a wrong guess there would misprint the deck.
var parts = []struct{ name, meaning, headings string }{
	{"name", "the name", "name title nom titre nombre titulo nome titolo titel naam nazwa tytuł название имя"},
	{"cost", "the cost", "cost cout coste costo custo kosten koszt стоимость"},
	{"type", "the type", "type tipo typ тип"},
	{"text", "the text", "text description body rules effect ability texte effet effets texto descripcion efecto testo descrizione descricao beschreibung tekst текст описание"},
	{"flavor", "the flavour", "flavor flavour flavortext flavourtext"},
	{"icon", "the icon", "icon symbol icone icono ikona"},
	{"art", "the art", "art image picture artwork illustration img imagen immagine imagem bild obraz"},
	{"color", "the colour", "color colour couleur colore cor farbe kleur kolor цвет"},
	{"quantity", "the quantity", "quantity count qty copies"},
}

// fillers add nothing to a heading, as in "Card name".
var fillers = []string{"card", "carte", "carta", "karte", "karty", "de", "la", "file", "path", "url"}

// Lengths in characters, and a count of colours.
const (
	longestName   = 45
	longestCost   = 12
	longestKind   = 30
	shortestProse = 16
	mostGroups    = len(palette)
)

var pictureName = regexp.MustCompile(`(?i)\.(png|jpe?g|webp|svg)(\?\S*)?$`)

// assign gives columns their parts: by heading where the cells bear it out, and then by the cells alone.
func (d *Deck) assign(folder *source.Folder) {
	icons := append(folder.List(source.Stock+"icons"), folder.List("icons")...)
	isIcon := func(name string) bool {
		isFile := strings.EqualFold(path.Ext(name), ".svg") && folder.Exists(name)
		return isFile || slices.ContainsFunc(icons, func(file string) bool { return strings.EqualFold(path.Base(file), name+".svg") })
	}
	suits := map[string]func(*column) bool{
		"cost":  func(c *column) bool { return c.meanLength() <= longestCost },
		"type":  func(c *column) bool { return c.meanLength() <= longestKind },
		"icon":  func(c *column) bool { return c.mostly(isIcon) },
		"color": func(c *column) bool { return c.mostly(isColor) },
		"art": func(c *column) bool {
			return c.mostly(func(value string) bool { return pictureName.MatchString(value) || strings.Contains(value, "://") })
		},
	}
	for _, p := range parts {
		for heading := range strings.FieldsSeq(p.headings) {
			d.take(p.name, func(c *column) bool {
				words := slices.DeleteFunc(c.words(), func(word string) bool { return slices.Contains(fillers, word) })
				return strings.Join(words, "") == heading && (suits[p.name] == nil || suits[p.name](c))
			})
		}
	}
	d.take("art", func(c *column) bool { return c.mostly(pictureName.MatchString) })
	d.take("color", func(c *column) bool {
		return c.mostly(func(value string) bool { return strings.HasPrefix(value, "#") && hasWords(value) && isColor(value) })
	})
	d.inferName()
	if d.inferText(); d.parts["name"] == nil { // a deck of questions or prompts, which are set large
		d.parts["name"], d.parts["text"] = d.parts["text"], nil
	}
	d.inferGroup()
}

func isColor(value string) bool {
	_, err := color.Parse(value)
	return err == nil
}

// take gives a part that has no column the first that suits it.
func (d *Deck) take(part string, suits func(*column) bool) bool {
	i := slices.IndexFunc(d.fields, suits)
	if i < 0 || d.parts[part] != nil {
		return false
	}
	d.parts[part] = d.fields[i]
	d.fields = slices.Delete(d.fields, i, i+1)
	return true
}

// inferName looks for short words that differ from row to row, and then asks for less.
func (d *Deck) inferName() {
	short := func(c *column) bool { return c.mostly(hasWords) && c.meanLength() <= longestName }
	varied := func(c *column) bool { return short(c) && 2*len(c.distinct()) > d.rows }
	d.take("name", func(c *column) bool {
		return varied(c) && !c.mostly(func(value string) bool { return strings.ContainsAny(value, "0123456789") })
	})
	d.take("name", varied)
	d.take("name", short)
	d.take("name", func(c *column) bool { return c.meanLength() <= longestName })
}

// inferText takes the column with the most prose.
func (d *Deck) inferText() {
	prose := slices.DeleteFunc(slices.Clone(d.fields), func(c *column) bool { return !c.mostly(hasWords) || c.meanLength() < shortestProse })
	if len(prose) > 0 {
		most := slices.MaxFunc(prose, func(a, b *column) int { return cmp.Compare(a.letters(), b.letters()) })
		d.take("text", func(c *column) bool { return c == most })
	}
}

// inferGroup takes the type, or else a column of a few words that repeat.
func (d *Deck) inferGroup() {
	if d.parts["color"] != nil {
		return
	}
	if d.group = d.parts["type"]; d.group != nil {
		return
	}
	for _, c := range d.fields {
		kinds := len(c.distinct())
		few := kinds > 1 && kinds <= min(mostGroups, d.rows/2)
		if few && len(c.values) == d.rows && c.meanLength() < shortestProse && c.mostly(hasWords) {
			d.group = c
			return
		}
	}
}
