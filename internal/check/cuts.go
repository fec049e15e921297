package check

import (
	"math"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/read/catalog"
	"github.com/pnp/pnp/layout/scene"
)

func cutLines(c *kit.Component) diag.List {
	if size := c.Order.Size; c.Product.Holds(size) == 0 {
		fault := diag.New(c.Pos, diag.WrongProduct, "a piece of %s does not fit on %s", geom.DescribeSize(size), c.Product.ID)
		if slug := c.Product.SmallestSlug(size, 1); slug.Holds(size) > 0 {
			return diag.List{fault.WithHint("choose %s", slug.ID)}
		}
		near := catalog.Nearest(size, 2)
		return diag.List{fault.WithHint("no slug is large enough; the nearest products are %s and %s", near[0].ID, near[1].ID)}
	}
	var faults diag.List
	checked := map[string]bool{}
	for _, piece := range c.Order.Printed() {
		if checked[piece.Shape] {
			continue
		}
		checked[piece.Shape] = true
		if gap := narrowest(geom.Loops(piece.CutOf(piece.Face)), min(c.Order.Size.W, c.Order.Size.H)); gap < catalog.CutSpacing-0.01 {
			faults = append(faults, onPiece(c, piece, diag.New(piece.Pos, diag.CutLines, "the cut lines of %s come within %.1f mm of each other", piece.Name, gap/scene.Millimetre).
				WithHint("keep them %.1f mm apart: make the piece larger, or its outline plumper", catalog.CutSpacing/scene.Millimetre)))
		}
	}
	return faults
}

// narrowest returns the least distance between cut lines, if that is below least. The two sides
// of a corner must meet, so points that are close along the line itself do not count.
func narrowest(loops []geom.Loop, least scene.Length) scene.Length {
	const alongTheLine, mostSamples = 4 * catalog.CutSpacing, 2000
	type sample struct {
		at    scene.Point
		loop  int
		along scene.Length
	}
	var total scene.Length
	for _, loop := range loops {
		total += loop.Length()
	}
	var samples []sample
	for i, loop := range loops {
		for along := scene.Length(0); along < loop.Length(); along += max(0.5, total/mostSamples) {
			samples = append(samples, sample{loop.At(along), i, along})
		}
	}
	for i, a := range samples {
		for _, b := range samples[:i] {
			if a.loop != b.loop || math.Abs(math.Remainder(float64(a.along-b.along), float64(loops[a.loop].Length()))) > float64(alongTheLine) {
				least = min(least, geom.Distance(a.at, b.at))
			}
		}
	}
	return least
}
