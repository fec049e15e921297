package build

import (
	"github.com/pnp/pnp/internal/app/manifest"
	"github.com/pnp/pnp/internal/kit"
)

// copies says how many of each piece to impose: those chosen, less any that the earlier output has already.
func (o Options) copies(k *kit.Kit) func(*kit.Component, *kit.Piece) int {
	have := map[owner]int{}
	if o.earlier != nil {
		for _, c := range k.Components {
			for file, n := range alreadyPrinted(c, o.earlier.Component(c.ID)) {
				have[owner{c.ID, file}] = n
			}
		}
	}
	return func(c *kit.Component, p *kit.Piece) int {
		if !o.Only.has(c, p) {
			return 0
		}
		return max(0, p.Quantity-have[owner{c.ID, p.File}])
	}
}

// alreadyPrinted counts, by file name, the earlier copies that look as a piece does now.
// A book's page counts only if the other side of its leaf is unchanged too.
func alreadyPrinted(c *kit.Component, earlier *manifest.Component) map[string]int {
	if earlier == nil {
		return nil
	}
	stock, have := map[string]int{}, map[string]int{}
	for _, p := range earlier.Pieces {
		stock[p.Look] += p.Quantity
	}
	for _, p := range c.Home.Pieces {
		look := p.Look()
		have[p.File] = min(p.Quantity, stock[look])
		stock[look] -= have[p.File]
	}
	for i := 1; c.IsBook() && i < len(c.Home.Pieces); i += 2 {
		front, back := c.Home.Pieces[i-1].File, c.Home.Pieces[i].File
		both := min(have[front], have[back])
		have[front], have[back] = both, both
	}
	return have
}

func (o Options) reprints(k *kit.Kit) int {
	total, copies := 0, o.copies(k)
	for _, c := range k.Components {
		for _, p := range c.Paper.Pieces {
			total += copies(c, p)
		}
	}
	return total
}
