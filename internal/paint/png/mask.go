package png

import (
	"image"
	"math"
	"sort"

	"github.com/pnp/pnp/layout/scene"
)

const opaque = math.MaxUint8

// mask is a shape's coverage, as runs in reading order that do not overlap.
type mask []run

// run is the equally covered pixels of a row from left up to, but not including, right.
type run struct {
	y, left, right int32
	cover          uint8
}

// boxed is a mask with a rectangle: for a glyph one that holds it all, and for a clip one that it lets through whole.
type boxed struct {
	mask
	box image.Rectangle
}

// asClip finds a rectangle in a mask that has one opaque run to a row, as most clips have.
func asClip(m mask) boxed {
	var box image.Rectangle
	for _, r := range m {
		switch y := int(r.y); {
		case r.cover < opaque:
		case box == image.Rectangle{}:
			box = image.Rect(int(r.left), y, int(r.right), y+1)
		case y != box.Max.Y:
			return boxed{m, box}
		default:
			box.Min.X, box.Max.X, box.Max.Y = max(box.Min.X, int(r.left)), min(box.Max.X, int(r.right)), y+1
		}
	}
	return boxed{m, box}
}

func solidMask(r image.Rectangle) mask {
	m := make(mask, r.Dy())
	for i := range m {
		m[i] = run{int32(r.Min.Y + i), int32(r.Min.X), int32(r.Max.X), opaque}
	}
	return m
}

// intersect appends to out the product of a clip and a shifted shape.
func intersect(out, clip, shape mask, shift image.Point) mask {
	if len(shape) == 0 {
		return out
	}
	dx, dy := int32(shift.X), int32(shift.Y)
	clip = clip[sort.Search(len(clip), func(i int) bool { return clip[i].y >= shape[0].y+dy }):]
	for _, r := range shape {
		y, left, right := r.y+dy, r.left+dx, r.right+dx
		for len(clip) > 0 && (clip[0].y < y || clip[0].y == y && clip[0].right <= left) {
			clip = clip[1:]
		}
		for _, c := range clip {
			if c.y != y || c.left >= right {
				break
			}
			out = append(out, run{y, max(left, c.left), min(right, c.right), mix(0, r.cover, c.cover)})
		}
	}
	return out
}

// mix moves from one value towards another by amount/255.
func mix(from, to, amount uint8) uint8 {
	return uint8((uint32(from)*uint32(opaque-amount) + uint32(to)*uint32(amount) + opaque/2) / opaque)
}

// pixelsOf returns the pixels that a rectangle touches.
func pixelsOf(r scene.Rect) image.Rectangle {
	return image.Rect(
		int(math.Floor(float64(r.X))), int(math.Floor(float64(r.Y))),
		int(math.Ceil(float64(r.Right()))), int(math.Ceil(float64(r.Bottom()))))
}
