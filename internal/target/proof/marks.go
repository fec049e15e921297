package proof

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/paint"
	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const tagWidth, tagHeight scene.Length = 14, 10

// areas returns whatever on a side was written where a finding points, by the finding's number.
func (s *sheet) areas(piece string, side *kit.Side) map[int]scene.Path {
	areas := map[int]scene.Path{}
	scene.Walk(side.Scene.Items, func(item scene.Item, m scene.Matrix) {
		var origin *scene.Origin
		switch item := item.(type) {
		case *scene.Text:
			if len(item.Glyphs) > 0 {
				origin = item.Origin
			}
		case *scene.Shape:
			origin = item.Origin
		case *scene.Image:
			origin = item.Origin
		}
		if origin == nil {
			return
		}
		for _, n := range s.byPlace[placeOf(origin.Pos)] {
			if showsOn(s.findings[n], origin, piece) {
				areas[n] = append(areas[n], paint.Extent([]scene.Item{item}, m).Path()...)
			}
		}
	})
	return areas
}

// findingsOn numbers the findings to list with some sides of a piece. One that shows on no side goes with the face.
func (s *sheet) findingsOn(c *kit.Component, p *kit.Piece, sides []*kit.Side) []int {
	piece, here, elsewhere := c.ID+"/"+p.Name, map[int]scene.Path{}, map[int]scene.Path{}
	for _, side := range p.Sides() {
		if slices.Contains(sides, side) {
			maps.Copy(here, s.areas(piece, side))
		} else {
			maps.Copy(elsewhere, s.areas(piece, side))
		}
	}
	for _, n := range s.byPiece[piece] {
		if _, isElsewhere := elsewhere[n]; !isElsewhere && sides[0] == p.Face && !s.onNamesake(s.findings[n], p) {
			here[n] = nil
		}
	}
	return slices.Sorted(maps.Keys(here))
}

// marks boxes each area of a side that has a finding.
func (s *sheet) marks(piece string, side *kit.Side, view scene.Rect, scale scene.Length) []scene.Item {
	areas := s.areas(piece, side)
	var marks []scene.Item
	var tags []scene.Rect
	for _, n := range slices.Sorted(maps.Keys(areas)) {
		ink, area := severityColors[s.findings[n].Severity], areas[n].Bounds().Outset(1.5/scale)
		// The tag is at the edge, where it hides none of the words being proofed.
		tag := scene.Rect{X: view.X, Y: max(view.Y, area.Y), W: tagWidth / scale, H: tagHeight / scale}
		for slices.ContainsFunc(tags, func(t scene.Rect) bool { return t.Y < tag.Bottom() && tag.Y < t.Bottom() }) {
			tag.Y += (tagHeight + 1) / scale
		}
		tags = append(tags, tag)
		leader := scene.Polyline(scene.Point{X: tag.Right(), Y: tag.Y + tag.H/2}, scene.Point{X: max(area.X, tag.Right()), Y: min(tag.Y+tag.H/2, area.Bottom())})
		marks = append(marks,
			&scene.Shape{Path: area.Path(), Stroke: &scene.Stroke{Color: color.White, Width: 2.2 / scale}},
			&scene.Shape{Path: area.Path(), Stroke: &scene.Stroke{Color: ink, Width: 1.2 / scale}},
			&scene.Shape{Path: leader, Stroke: &scene.Stroke{Color: ink, Width: 0.6 / scale}})
		marks = append(marks, s.tag(n, tag)...)
	}
	return marks
}

// tag draws the nth finding's number, alike on the piece and in the list.
func (s *sheet) tag(n int, r scene.Rect) []scene.Item {
	return []scene.Item{
		&scene.Shape{Path: r.Path(), Fill: severityColors[s.findings[n].Severity]},
		page.Line(s.kit.Fonts, fmt.Sprint(n+1), box.Type{Size: 0.75 * r.H, Leading: 1, Weight: text.Bold, Color: new(color.White)}, box.Center, r),
	}
}

// showsOn takes a book's text and a cell's on every piece that prints it. A fault of a
// template's is marked only on the piece where it was found, as it may not show on the others.
func showsOn(d *diag.Diagnostic, origin *scene.Origin, piece string) bool {
	return inBook(d.Pos) || (d.Piece == piece || d.Piece == "" || origin.Label != "") && d.Code != diag.Draft
}
