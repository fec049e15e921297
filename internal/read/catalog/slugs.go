package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnp/pnp/layout/impose"
	"github.com/pnp/pnp/layout/scene"
)

const (
	// CutSpacing is the least distance between two cut lines, and from one to the slug's edge.
	CutSpacing = scene.Inch / 8
	// SlugGap is twice that, so that each piece has a full bleed of its own.
	SlugGap = 2 * CutSpacing
)

var materials = []string{"Punchout", "Cardstock", "Sticker"}

// families are CustomPunchout and the like, which stand for whichever slug of the material suits.
func families() []*Product {
	var all []*Product
	for _, material := range materials {
		family := &Product{ID: "Custom" + material, Kind: Cut}
		*family = *family.slugSizes()[0]
		family.ID, family.Size = "Custom"+material, scene.Size{}
		all = append(all, family)
	}
	return all
}

func (p *Product) material() string {
	i := slices.IndexFunc(materials, func(material string) bool { return p.Kind == Cut && strings.HasSuffix(p.ID, material) })
	if i < 0 {
		return ""
	}
	return materials[i]
}

// slugSizes returns the custom-cut products of p's material, from the smallest.
func (p *Product) slugSizes() []*Product {
	slugs := slices.DeleteFunc(slices.Clone(All()), func(other *Product) bool { return other.Kind != Cut || other.material() != p.material() })
	slices.SortFunc(slugs, func(a, b *Product) int { return cmp.Compare(a.Size.W*a.Size.H, b.Size.W*b.Size.H) })
	return slugs
}

// IsFamily reports whether the product leaves the size of slug to be chosen.
func (p *Product) IsFamily() bool { return p.Kind == Cut && p.Size == scene.Size{} }

// Slug is a custom-cut product as a sheet to pack pieces on.
func (p *Product) Slug() impose.Sheet { return impose.Sheet{Paper: p.Size, Margin: CutSpacing} }

// Holds is how many pieces of a size one slug takes.
func (p *Product) Holds(piece scene.Size) int {
	return p.Slug().Holds(impose.Item{Size: piece, Gap: SlugGap})
}

// SmallestSlug returns the smallest slug of p's material that holds all the pieces, or else the largest.
func (p *Product) SmallestSlug(piece scene.Size, count int) *Product {
	slugs := p.slugSizes()
	if i := slices.IndexFunc(slugs, func(slug *Product) bool { return slug.Holds(piece) >= max(count, 1) }); i >= 0 {
		return slugs[i]
	}
	return slugs[len(slugs)-1]
}

// Nick is the width of the gaps that hold a piece in its slug. A sticker is held by its backing, and has none.
func (p *Product) Nick() scene.Length {
	return map[string]scene.Length{"Punchout": 0.01 * scene.Inch, "Cardstock": 0.02 * scene.Inch}[p.material()]
}
