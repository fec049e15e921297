package home

import (
	"slices"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/impose"
	"github.com/pnp/pnp/layout/scene"
)

const (
	// shapedGap leaves room for scissors, and for bleed, between pieces that cannot share a cut.
	shapedGap   = 3 * scene.Millimetre
	shapedBleed = 1.2 * scene.Millimetre
	// A piece within sameSize of the paper's size is a sheet of it.
	sameSize = 1 * scene.Millimetre
)

var (
	markGrey = scene.Color{R: 90, G: 90, B: 90, A: 255}
	cutLine  = &scene.Stroke{Color: color.Black, Width: 0.35}
	cutHalo  = &scene.Stroke{Color: color.White, Width: 1, Join: scene.RoundJoin}
	foldLine = &scene.Stroke{Color: scene.Color{R: 128, G: 128, B: 128, A: 255}, Width: 0.35, Dash: []scene.Length{2, 2}}
)

// leaf is what is cut from the paper as one. Its back is drawn as it is seen once the leaf is turned like a page.
type leaf struct {
	component  string
	size       scene.Size
	face, back []scene.Item
	gap        scene.Length
	// outlined leaves show where to cut, and get no crop marks.
	outlined bool
	// alone leaves have a page each, and may reach into the margin.
	alone bool
	// borderless says that art fills the paper, and leaves no margin for a label.
	borderless bool
	// note is added to the page's label.
	note string
}

// method is how a component is brought onto the paper.
type method uint8

const (
	packed method = iota
	fullSheet
	slanted
	tiled
)

func fitsWithin(size, room scene.Size) bool {
	fits := func(s scene.Size) bool { return s.W <= room.W+sameSize && s.H <= room.H+sameSize }
	return fits(size) || fits(size.Turned())
}

func (p *press) method(c *kit.Component) method {
	size, sheet := c.Paper.Size, p.sheet()
	// Where a sheet or a page reaches into the margin, nothing is lost but ground.
	isSheet := geom.IsOfficePaper(size) || c.IsBook()
	switch holds := sheet.Holds(impose.Item{Size: size}); {
	case holds > 1 || holds == 1 && !isSheet:
		return packed
	case fitsWithin(size, p.Paper.Size) && (isSheet || fitsWithin(p.Paper.Size, size)):
		return fullSheet
	}
	if _, fits := sheet.Slant(size); fits {
		return slanted
	}
	return tiled
}

// leaves returns every copy of a component's pieces.
func (p *press) leaves(c *kit.Component) []leaf {
	if c.IsBook() {
		return p.bookLeaves(c)
	}
	var all []leaf
	shaped := slices.ContainsFunc(c.Paper.Pieces, func(piece *kit.Piece) bool { return piece.Outline != nil })
	for _, piece := range p.pieces(c) {
		l := leaf{component: c.ID, size: c.Paper.Size, gap: p.Gap, outlined: piece.Outline != nil, face: p.side(piece, piece.Face)}
		if shaped {
			l.gap = max(l.gap, shapedGap)
		}
		if piece.Back != nil {
			l.back = p.side(piece, piece.Back)
		}
		all = append(all, slices.Repeat(p.fitted(l, p.method(c), piece.Name), p.selection.Copies(c, piece))...)
	}
	return all
}

// side draws a shaped piece with a rim of bleed, and with its outline on the face.
func (p *press) side(piece *kit.Piece, side *kit.Side) []scene.Item {
	items := []scene.Item{&scene.Use{Scene: p.ink.Apply(side.Scene)}}
	if piece.Outline == nil {
		return items
	}
	trim, outline := side.Scene.Trim(), piece.OutlineOf(side)
	items = []scene.Item{&scene.Group{Clip: outline.Transform(scene.Stretch(trim, trim.Outset(shapedBleed))), Items: items}}
	if side == piece.Face {
		items = append(items, traced(outline)...)
	}
	return items
}

// traced is a cutting line that shows on dark and light alike.
func traced(outline scene.Path) []scene.Item {
	return []scene.Item{&scene.Shape{Path: outline, Stroke: cutHalo}, &scene.Shape{Path: outline, Stroke: cutLine}}
}

