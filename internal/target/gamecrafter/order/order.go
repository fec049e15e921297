// Package order works out what a game costs at The Game Crafter, what box it needs, and how to upload it.
package order

import (
	"fmt"
	"strings"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/read/catalog"
	"github.com/pnp/pnp/internal/target/gamecrafter"
)

// Order is the parts list of one copy of a game.
type Order struct {
	Game  string `json:"game"`
	Title string `json:"title"`
	// Set is the constants that were replaced, and FailedTests the rules tests that fail, each with its place.
	Set         kit.Set  `json:"set,omitempty"`
	FailedTests []string `json:"failed_tests,omitempty"`
	Parts       []*Part  `json:"parts"`
	// Box is nil if none is known to hold it all.
	Box *Box `json:"box"`
	// Total is the known prices and the handling, without the box. Unpriced counts the parts that it leaves out.
	Total      catalog.Cents `json:"total"`
	Unpriced   int           `json:"unpriced"`
	PricesDate string        `json:"prices_date"`
	// Drafts are "component/piece".
	Drafts []string `json:"drafts"`
	Notes  []string `json:"notes"`
	Steps  []string `json:"steps"`

	kit *kit.Kit
}

// Part is one line of the order. A nil number is unknown, or does not apply.
type Part struct {
	Name      string `json:"name"`
	Component string `json:"component"`
	Product   string `json:"product"`
	// Quantity counts a deck's or set's pieces, and otherwise copies of the product.
	Quantity    int            `json:"quantity"`
	Pages       int            `json:"pages,omitempty"`
	Sheets      *int           `json:"sheets"`
	UnusedSlots *int           `json:"unused_slots"`
	Cost        *catalog.Cents `json:"cost"`
	// Rough says that the cost is the shop's example, whose count of pages is not known.
	Rough bool     `json:"rough"`
	Files []string `json:"files"`

	line *gamecrafter.Line
}

// New works out a kit's order.
func New(k *kit.Kit) *Order {
	o := &Order{
		Game: k.ID, Title: k.Game.Title, Set: k.Set, Total: catalog.Handling, PricesDate: catalog.PricesDate,
		Parts: []*Part{}, Drafts: []string{}, Notes: []string{}, kit: k,
	}
	for _, line := range gamecrafter.Lines(k) {
		part := newPart(line)
		if o.Parts = append(o.Parts, part); part.Cost != nil {
			o.Total += *part.Cost
		} else {
			o.Unpriced++
		}
	}
	for _, c := range k.Components {
		o.Notes = append(o.Notes, notes(c)...)
		for _, p := range c.Order.Printed() {
			if p.Draft && c.Product != nil {
				o.Drafts = append(o.Drafts, c.ID+"/"+p.Name)
			}
		}
	}
	o.Box = smallestBox(o.Parts)
	o.Steps = o.steps()
	return o
}

func newPart(line *gamecrafter.Line) *Part {
	p := line.Component.Product
	part := &Part{Name: line.Name, Component: line.Component.ID, Product: p.ID, Quantity: line.Quantity, Pages: line.Pages, line: line}
	for _, f := range line.Files() {
		part.Files = append(part.Files, f.Path)
	}
	if p.Kind == catalog.Deck || p.Kind == catalog.Set {
		part.Quantity = line.Component.Count(nil)
	}
	switch {
	case p.Kind == catalog.Document:
		part.Sheets = new(line.Pages / 2)
	case p.PerSheet > 0:
		part.Sheets = new((part.Quantity + p.PerSheet - 1) / p.PerSheet)
		if p.Kind != catalog.Cut {
			part.UnusedSlots = new(*part.Sheets*p.PerSheet - part.Quantity)
		}
	}
	switch {
	case p.Price == 0 || p.Kind == catalog.Pad && line.Pages != catalog.PadSizes[0]:
	case p.PriceFor != catalog.PerSheet:
		part.Cost, part.Rough = new(p.Price*catalog.Cents(part.Quantity)), p.PriceFor == catalog.Example
	case part.Sheets != nil:
		part.Cost = new(p.Price * catalog.Cents(*part.Sheets))
	}
	return part
}

// notes says where what is ordered differs from what was designed.
func notes(c *kit.Component) []string {
	p, size := c.Product, geom.DescribeSize(c.True.Size)
	if p == nil {
		var near []string
		for _, p := range catalog.Nearest(c.True.Size, 3) {
			near = append(near, fmt.Sprintf("%s (%s)", p.ID, geom.DescribeSize(p.Size)))
		}
		return []string{fmt.Sprintf("%s has no product, and is not in the order. The nearest to %s are %s.", c.ID, size, strings.Join(near, ", "))}
	}
	var notes []string
	if ordered := geom.DescribeSize(c.Ordered.Size); ordered != size {
		notes = append(notes, fmt.Sprintf("%s is %s at its true size, and %s as a %s. It is laid out again to fit, not scaled.", c.ID, size, ordered, p.ID))
	}
	switch {
	case p.Kind == catalog.Cut:
		if least := p.SmallestSlug(c.True.Size, c.Count(nil)); least.Size.W*least.Size.H < p.Size.W*p.Size.H {
			notes = append(notes, fmt.Sprintf("%s would fit the smaller %s.", c.ID, least.ID))
		}
	case p.Shape == "die":
		notes = append(notes, fmt.Sprintf("%s is die-cut to an outline that pnp does not have: check its text against the overlay on the site.", c.ID))
	case p.Kind != catalog.Booklet && p.Kind != catalog.Document:
		for _, piece := range c.Order.Printed() {
			if piece.Shape != c.Shape() {
				return append(notes, fmt.Sprintf("%s has a shape of its own at home, but is cut as a %s in the order.", c.ID, p.Name))
			}
		}
	}
	return notes
}
