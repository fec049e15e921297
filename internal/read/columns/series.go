package columns

import (
	"cmp"
	"slices"
)

func (c *column) stem() string {
	stem, _ := c.numbered()
	return stem
}

func (c *column) number() int {
	_, number := c.numbered()
	return number
}

func (c *column) isNumbered() bool { return c.stem() != c.key() }

func (c *column) isLine() bool { return c.isNumbered() && lineWords.has(c.stem()) }

func markSeries(columns []*column) {
	members := map[string]int{}
	for _, c := range columns {
		if c.isNumbered() && !c.isBlank() {
			members[c.stem()]++
		}
	}
	for _, c := range columns {
		c.inSeries = c.isNumbered() && members[c.stem()] > 1
	}
}

// joinText adds the numbered text columns to the text. Each series stands where it starts, in the order of its numbers.
// Its blank columns come too, as the designer may yet fill them.
func (d *Deck) joinText() {
	if d.chosen[Text] {
		return
	}
	stems := map[string]bool{}
	for _, c := range d.free {
		if c.isNumberedText() && c.mostly(hasWords) {
			stems[c.stem()] = true
		}
	}
	joins := func(c *column) bool { return stems[c.stem()] }
	text := slices.Clone(d.parts[Text])
	for _, pool := range []*[]*column{&d.free, &d.blank} {
		text = append(text, filter(*pool, joins)...)
		*pool = slices.DeleteFunc(*pool, joins)
	}
	starts := map[string]int{}
	for i, c := range slices.Backward(d.all) {
		starts[c.stem()] = i
	}
	slices.SortStableFunc(text, func(a, b *column) int {
		return cmp.Or(cmp.Compare(starts[a.stem()], starts[b.stem()]), cmp.Compare(a.number(), b.number()))
	})
	d.parts[Text] = text
}

// paragraphs groups the lines that run on, and leaves every other column alone.
func paragraphs(columns []*column) [][]*column {
	var groups [][]*column
	for i, c := range columns {
		if i > 0 && c.isLine() && columns[i-1].stem() == c.stem() {
			groups[len(groups)-1] = append(groups[len(groups)-1], c)
		} else {
			groups = append(groups, []*column{c})
		}
	}
	return groups
}

func filter(columns []*column, keep func(*column) bool) []*column {
	return slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return !keep(c) })
}
