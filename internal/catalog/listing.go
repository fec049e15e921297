package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/measure"
	"github.com/pnp/pnp/layout/scene"
)

const nearestListed = 6

// Search finds products by words of their names or categories, or by a size. The note says if none has that size.
func Search(query string) (products []*Product, note string) {
	if p, err := Find(query); err == nil && p.IsFamily() {
		return p.slugSizes(), p.ID + " chooses the smallest of these that holds the pieces.\n"
	}
	size, err := measure.ParseSize(query)
	if err != nil {
		size, err = measure.ParseSize(query + "in")
	}
	if err != nil || !strings.ContainsFunc(query, func(r rune) bool { return r > '9' }) {
		return slices.DeleteFunc(slices.Clone(All()), func(p *Product) bool {
			about := strings.ToLower(p.ID + " " + p.Name + " " + p.Category)
			return slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool { return !strings.Contains(about, word) })
		}), ""
	}
	differs := func(p *Product) bool {
		const same = scene.Millimetre / 2
		long, short := max(p.Size.W, p.Size.H)-max(size.W, size.H), min(p.Size.W, p.Size.H)-min(size.W, size.H)
		return max(long, -long, short, -short) > same || p.Unusable() != "" || p.Kind == Cut
	}
	if exact := slices.DeleteFunc(slices.Clone(All()), differs); len(exact) > 0 {
		return exact, ""
	}
	note = fmt.Sprintf("No product is %s. These are the nearest", measure.Describe(size))
	if slug := families()[0].SmallestSlug(size, 1); slug.Holds(size) > 0 {
		note += "; CustomPunchout or CustomCardstock would cut that very size"
	}
	return Nearest(size, nearestListed), note + ".\n"
}

// Listing is a product as pnp products reports it. Lengths are in inches, and nil is unknown.
type Listing struct {
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	Category string     `json:"category"`
	Size     [2]float64 `json:"size"`
	Pixels   [2]int     `json:"pixels"`
	Safe     *float64   `json:"safe"`
	PerSheet *int       `json:"per_sheet"`
	Price    *Cents     `json:"price"`
	PriceFor Pricing    `json:"price_for,omitempty"`
	Date     string     `json:"price_date,omitempty"`
	Unusable string     `json:"unusable,omitempty"`
}

// Listing describes the product.
func (p *Product) Listing() Listing {
	inches := func(l scene.Length) float64 { return float64(int(l/scene.Inch*1e4+0.5)) / 1e4 }
	l := Listing{
		ID: p.ID, Name: p.Name, Category: p.Category, Size: [2]float64{inches(p.Size.W), inches(p.Size.H)},
		Pixels: [2]int{p.PixelWidth, p.PixelHeight}, Unusable: p.Unusable(),
	}
	if l.Unusable == "" {
		l.Safe = new(inches(p.Safe))
	}
	if p.PerSheet > 0 {
		l.PerSheet = &p.PerSheet
	}
	if p.Price > 0 {
		l.Price, l.PriceFor, l.Date = &p.Price, p.PriceFor, PricesDate
	}
	return l
}

// SafeText says how far inside the cut text must stay.
func (p *Product) SafeText() string {
	if p.Unusable() != "" {
		return "–"
	}
	return fmt.Sprintf("%g in inside", p.Safe/scene.Inch)
}

// PriceText says what one costs.
func (p *Product) PriceText() string {
	switch {
	case p.Price == 0:
		return "unknown"
	case p.PriceFor == PerSheet:
		return p.Price.String() + " a sheet"
	case p.PriceFor == Example:
		return "about " + p.Price.String() + ", by pages"
	}
	return p.Price.String() + " each"
}
