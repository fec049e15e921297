package png

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/pnp/pnp/layout/scene"
)

// cache remembers masks until it is full, and then starts afresh.
type cache[Key comparable] struct {
	masks map[Key]boxed
	bytes int
}

func (c *cache[Key]) put(key Key, keyBytes int, m boxed) {
	const capacity, runBytes, entryBytes = 8 << 20, 16, 128
	size := entryBytes + keyBytes + runBytes*len(m.mask)
	if size > capacity {
		return
	}
	if c.masks == nil || c.bytes+size > capacity {
		c.masks, c.bytes = map[Key]boxed{}, 0
	}
	c.masks[key] = m
	c.bytes += size
}

func (p *Painter) fillMask(path scene.Path, m scene.Matrix, evenOdd bool, use func(mask)) {
	rule := byte('n')
	if evenOdd {
		rule = 'e'
	}
	p.pathKey = append(p.pathKey[:0], rule)
	p.pathMask(path, m, evenOdd, use, func() [][]scene.Point { return path.Transform(m).Flatten(tolerance) })
}

func (p *Painter) strokeMask(path scene.Path, m scene.Matrix, s *scene.Stroke, use func(mask)) {
	p.pathKey = append(p.pathKey[:0], 's', byte(s.Cap), byte(s.Join))
	p.pathKey = appendExact(p.pathKey, s.Width, s.DashOffset, scene.Length(s.MiterLimit), scene.Length(len(s.Dash)))
	p.pathKey = appendExact(p.pathKey, s.Dash...)
	p.pathMask(path, m, false, use, func() [][]scene.Point { return outlineStroke(path, s, m) })
}

// pathMask completes p.pathKey and lends use that mask, in parts. The key spells out all that the
// mask depends on, since every card of a deck builds its own copy of the same frame.
func (p *Painter) pathMask(path scene.Path, m scene.Matrix, evenOdd bool, use func(mask), polygons func() [][]scene.Point) {
	size := p.canvas.bounds.Size()
	key := appendExact(p.pathKey, float64(size.X), float64(size.Y), m.A, m.B, m.C, m.D, float64(m.E), float64(m.F))
	for _, s := range path {
		key = appendExact(append(key, byte(s.Op)), s.To.X, s.To.Y)
		if s.Op == scene.Cubic {
			key = appendExact(key, s.C1.X, s.C1.Y, s.C2.X, s.C2.Y)
		}
	}
	p.pathKey = key
	found, wasMet := p.paths.masks[string(key)]
	if found.mask != nil {
		use(found.mask)
		return
	}
	p.rasteriser.rasterise(polygons(), evenOdd, size, func(part mask, only bool) {
		use(part)
		if only && wasMet { // most paths of a book or a board never come again
			found.mask = slices.Clone(part)
		}
	})
	p.paths.put(string(key), len(key), found)
}

func appendExact[Number ~float64](key []byte, numbers ...Number) []byte {
	for _, n := range numbers {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(float64(n)))
	}
	return key
}
