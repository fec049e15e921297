package vector

import "github.com/pnp/pnp/layout/scene"

// Icon is a parsed SVG drawing. It never changes, so goroutines may share it.
type Icon struct {
	view scene.Rect
	root *node
}

// node is an element of an icon: a shape if it has a path, and otherwise a group.
type node struct {
	path      scene.Path
	style     style
	transform *scene.Matrix
	children  []*node
}

// Aspect is the icon's width divided by its height.
func (i *Icon) Aspect() float64 { return float64(i.view.W / i.view.H) }

// Size is the size that the drawing gives itself.
func (i *Icon) Size() scene.Size { return i.view.Size() }

// Draw fits the icon in the middle of r. Ink colours currentColor and unspecified fills.
func (i *Icon) Draw(r scene.Rect, ink scene.Color) scene.Item {
	scale := float64(min(r.W/i.view.W, r.H/i.view.H))
	from, to := i.view.Center(), r.Center()
	fit := scene.Translate(-from.X, -from.Y).Then(scene.Scale(scale, scale)).Then(scene.Translate(to.X, to.Y))
	return scene.Transformed(fit, i.root.draw(ink)...)
}

func (n *node) draw(ink scene.Color) []scene.Item {
	var items []scene.Item
	if len(n.path) > 0 {
		if shape := n.style.shape(n.path, ink); shape.Fill != nil || shape.Stroke != nil {
			items = append(items, shape)
		}
	}
	for _, child := range n.children {
		items = append(items, child.draw(ink)...)
	}
	if len(items) == 0 || n.transform == nil && n.style.opacity == 1 {
		return items
	}
	return []scene.Item{&scene.Group{Transform: n.transform, Transparency: 1 - n.style.opacity, Items: items}}
}
