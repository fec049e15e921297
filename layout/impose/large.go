package impose

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// Tiling is a piece divided into equal tiles, each of which overlaps the next.
type Tiling struct {
	Across, Down int
	Tile         scene.Size
	Overlap      scene.Length
}

// Tile divides a piece into the fewest tiles that fit a page either way round, each with a border of that total width and height.
func (s Sheet) Tile(piece, border scene.Size, overlap scene.Length) Tiling {
	var best Tiling
	room := s.Printable().Size()
	for _, room := range []scene.Size{room, room.Turned()} {
		count := func(length, room scene.Length) int {
			return max(1, int(math.Ceil(float64((length-overlap-tolerance)/(room-overlap)))))
		}
		t := Tiling{Across: count(piece.W, room.W-border.W), Down: count(piece.H, room.H-border.H), Overlap: overlap}
		t.Tile = scene.Size{W: (piece.W-overlap)/scene.Length(t.Across) + overlap, H: (piece.H-overlap)/scene.Length(t.Down) + overlap}
		if best.Across == 0 || t.Across*t.Down < best.Across*best.Down {
			best = t
		}
	}
	return best
}

// Part is the part of the piece that a tile shows.
func (t Tiling) Part(column, row int) scene.Rect {
	return scene.Rect{X: scene.Length(column) * (t.Tile.W - t.Overlap), Y: scene.Length(row) * (t.Tile.H - t.Overlap), W: t.Tile.W, H: t.Tile.H}
}

// Slant finds the least angle, in degrees, at which a long piece fits one page.
func (s Sheet) Slant(piece scene.Size) (degrees float64, fits bool) {
	for degrees = 1; degrees < 90; degrees++ {
		if s.Holds(Item{Size: mapped(scene.Rect{W: piece.W, H: piece.H}, scene.Rotate(degrees, scene.Point{})).Size()}) > 0 {
			return degrees, true
		}
	}
	return 0, false
}

// Centre gives a piece that is too large for the printable area a page to itself, turned if need be.
func (s Sheet) Centre(piece scene.Size) Slot {
	turned := piece.W > piece.H && piece.W > s.Paper.W+tolerance
	size, turn := orient(piece, turned)
	cut := scene.Rect{X: (s.Paper.W - size.W) / 2, Y: (s.Paper.H - size.H) / 2, W: size.W, H: size.H}
	return Slot{Place: turn.Then(scene.Translate(cut.X, cut.Y)), Cut: cut, Room: cut.Outset(edgeBleed)}
}

// Signature returns, for each sheet of a booklet from the outermost in, the pages that lie left and right on
// its outside and then left and right on its inside. Pages count from 0, and those from count up are blank.
func Signature(count int) [][4]int {
	sheets := make([][4]int, (count+3)/4)
	last := 4*len(sheets) - 1
	for i := range sheets {
		sheets[i] = [4]int{last - 2*i, 2 * i, 2*i + 1, last - 2*i - 1}
	}
	return sheets
}
