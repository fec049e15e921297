package proof

import (
	"math"

	"github.com/pnp/pnp/internal/catalog"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/measure"
	"github.com/pnp/pnp/internal/vector"
	"github.com/pnp/pnp/layout/scene"
)

// foldClearance is how far text keeps from a fold, where the card cracks.
const foldClearance = 1 * scene.Millimetre

// preflight finds what The Game Crafter would refuse, or print wrongly.
func preflight(k *kit.Kit) diag.List {
	var faults diag.List
	total := 0
	for _, c := range k.Components {
		if c.Product == nil {
			continue
		}
		if total += c.Count(nil); total > catalog.MostComponents && total-c.Count(nil) <= catalog.MostComponents {
			faults = append(faults, diag.New(c.Pos, diag.Quantity, "with %s, the order has more than %d pieces", c.ID, catalog.MostComponents).
				WithHint("split the game into two orders, or build it with --target home"))
		}
		faults = append(faults, pageCount(c)...)
		faults = append(faults, pieceLimits(c)...)
		if c.Product.Kind == catalog.Cut {
			faults = append(faults, cutLines(c)...)
		}
	}
	return faults
}

func onPiece(c *kit.Component, p *kit.Piece, d *diag.Diagnostic) *diag.Diagnostic {
	d.Piece = c.ID + "/" + p.Name
	return d
}

func pageCount(c *kit.Component) diag.List {
	pages := 0
	for _, p := range c.Order.Pieces {
		sides := len(p.Sides())
		if c.Product.Kind == catalog.Document && !c.IsBook() {
			sides = 2
		}
		pages += sides * p.Quantity
	}
	fault := diag.New(c.Pos, diag.PageCount, "%s has %s", c.ID, diag.Plural(pages, "page"))
	switch kind := c.Product.Kind; {
	case kind == catalog.Booklet && pages > catalog.MostPages:
		fault.WithHint("a booklet takes at most %d: cut it, set it smaller, or choose a larger booklet", catalog.MostPages)
	case kind == catalog.Booklet && pages%catalog.PagesPerSheet != 0:
		fault.WithHint("a booklet takes a multiple of %d", catalog.PagesPerSheet)
	case kind == catalog.Document && pages > catalog.MostDocumentPages:
		fault.WithHint("a Document takes at most %d", catalog.MostDocumentPages)
	default:
		return nil
	}
	return diag.List{fault}
}

func pieceLimits(c *kit.Component) diag.List {
	var faults diag.List
	p := c.Product
	for _, piece := range c.Order.Printed() {
		if piece.Quantity > catalog.MostCopies && p.Kind != catalog.Cut && p.Kind != catalog.Document {
			faults = append(faults, onPiece(c, piece, diag.New(piece.Pos, diag.Quantity, "%s has %d copies, and an order takes %d of one piece", piece.Name, piece.Quantity, catalog.MostCopies).
				WithHint("divide them between rows, or build with --target home")))
		}
		if piece.Back != nil && !p.TwoSided && p.Kind != catalog.Booklet {
			faults = append(faults, diag.New(c.Back.Pos, diag.WrongProduct, "%s is printed on one side, so the back of %s would be lost", p.ID, c.ID).
				WithHint("remove back:, or choose a two-sided product from pnp products"))
		}
	}
	return faults
}

func cutLines(c *kit.Component) diag.List {
	if size := c.Order.Size; c.Product.Holds(size) == 0 {
		fault := diag.New(c.Pos, diag.WrongProduct, "a piece of %s does not fit on %s", measure.Describe(size), c.Product.ID)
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
		if gap := narrowest(vector.Loops(piece.CutOf(piece.Face)), min(c.Order.Size.W, c.Order.Size.H)); gap < catalog.CutSpacing-0.01 {
			faults = append(faults, onPiece(c, piece, diag.New(piece.Pos, diag.CutLines, "the cut lines of %s come within %.1f mm of each other", piece.Name, gap/scene.Millimetre).
				WithHint("keep them %.1f mm apart: make the piece larger, or its outline plumper", catalog.CutSpacing/scene.Millimetre)))
		}
	}
	return faults
}

// narrowest returns the least distance between cut lines, if that is below least. The two sides
// of a corner must meet, so points that are close along the line itself do not count.
func narrowest(loops []vector.Loop, least scene.Length) scene.Length {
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
				least = min(least, vector.Distance(a.at, b.at))
			}
		}
	}
	return least
}

// checkFolds finds text that lies across a fold of the ordered piece.
func (s *subject) checkFolds() {
	if s.edition != s.component.Order {
		return
	}
	for _, fold := range s.component.Folds() {
		reported := map[*scene.Origin]bool{}
		for _, r := range s.runs {
			b := r.bounds().Outset(foldClearance)
			if line := fold.Bounds(); !reported[r.Origin] && b.X < line.Right() && line.X < b.Right() && b.Y < line.Bottom() && line.Y < b.Bottom() {
				reported[r.Origin] = true
				s.report(r.Origin, diag.OnFold, "%s lies on a fold of %s", r.name(), s.component.Product.ID).
					WithHint("keep text %.0f mm clear of the fold, which is %.1f mm from the %s", foldClearance/scene.Millimetre, max(line.X, line.Y)/scene.Millimetre, foldEdge(line))
			}
		}
	}
}

func foldEdge(line scene.Rect) string {
	if line.W == 0 {
		return "left"
	}
	return "top"
}
