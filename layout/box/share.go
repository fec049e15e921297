package box

import "github.com/pnp/pnp/layout/scene"

// claim is what one child asks of a row's width or a column's height.
type claim struct {
	least, most scene.Length
	// unbroken is the least width that keeps touching icons on one line.
	unbroken scene.Length
	weight   float64
}

// share divides room among claims. Claims without weight get their most if it
// can be had, and the weighted ones divide the rest. Nothing gets less than its least.
func share(room scene.Length, claims []claim) []scene.Length {
	sizes := make([]scene.Length, len(claims))
	for i, c := range claims {
		sizes[i] = c.most
		if c.weight > 0 {
			sizes[i] = c.least
		}
	}
	if sum(sizes) > room {
		shrink(room, claims, sizes)
	} else {
		grow(room, claims, sizes)
	}
	return sizes
}

// grow raises the weighted sizes until they are in proportion, as far as their leasts allow.
func grow(room scene.Length, claims []claim, sizes []scene.Length) {
	settled := make([]bool, len(claims))
	for again := true; again; {
		again = false
		left, weights := room, 0.0
		for i, c := range claims {
			if c.weight == 0 || settled[i] {
				left -= sizes[i]
			} else {
				weights += c.weight
			}
		}
		for i, c := range claims {
			if c.weight == 0 || settled[i] {
				continue
			}
			if sizes[i] = left * scene.Length(c.weight/weights); sizes[i] < c.least {
				sizes[i], settled[i], again = c.least, true, true
			}
		}
	}
}

// shrink takes room from the wide claims only, so that a short label does not wrap beside a long text.
func shrink(room scene.Length, claims []claim, sizes []scene.Length) {
	fair := room / scene.Length(len(claims))
	for _, spared := range []scene.Length{fair, fair / 2, 0} {
		var give scene.Length
		for i, c := range claims {
			if sizes[i] > spared {
				give += sizes[i] - c.least
			}
		}
		excess := sum(sizes) - room
		if give <= 0 || spared > 0 && give < 1.25*excess {
			continue
		}
		for i, c := range claims {
			if sizes[i] > spared {
				sizes[i] -= (sizes[i] - c.least) * min(1, excess/give)
			}
		}
		return
	}
}

func sum(lengths []scene.Length) scene.Length {
	var total scene.Length
	for _, l := range lengths {
		total += l
	}
	return total
}

func gaps(gap scene.Length, count int) scene.Length { return gap * scene.Length(max(count-1, 0)) }

// spacing returns where the first of count children starts, and the gap after each.
func spacing(align Align, spare, gap scene.Length, count int) (start, step scene.Length) {
	if align == Spread && count > 1 && spare > 0 {
		return 0, gap + spare/scene.Length(count-1)
	}
	return align.offset(spare), gap
}
