package columns

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/read/source"
)

// Lengths in characters, and a count of colours.
const (
	longestName   = 45
	longestCost   = 12
	longestKind   = 30
	longestID     = 24
	longestPrompt = 140
	shortestProse = 16
	mostGroups    = len(palette)
)

// assign gives parts to the columns that no flag has named: by heading where the cells bear it out, and then by the
// cells alone. What is left is printed with its heading.
func (d *Deck) assign(folder *source.Folder) {
	d.takeByHeading(folder)
	d.take(Quantity, func(c *column) bool { return c.countsCopies() && c.mostly(isCount) })
	d.take(Art, func(c *column) bool { return c.mostly(isPicture) })
	d.take(Color, func(c *column) bool {
		return c.mostly(func(value string) bool { return strings.HasPrefix(value, "#") && hasWords(value) && isColor(value) })
	})
	d.joinText()
	d.leaveOffBookkeeping()
	d.inferName()
	d.take(ID, (*column).isID)
	d.inferText()
	d.promoteText()
	d.inferGroup()
	printed := map[*column]bool{}
	for _, c := range slices.Concat(d.fields, d.free) {
		printed[c] = true
	}
	d.fields, d.free = filter(d.all, func(c *column) bool { return printed[c] }), nil
}

func (d *Deck) takeByHeading(folder *source.Folder) {
	icons := append(folder.List(source.Stock+"icons"), folder.List("icons")...)
	isIcon := func(name string) bool {
		isFile := isSVG(name) && folder.Exists(name)
		return isFile || slices.ContainsFunc(icons, func(file string) bool { return strings.EqualFold(path.Base(file), name+".svg") })
	}
	suits := map[Part]func(*column) bool{
		Name:     func(c *column) bool { return !c.mayCountCopies() }, // a nombre is a name in Spanish, and a number in French
		Cost:     func(c *column) bool { return c.meanLength() <= longestCost },
		Type:     func(c *column) bool { return c.meanLength() <= longestKind },
		Icon:     func(c *column) bool { return c.mostly(isIcon) },
		Color:    func(c *column) bool { return c.mostly(isColor) },
		ID:       func(*column) bool { return false }, // it waits, as it may be all the name that there is
		Quantity: func(c *column) bool { return sureQuantity.has(c.key()) || c.mostly(isCount) },
		Art: func(c *column) bool {
			return c.mostly(func(value string) bool { return isPicture(value) || strings.Contains(value, "://") })
		},
	}
	for _, u := range usual {
		for _, key := range u.headings {
			d.take(u.part, func(c *column) bool { return c.key() == key && (suits[u.part] == nil || suits[u.part](c)) })
		}
	}
}

// lacks reports whether a part has no column, and may be given one.
func (d *Deck) lacks(part Part) bool { return len(d.parts[part]) == 0 && !d.chosen[part] }

// first returns the column of a part, or nil. Only the text, or a name made of it, has several.
func (d *Deck) first(part Part) *column {
	if len(d.parts[part]) == 0 {
		return nil
	}
	return d.parts[part][0]
}

// take gives a part that lacks a column the first that suits it.
func (d *Deck) take(part Part, suits func(*column) bool) {
	if !d.lacks(part) {
		return
	}
	if i := slices.IndexFunc(d.free, suits); i >= 0 {
		d.parts[part] = []*column{d.free[i]}
		d.free = slices.Delete(d.free, i, i+1)
	}
}

// mayCountCopies reports whether a column, such as "num" or "Starter qty", could be the quantity.
func (c *column) mayCountCopies() bool {
	hints := numberWords.has(c.key()) || amountWords.has(c.key()) || c.mentions(headingsOf(Quantity)) || c.countsCopies()
	return hints && c.mostly(isCount)
}

func (c *column) isID() bool {
	if c.meanLength() > longestID {
		return false
	}
	if headingsOf(ID).has(c.key()) {
		return len(c.values) == 1 || !c.repeats()
	}
	if len(c.heading) == 0 && hasWords(c.name) { // it is headed "Card"
		return c.mostly(isCount) && !c.repeats()
	}
	return numberWords.has(c.key()) && c.isSerial()
}

// inferName looks for short words that differ from row to row, and then asks for less.
func (d *Deck) inferName() {
	brief := func(c *column) bool { return !c.inSeries && c.meanLength() <= longestName }
	short := func(c *column) bool { return brief(c) && c.mostly(hasWords) }
	varied := func(c *column) bool { return short(c) && 2*len(c.distinct()) > d.rows }
	d.take(Name, func(c *column) bool { return varied(c) && !c.mostly(hasDigits) })
	d.take(Name, varied)
	d.take(Name, short)
	d.take(Name, brief)
	if d.lacks(Text) && !slices.ContainsFunc(d.free, func(c *column) bool { return !c.inSeries }) {
		d.take(Name, func(*column) bool { return true }) // there is nothing but a series
	}
	d.naming = d.first(Name)
}

// inferText takes the column with by far the most prose. Columns that are about equal all keep their headings.
func (d *Deck) inferText() {
	if !d.lacks(Text) {
		return
	}
	prose := filter(d.free, func(c *column) bool { return !c.inSeries && c.mostly(hasWords) && c.meanLength() >= shortestProse })
	if len(prose) == 0 {
		return
	}
	slices.SortStableFunc(prose, func(a, b *column) int { return cmp.Compare(b.letters(), a.letters()) })
	most := prose[0]
	isMost := func(c *column) bool { return c == most }
	isRules := func(c *column) bool { return c.mentions(headingsOf(Text)) && !c.mentions(descriptionWords) }
	switch {
	case d.lacks(Name):
		d.take(Text, isMost)
	case most.mentions(descriptionWords) && slices.ContainsFunc(d.free, isRules):
		d.take(Flavor, isMost)
	case len(prose) == 1 || most.letters() >= 2*prose[1].letters():
		d.take(Text, isMost)
	}
}

// promoteText sets the text large, as the name, on cards that have no name or only a number: questions or prompts.
func (d *Deck) promoteText() {
	text, name := d.first(Text), d.first(Name)
	if text == nil || d.chosen[Name] || d.chosen[Text] {
		return
	}
	if name != nil {
		if !d.lacks(ID) || !name.isID() || !name.mostly(hasDigits) || text.meanLength() > longestPrompt {
			return
		}
		d.parts[ID] = d.parts[Name]
	}
	d.parts[Name], d.parts[Text] = d.parts[Text], nil
	d.naming = cmp.Or(name, text)
}

// inferGroup takes the type, or else a column of a few words that repeat.
func (d *Deck) inferGroup() {
	if !d.lacks(Color) {
		return
	}
	if d.first(Type) != nil {
		d.group = d.first(Type)
		return
	}
	for _, c := range slices.Concat(d.fields, d.free) {
		kinds := len(c.distinct())
		few := kinds > 1 && kinds <= min(mostGroups, d.rows/2)
		if few && len(c.values) == d.rows && c.meanLength() < shortestProse && c.mostly(hasWords) {
			d.group = c
			return
		}
	}
}
