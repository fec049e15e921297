package book

import "github.com/pnp/pnp/layout/scene"

const (
	tolerance scene.Length = 0.01
	// mostStretch is how much each gap between blocks may grow, so that a full column reaches the foot of the page.
	mostStretch scene.Length = 4
)

type pourer struct {
	Frame
	pages []Page
	// y is where the page's content ends so far.
	y scene.Length
}

func (p *pourer) turnPage() { p.pages, p.y = append(p.pages, Page{}), 0 }

// pour sets a run, over as many pages as it takes. Next is what follows it on its last page.
func (p *pourer) pour(r run, next []strip) {
	columns := p.Columns
	if r.wide {
		columns = 1
	}
	if last := len(r.strips) - 1; last >= 0 && r.strips[last].Keep {
		r.strips[last].reserve = opening(next)
	}
	for strips := r.strips; len(strips) > 0; {
		top := p.y
		if top > 0 {
			top += strips[0].Before
		}
		room := p.Size.H - top
		counts, all := fill(strips, columns, room, top == 0)
		if all {
			counts = balance(strips, columns, room, counts)
		}
		for i, n := range counts {
			bottom := p.place(strips[:n], scene.Point{X: scene.Length(i) * (p.ColumnWidth() + p.Gap), Y: top}, !all)
			p.y, strips = max(p.y, bottom), strips[n:]
		}
		if len(strips) > 0 {
			p.turnPage()
		}
	}
}

// height is the height of strips set as one column.
func height(strips []strip) scene.Length {
	var total scene.Length
	for i, s := range strips {
		total += s.advance(i == 0)
	}
	return total
}

func (s strip) advance(atTop bool) scene.Length {
	if !atTop {
		return s.Before + s.Height
	}
	total := s.Height
	for _, header := range s.Repeat {
		total += header.Height
	}
	return total
}

// opening is the height of the first strips that must stay together.
func opening(strips []strip) scene.Length {
	for i, s := range strips {
		if !s.Keep || i == len(strips)-1 {
			return strips[0].Before + height(strips[:i+1])
		}
	}
	return 0
}

// fill returns how many strips go in each column, and whether that is all of them. With force,
// no later column would be taller, so each takes something even if that parts what should be kept together.
func fill(strips []strip, columns int, room scene.Length, force bool) (counts []int, all bool) {
	for range columns {
		var used scene.Length
		fitting, allowed := 0, 0
		for i, s := range strips {
			if i > 0 && s.newColumn {
				allowed = i
				break
			}
			if used += s.advance(i == 0); used+s.reserve > room+tolerance {
				break
			}
			if fitting = i + 1; !s.Keep || fitting == len(strips) {
				allowed = fitting
			}
		}
		if allowed == 0 && force {
			allowed = max(fitting, 1)
		}
		if allowed == 0 {
			break
		}
		if counts, strips = append(counts, allowed), strips[allowed:]; len(strips) == 0 {
			return counts, true
		}
	}
	return counts, false
}

// balance finds the shortest columns that hold all the strips.
func balance(strips []strip, columns int, room scene.Length, counts []int) []int {
	for low := scene.Length(0); columns > 1 && room-low > 1; {
		middle := (low + room) / 2
		if shorter, all := fill(strips, columns, middle, false); all {
			room, counts = middle, shorter
		} else {
			low = middle
		}
	}
	return counts
}

// place sets one column, and returns where it ends.
func (p *pourer) place(strips []strip, at scene.Point, full bool) scene.Length {
	page := &p.pages[len(p.pages)-1]
	put := func(items []scene.Item, h scene.Length) {
		page.Items = append(page.Items, scene.Transformed(scene.Translate(at.X, at.Y), items...))
		at.Y += h
	}
	var stretch scene.Length
	if full {
		stretch = stretchOf(strips, p.Size.H-at.Y-height(strips))
	}
	for _, header := range strips[0].Repeat {
		put(header.Items, header.Height)
	}
	for i, s := range strips {
		if i > 0 {
			if at.Y += s.Before; s.opens && !strips[i-1].Keep {
				at.Y += stretch
			}
		}
		if i == 0 || s.opens {
			page.Parts = append(page.Parts, Part{Block: s.block, Top: at.Y})
		}
		if put(s.Items, s.Height); at.Y > p.Size.H+tolerance {
			page.Parts[len(page.Parts)-1].Excess = at.Y - p.Size.H
		}
	}
	return at.Y
}

// stretchOf shares spare room among the gaps, unless there is too much of it to hide.
func stretchOf(strips []strip, spare scene.Length) scene.Length {
	var gaps scene.Length
	for i, s := range strips[1:] {
		if s.opens && !strips[i].Keep {
			gaps++
		}
	}
	if spare <= 0 || spare > gaps*mostStretch {
		return 0
	}
	return spare / gaps
}
