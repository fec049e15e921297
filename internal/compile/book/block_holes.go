package book

import (
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/compile/template"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
)

// blockHoles returns nil if the holes are text after all.
func (p *pass) blockHoles(holes []*hole) []element {
	var blocks []element
	for _, h := range holes {
		v := p.fill(h)
		if _, err := interp.Show(v); v != nil && err == nil {
			return nil
		}
		blocks = append(append(blocks, element{}), p.blocksOf(v, h.Pos)...)
	}
	return blocks
}

func (p *pass) blocksOf(v starlark.Value, pos diag.Pos) []element {
	interp.Site(p.thread, pos)
	switch v := v.(type) {
	case nil, starlark.NoneType:
		return nil
	case *directive:
		blocks := []element{{start: v.start, wide: v.wide}}
		if v.caption != nil {
			return append(blocks, p.figure(v.content, p.box(p.callBuiltin("text", starlark.Tuple{v.caption}, nil)), v.id, pos))
		}
		for _, e := range p.blocksOf(v.content, pos) {
			e.wide, blocks = true, append(blocks, element{wide: true}, e)
		}
		return blocks
	case *starlark.List:
		var blocks []element
		for item := range v.Elements() {
			if _, nested := item.(*starlark.List); nested {
				item = p.callBuiltin("column", starlark.Tuple{item}, nil)
			}
			blocks = append(blocks, p.blocksOf(item, pos)...)
		}
		return blocks
	}
	if _, err := template.Box(v); err == nil {
		return []element{p.spaced(v, pos)}
	}
	return []element{{box: p.box(p.callBuiltin("text", starlark.Tuple{v}, nil)), pos: pos, below: p.theme.gap}}
}
