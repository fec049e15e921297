package impose

import (
	"math"
	"slices"

	"github.com/pnp/pnp/layout/scene"
)

const (
	// blockGap parts pieces of different sizes, and holds their bleeds and crop marks.
	blockGap = 9 * scene.Millimetre
	// edgeBleed is the most bleed that is printed round the outside of a block.
	edgeBleed = 1.5 * scene.Millimetre
)

// grid is how items of one size fill a space.
type grid struct {
	across, down int
	turned       bool
}

func (g grid) holds() int { return g.across * g.down }

// bestGrid turns the item only if more then fit.
func bestGrid(item Item, space scene.Size) grid {
	fit := func(size, room scene.Length) int {
		return max(0, int(math.Floor(float64((room+item.Gap+tolerance)/(size+item.Gap)))))
	}
	upright := grid{fit(item.Size.W, space.W), fit(item.Size.H, space.H), false}
	turned := grid{fit(item.Size.H, space.W), fit(item.Size.W, space.H), true}
	if turned.holds() > upright.holds() {
		return turned
	}
	return upright
}

// Holds returns how many of an item fit a page, square on.
func (s Sheet) Holds(item Item) int { return bestGrid(item, s.Printable().Size()).holds() }

// packer fills pages with blocks, each a grid of items of one size.
type packer struct {
	Sheet
	pages []Page
	// free is the unused rectangles of each page that still has any.
	free []space
}

type space struct {
	scene.Rect
	page int
}

// Pack places items in order. Smaller ones go into the room that earlier pages
// have left. An item that no page Holds is left out.
func (s Sheet) Pack(items []Item) []Page {
	p := &packer{Sheet: s}
	for first := 0; first < len(items); {
		count := 1
		for first+count < len(items) && items[first+count] == items[first] {
			count++
		}
		if s.Holds(items[first]) > 0 {
			p.addRun(items[first], first, count)
		}
		first += count
	}
	for i := range p.pages {
		p.finish(&p.pages[i])
	}
	return p.pages
}

// addRun keeps a run together if any space holds all of it, and otherwise uses up the latest spaces first.
func (p *packer) addRun(item Item, first, count int) {
	for count > 0 {
		best, most := -1, 0
		for i, room := range slices.Backward(p.free) {
			if n := min(count, bestGrid(item, room.Size()).holds()); n > most && (most == 0 || n == count) {
				best, most = i, n
			}
		}
		room := space{p.Printable(), len(p.pages)}
		if best < 0 {
			p.pages = append(p.pages, Page{})
		} else {
			room = p.free[best]
			p.free = slices.Delete(p.free, best, best+1)
		}
		g := bestGrid(item, room.Size())
		n := min(count, g.holds())
		p.free = append(p.free, p.addBlock(item, g, room, first, n)...)
		first, count = first+n, count-n
	}
}

// orient returns a piece's size on the page, and the matrix that puts it at the origin.
func orient(piece scene.Size, turned bool) (scene.Size, scene.Matrix) {
	if turned {
		return piece.Turned(), scene.Rotate(90, scene.Point{}).Then(scene.Translate(piece.H, 0))
	}
	return piece, scene.Identity()
}

// addBlock sets n items in the corner of a space, and returns what is left of it.
func (p *packer) addBlock(item Item, g grid, room space, first, n int) []space {
	size, turn := orient(item.Size, g.turned)
	var right, bottom scene.Length
	for i := range n {
		column, row := i%g.across, i/g.across
		cut := scene.Rect{X: room.X + scene.Length(column)*(size.W+item.Gap), Y: room.Y + scene.Length(row)*(size.H+item.Gap), W: size.W, H: size.H}
		reach := func(hasNeighbour bool) scene.Length {
			if hasNeighbour {
				return item.Gap / 2
			}
			return max(item.Gap/2, edgeBleed)
		}
		left, top := reach(column > 0), reach(row > 0)
		bleed := scene.Rect{
			X: cut.X - left, Y: cut.Y - top,
			W: cut.W + left + reach(column+1 < g.across && (i+1 < n || row > 0)), H: cut.H + top + reach(i+g.across < n),
		}
		slot := Slot{Item: first + i, Place: turn.Then(scene.Translate(cut.X, cut.Y)), Cut: cut, Room: bleed}
		slot.enclosed = item.Gap < markLength && column > 0 && row > 0 && column+1 < g.across && i+g.across < n
		p.pages[room.page].Slots = append(p.pages[room.page].Slots, slot)
		right, bottom = max(right, cut.Right()), cut.Bottom()
	}
	apart := blockGap + item.Gap
	var left []space
	for _, r := range []scene.Rect{
		{X: right + apart, Y: room.Y, W: room.Right() - right - apart, H: bottom - room.Y},
		{X: room.X, Y: bottom + apart, W: room.W, H: room.Bottom() - bottom - apart},
	} {
		if r.W > 0 && r.H > 0 {
			left = append(left, space{r, room.page})
		}
	}
	return left
}

// finish centres what is on a page, and trims the bleed to leave room for crop marks.
func (p *packer) finish(page *Page) {
	area, used := p.Printable(), page.Bounds()
	dx, dy := (area.W-used.W)/2, (area.H-used.H)/2
	limit := area
	keepX, keepY := min(dx, shortestMark), min(dy, shortestMark)
	limit.X, limit.Y, limit.W, limit.H = limit.X+keepX, limit.Y+keepY, limit.W-2*keepX, limit.H-2*keepY
	move := scene.Translate(dx, dy)
	for i, slot := range page.Slots {
		slot.Place, slot.Cut, slot.Room = slot.Place.Then(move), mapped(slot.Cut, move), mapped(slot.Room, move)
		x, y := max(slot.Room.X, limit.X), max(slot.Room.Y, limit.Y)
		slot.Room = scene.Rect{X: x, Y: y, W: min(slot.Room.Right(), limit.Right()) - x, H: min(slot.Room.Bottom(), limit.Bottom()) - y}
		page.Slots[i] = slot
	}
}

// Bounds is the box round all the page's pieces.
func (p Page) Bounds() scene.Rect {
	var all scene.Path
	for _, slot := range p.Slots {
		all = append(all, slot.Cut.Path()...)
	}
	return all.Bounds()
}