// fitted turns a piece into the leaves that the paper and the duplex setting call for.
func (p *press) fitted(l leaf, m method, name string) []leaf {
	if l.back != nil && !p.twoSided() {
		if pair, ok := p.folded(l); ok && p.Duplex == Fold {
			return []leaf{pair}
		}
		back := l
		back.face, back.back, l.back = l.back, nil, nil
		// The back of a full sheet is its second page, which even a printer with no duplex must not lose.
		if p.Duplex == Fold || m == fullSheet && geom.IsOfficePaper(l.size) {
			return append(p.fitted(l, m, name), p.fitted(back, m, name+", back")...)
		}
	}
	switch m {
	case fullSheet:
		l.alone, l.borderless = true, fitsWithin(p.Paper.Size, l.size) && !geom.IsOfficePaper(l.size)
	case slanted:
		l = p.slant(l)
	case tiled:
		return p.tiles(l, name)
	}
	return []leaf{l}
}

// folded joins a back to its face, along whichever edge puts more on a page. A tie goes to the
// edge that leaves one fold down the middle of the sheet.
func (p *press) folded(l leaf) (leaf, bool) {
	w, h := l.size.W, l.size.H
	half := func(items []scene.Item, m scene.Matrix, clip scene.Rect) scene.Item {
		return &scene.Group{Clip: clip.Path(), Items: []scene.Item{scene.Transformed(m, items...)}}
	}
	const far = scene.Inch
	beside, below := l, l
	beside.size, beside.back, beside.face = scene.Size{W: 2 * w, H: h}, nil, []scene.Item{
		half(l.face, scene.Identity(), scene.Rect{X: -far, Y: -far, W: w + far, H: h + 2*far}),
		half(l.back, scene.Translate(w, 0), scene.Rect{X: w, Y: -far, W: w + far, H: h + 2*far}),
		&scene.Shape{Path: scene.Polyline(scene.Point{X: w, Y: -far}, scene.Point{X: w, Y: h + far}), Stroke: foldLine},
	}
	below.size, below.back, below.face = scene.Size{W: w, H: 2 * h}, nil, []scene.Item{
		half(l.face, scene.Identity(), scene.Rect{X: -far, Y: -far, W: w + 2*far, H: h + far}),
		half(l.back, scene.Rotate(180, scene.Point{X: w / 2, Y: h}), scene.Rect{X: -far, Y: h, W: w + 2*far, H: h + far}),
		&scene.Shape{Path: scene.Polyline(scene.Point{X: -far, Y: h}, scene.Point{X: w + far, Y: h}), Stroke: foldLine},
	}
	holds := func(l leaf) int { return p.sheet().Holds(impose.Item{Size: l.size, Gap: l.gap}) }
	best := below
	if holds(beside) > holds(below) || holds(beside) == holds(below) && w > h {
		best = beside
	}
	best.note = "fold on the dashes, glue, then cut"
	return best, holds(best) > 0
}

// slant lays a long piece across the page, which saves joining it from two.
func (p *press) slant(l leaf) leaf {
	degrees, _ := p.sheet().Slant(l.size)
	trim := scene.Rect{W: l.size.W, H: l.size.H}
	turn := func(items []scene.Item, degrees float64) ([]scene.Item, scene.Rect) {
		m := scene.Rotate(degrees, scene.Point{})
		bounds := trim.Path().Transform(m).Bounds()
		m = m.Then(scene.Translate(-bounds.X, -bounds.Y))
		return []scene.Item{&scene.Group{Transform: &m, Clip: trim.Outset(shapedBleed).Path(), Items: items}}, bounds
	}
	if !l.outlined {
		l.face = append(slices.Clip(l.face), traced(trim.Path())...)
	}
	if l.back != nil {
		l.back, _ = turn(l.back, -degrees)
	}
	var bounds scene.Rect
	l.face, bounds = turn(l.face, degrees)
	l.size, l.outlined = bounds.Size(), true
	return l
}
