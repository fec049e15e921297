package order

import (
	"fmt"

	"github.com/pnp/pnp/internal/read/catalog"
	"github.com/pnp/pnp/layout/impose"
	"github.com/pnp/pnp/layout/scene"
)

// A board whose thickness the catalogue lacks is taken to be as thick as the thickest that it has.
const usualThickness = 0.065 * scene.Inch

// Box is the box that holds an order.
type Box struct {
	Product string `json:"product"`
	// Inside is in inches.
	Inside [3]float64     `json:"inside"`
	Cost   *catalog.Cents `json:"cost"`
}

// pile is a part as it lies in a box.
type pile struct {
	footprint scene.Size
	thickness scene.Length
	count     int
}

func (p *Part) pile() pile {
	product := p.line.Component.Product
	each := pile{product.Size, product.Thickness, p.Quantity}
	if each.thickness == 0 {
		each.thickness = usualThickness
	}
	across, down, leaves := max(product.PanelsAcross, 1), max(product.PanelsDown, 1), 1
	switch product.Kind {
	case catalog.Document: // folded in three
		down, leaves = 3, p.Pages/2
	case catalog.Booklet:
		leaves = p.Pages / 2
	case catalog.Pad:
		leaves = p.Pages
	}
	each.footprint = scene.Size{W: each.footprint.W / scene.Length(across), H: each.footprint.H / scene.Length(down)}
	each.thickness *= scene.Length(across * down * leaves)
	return each
}

// holds lays each part out as a layer of its own, in as many stacks as the floor takes.
func holds(box *catalog.Product, parts []*Part) bool {
	var height scene.Length
	for _, part := range parts {
		p := part.pile()
		stacks := impose.Sheet{Paper: box.Inside}.Holds(impose.Item{Size: p.footprint})
		if stacks == 0 {
			return false
		}
		height += p.thickness * scene.Length((p.count+stacks-1)/stacks)
	}
	return height <= box.Depth
}

// smallestBox considers only the boxes whose inside size is known.
func smallestBox(parts []*Part) *Box {
	volume := func(p *catalog.Product) scene.Length { return p.Inside.W * p.Inside.H * p.Depth }
	var best *catalog.Product
	for _, p := range catalog.All() {
		if volume(p) > 0 && (best == nil || volume(p) < volume(best)) && holds(p, parts) {
			best = p
		}
	}
	if best == nil || len(parts) == 0 {
		return nil
	}
	inches := func(l scene.Length) float64 { return float64(int(l/scene.Inch*100+0.5)) / 100 }
	box := &Box{Product: best.ID, Inside: [3]float64{inches(best.Inside.W), inches(best.Inside.H), inches(best.Depth)}}
	if best.Price > 0 {
		box.Cost = &best.Price
	}
	return box
}

// BoxText names the box, or says that there is none.
func (o *Order) BoxText() string {
	b := o.Box
	if b == nil {
		return "No box whose inside size is known holds it all."
	}
	cost := "price unknown"
	if b.Cost != nil {
		cost = b.Cost.String()
	}
	return fmt.Sprintf("Of the boxes whose inside size is known, the smallest that holds it all is %s: %g × %g × %g in inside, %s. It is optional, and pnp makes no art for it.",
		b.Product, b.Inside[0], b.Inside[1], b.Inside[2], cost)
}
