package box

import "github.com/pnp/pnp/layout/scene"

// Drawing is ready-made items, measured from the top left of the parent's content. It takes no room.
type Drawing struct{ Items []scene.Item }

// Overlay places boxes by coordinates, measured from the top left of the parent's content. It takes no room.
type Overlay struct {
	Children  []*Box
	Transform scene.Matrix
	// AnchorX and AnchorY choose the point of each child that lies on the origin.
	AnchorX, AnchorY Align
	// Clip, unless empty, is in the children's coordinates.
	Clip scene.Path
}

type drawing struct {
	empty
	Drawing
}

func (d Drawing) arrange(*node, *engine) arrangement { return drawing{Drawing: d} }

func (d drawing) draw(r scene.Rect, _ squeeze) []scene.Item {
	if r.X == 0 && r.Y == 0 {
		return d.Items[:len(d.Items):len(d.Items)]
	}
	return []scene.Item{scene.Transformed(scene.Translate(r.X, r.Y), d.Items...)}
}

type overlay struct {
	empty
	Overlay
	engine *engine
	placed []*node
}

func (o Overlay) arrange(n *node, e *engine) arrangement {
	placed := make([]*node, len(o.Children))
	for i, child := range o.Children {
		placed[i] = e.node(child, n.style)
	}
	alignText(placed, o.AnchorX)
	return overlay{Overlay: o, engine: e, placed: placed}
}

func (o overlay) draw(r scene.Rect, _ squeeze) []scene.Item {
	o.engine.transformed++
	defer func() { o.engine.transformed-- }()
	var items []scene.Item
	for _, child := range o.placed {
		_, w := child.widths()
		h := child.height(w, 0)
		items = append(items, child.draw(scene.Rect{X: -o.AnchorX.offset(w), Y: -o.AnchorY.offset(h), W: w, H: h}, 0)...)
	}
	m := o.Transform.Then(scene.Translate(r.X, r.Y))
	if m == scene.Identity() && o.Clip == nil {
		return items
	}
	return []scene.Item{&scene.Group{Transform: &m, Clip: o.Clip, Items: items}}
}
