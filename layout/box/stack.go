package box

import "github.com/pnp/pnp/layout/scene"

// Stack sets its children on top of one another, the last uppermost.
type Stack struct {
	Children      []*Box
	Align, VAlign Align
}

type stack struct {
	Stack
	*node
}

func (s Stack) arrange(n *node, e *engine) arrangement {
	for _, child := range s.Children {
		n.children = append(n.children, e.node(child, n.style))
	}
	alignText(n.children, s.Align)
	return &stack{s, n}
}

func (k *stack) widths() (least, most scene.Length) { return widest(k.children) }

func (k *stack) height(width scene.Length, s squeeze) scene.Length {
	var tallest scene.Length
	for _, child := range k.children {
		if _, scales := child.content.(*picture); !scales || k.Grow == 0 {
			tallest = max(tallest, child.height(child.widthIn(width, k.Align), s))
		}
	}
	return tallest
}

func (k *stack) draw(r scene.Rect, s squeeze) []scene.Item {
	var items []scene.Item
	for _, child := range k.children {
		items = append(items, child.drawIn(r, k.Align, k.VAlign, s)...)
	}
	return items
}
