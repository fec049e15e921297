package box

import "github.com/pnp/pnp/layout/scene"

// Row sets its children side by side.
type Row struct {
	Children      []*Box
	Gap           scene.Length
	Align, VAlign Align
}

type row struct {
	Row
	*node
}

func (r Row) arrange(n *node, _ *engine) arrangement {
	n.adopt(r.Children)
	return &row{r, n}
}

func (r *row) widths() (least, most scene.Length) {
	least = gaps(r.Gap, len(r.children))
	most = least
	for _, child := range r.children {
		l, m := child.widths()
		least, most = least+l, most+m
	}
	return least, most
}

func (r *row) split(width scene.Length) []scene.Length {
	claims := make([]claim, len(r.children))
	for i, child := range r.children {
		claims[i].least, claims[i].most = child.widths()
		claims[i].unbroken = child.unbrokenWidth()
		if fixed, _ := child.fixed(); fixed == nil {
			claims[i].weight = child.Grow
		}
	}
	return shareWidth(width-gaps(r.Gap, len(claims)), claims)
}

// drops returns how far down each child must move to stand on the common baseline.
func (r *row) drops(widths []scene.Length, s squeeze) []scene.Length {
	drops := make([]scene.Length, len(widths))
	if r.VAlign != Baseline {
		return drops
	}
	var lowest scene.Length
	for i, child := range r.children {
		y, hasText := child.baseline(widths[i], s)
		if !hasText {
			y = child.height(widths[i], s)
		}
		drops[i], lowest = y, max(lowest, y)
	}
	for i := range drops {
		drops[i] = lowest - drops[i]
	}
	return drops
}

func (r *row) height(width scene.Length, s squeeze) scene.Length {
	widths := r.split(width)
	var tallest scene.Length
	for i, drop := range r.drops(widths, s) {
		tallest = max(tallest, drop+r.children[i].height(widths[i], s))
	}
	return tallest
}

func (r *row) draw(area scene.Rect, s squeeze) []scene.Item {
	widths := r.split(area.W)
	spare := area.W - gaps(r.Gap, len(widths)) - sum(widths)
	r.checkContent(-spare, "wide")
	x, step := spacing(r.Align, spare, r.Gap, len(widths))
	var items []scene.Item
	for i, drop := range r.drops(widths, s) {
		room := scene.Rect{X: area.X + x, Y: area.Y + drop, W: widths[i], H: area.H - drop}
		items = append(items, r.children[i].drawIn(room, Stretch, r.VAlign, s)...)
		x += widths[i] + step
	}
	return items
}
