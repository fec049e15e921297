package impose_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/layout/impose"
	"github.com/pnp/pnp/layout/scene"
)

const mm, slack = scene.Millimetre, 0.01

func millimetres(t *rapid.T, low, high int, name string) scene.Length {
	return scene.Length(rapid.IntRange(low, high).Draw(t, name)) * mm
}

func anySheet(t *rapid.T) impose.Sheet {
	return impose.Sheet{Paper: rapid.SampledFrom(geom.Papers).Draw(t, "paper").Size, Margin: millimetres(t, 0, 15, "margin"), Band: millimetres(t, 0, 3, "band")}
}

func anyItems(t *rapid.T) []impose.Item {
	var items []impose.Item
	for range rapid.IntRange(1, 4).Draw(t, "sizes") {
		item := impose.Item{Size: scene.Size{W: millimetres(t, 12, 170, "w"), H: millimetres(t, 12, 170, "h")}, Gap: millimetres(t, 0, 8, "gap")}
		items = append(items, slices.Repeat([]impose.Item{item}, rapid.IntRange(1, 30).Draw(t, "count"))...)
	}
	return items
}

func overlap(a, b scene.Rect) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > slack && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > slack
}

func within(inner, outer scene.Rect) bool {
	o := outer.Outset(slack)
	return inner.X >= o.X && inner.Y >= o.Y && inner.Right() <= o.Right() && inner.Bottom() <= o.Bottom()
}

func near(a, b scene.Point) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) < slack }

func TestEveryItemIsPlacedOnceAtTrueSizeWithinThePrintableArea(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		sheet, items := anySheet(t), anyItems(t)
		placed := make([]int, len(items))
		for _, page := range sheet.Pack(items) {
			for i, slot := range page.Slots {
				placed[slot.Item]++
				size := items[slot.Item].Size
				got := scene.Rect{W: size.W, H: size.H}.Path().Transform(slot.Place).Bounds()
				if m := slot.Place; m.A*m.D-m.B*m.C != 1 || !within(got, slot.Cut) || !within(slot.Cut, got) {
					t.Fatalf("a piece of %v is scaled, mirrored or misplaced: %+v", size, slot)
				}
				if !within(slot.Cut, slot.Room) || !within(slot.Room, sheet.Printable()) {
					t.Fatalf("%+v leaves the printable area %v", slot, sheet.Printable())
				}
				for _, other := range page.Slots[:i] {
					if overlap(slot.Room, other.Room) {
						t.Fatalf("%v overlaps %v", slot.Room, other.Room)
					}
				}
			}
		}
		if i := slices.IndexFunc(placed, func(n int) bool { return n != 1 }); i >= 0 {
			t.Fatalf("item %d is placed %d times", i, placed[i])
		}
	})
}

func TestEachBackLiesBehindItsFrontTheRightWayUp(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		sheet, items := anySheet(t), anyItems(t)
		flip := rapid.SampledFrom([]impose.Flip{impose.LongEdge, impose.ShortEdge}).Draw(t, "flip")
		// Where a pin pushed through the front comes out on the back.
		through := func(p scene.Point) scene.Point {
			if flip == impose.LongEdge {
				return scene.Point{X: sheet.Paper.W - p.X, Y: p.Y}
			}
			return scene.Point{X: p.X, Y: sheet.Paper.H - p.Y}
		}
		for _, page := range sheet.Pack(items) {
			for _, front := range page.Slots {
				size := items[front.Item].Size
				back := sheet.Behind(front, size, flip)
				// The front's top left corner is the back's top right, and so on round.
				for _, corner := range (scene.Rect{W: size.W, H: size.H}).Corners() {
					if !near(through(front.Place.Apply(corner)), back.Place.Apply(scene.Point{X: size.W - corner.X, Y: corner.Y})) {
						t.Fatalf("corner %v of %+v is not backed by %+v", corner, front, back)
					}
				}
			}
		}
	})
}

func TestCropMarksContinueCutsAndNeverCrossArt(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		for _, page := range anySheet(t).Pack(anyItems(t)) {
			marks := page.CropMarks(func(impose.Slot) bool { return true }).Flatten(1)
			if len(marks) < 4 {
				t.Fatalf("a page has %d marks", len(marks))
			}
			for _, mark := range marks {
				box, onCut := scene.Polyline(mark...).Bounds(), false
				for _, slot := range page.Slots {
					if overlap(box.Outset(0.2), slot.Room) {
						t.Fatalf("the mark %v crosses %v", mark, slot.Room)
					}
					for _, c := range slot.Cut.Corners() {
						onCut = onCut || box.W == 0 && math.Abs(float64(c.X-box.X)) < slack || box.H == 0 && math.Abs(float64(c.Y-box.Y)) < slack
					}
				}
				if !onCut {
					t.Fatalf("the mark %v continues no cut", mark)
				}
			}
		}
	})
}

func TestPiecesTurnWhenMoreThenFit(t *testing.T) {
	poker := impose.Item{Size: scene.Size{W: 2.5 * scene.Inch, H: 3.5 * scene.Inch}}
	// Legal takes 2 × 5 turned against 3 × 3; tabloid 4 × 4 against 3 × 6; A3 4 × 4 against 3 × 6.
	for i, want := range []int{9, 9, 10, 18, 18} {
		paper := geom.Papers[i]
		if got := (impose.Sheet{Paper: paper.Size, Margin: 4 * mm, Band: 3 * mm}).Holds(poker); got != want {
			t.Errorf("%s holds %d poker cards, want %d", paper.Name, got, want)
		}
	}
}

func TestTilesCoverThePieceAndFitThePage(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		sheet, piece := anySheet(t), scene.Size{W: millimetres(t, 20, 1500, "w"), H: millimetres(t, 20, 1500, "h")}
		tiling := sheet.Tile(piece, scene.Size{W: 8 * mm, H: 21 * mm}, 10*mm)
		last := tiling.Part(tiling.Across-1, tiling.Down-1)
		if !near(scene.Point{X: last.Right(), Y: last.Bottom()}, scene.Point{X: piece.W, Y: piece.H}) {
			t.Fatalf("the tiles end at %v", last)
		}
		if got := tiling.Part(0, 0).Right() - tiling.Part(1, 0).X; math.Abs(float64(got-10*mm)) > slack {
			t.Fatalf("tiles overlap by %v", got)
		}
		if sheet.Holds(impose.Item{Size: scene.Size{W: last.W + 8*mm, H: last.H + 21*mm}}) == 0 {
			t.Fatalf("a tile of %v does not fit", last.Size())
		}
	})
}

func TestSignature(t *testing.T) {
	if got, want := impose.Signature(7), [][4]int{{7, 0, 1, 6}, {5, 2, 3, 4}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
