package box_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const bleed = 9

func layOut(root *box.Box) (*scene.Scene, error) {
	return box.Layout(root, scene.Size{W: 100, H: 60}, bleed, text.NewLibrary())
}

func block(w, h scene.Length) *box.Box {
	return &box.Box{Width: &w, Height: &h, Fill: box.Solid{A: 255}}
}
func growing(share float64) *box.Box     { return &box.Box{Grow: share, Fill: box.Solid{A: 255}} }
func of(children ...*box.Box) []*box.Box { return children }

// padded leaves 80 x 40 for its content, from (10, 10).
func padded(content box.Content) *box.Box {
	return &box.Box{Content: content, Padding: box.Insets{Top: 10, Right: 10, Bottom: 10, Left: 10}}
}

// area is x, y, width and height.
type area [4]float64

func filled(s *scene.Scene) []area {
	var areas []area
	scene.Walk(s.Items, func(item scene.Item, m scene.Matrix) {
		if shape, ok := item.(*scene.Shape); ok {
			r := shape.Path.Transform(m).Bounds()
			round := func(l scene.Length) float64 { return math.Round(float64(l)*1e6) / 1e6 }
			areas = append(areas, area{round(r.X), round(r.Y), round(r.W), round(r.H)})
		}
	})
	return areas
}

func TestPlacement(t *testing.T) {
	pair := of(block(10, 10), block(20, 20))
	for name, test := range map[string]struct {
		root *box.Box
		want []area
	}{
		"row gap":           {padded(box.Row{Children: pair, Gap: 5}), []area{{10, 10, 10, 10}, {25, 10, 20, 20}}},
		"row centred":       {padded(box.Row{Children: pair, Align: box.Center, VAlign: box.Center}), []area{{35, 25, 10, 10}, {45, 20, 20, 20}}},
		"row spread":        {padded(box.Row{Children: pair, Align: box.Spread, VAlign: box.End}), []area{{10, 40, 10, 10}, {70, 30, 20, 20}}},
		"row grow":          {padded(box.Row{Children: of(block(20, 10), growing(1), growing(2))}), []area{{10, 10, 20, 10}, {30, 10, 20, 40}, {50, 10, 40, 40}}},
		"column at the end": {padded(box.Column{Children: pair, Gap: 4, Align: box.End, VAlign: box.End}), []area{{80, 16, 10, 10}, {70, 30, 20, 20}}},
		"column grow":       {padded(box.Column{Children: of(growing(3), growing(1)), Gap: 8}), []area{{10, 10, 80, 24}, {10, 42, 80, 8}}},
		"stack":             {padded(box.Stack{Children: pair, Align: box.Center, VAlign: box.Center}), []area{{45, 25, 10, 10}, {40, 20, 20, 20}}},
		"grid": {padded(box.Grid{
			Columns: []box.Track{{Width: 25}, {Weight: 1}}, Gap: 5, RowGap: 10,
			Rows: []box.GridRow{{Cells: of(growing(0), growing(0))}, {Cells: of(&box.Box{Span: 2, Fill: box.Solid{A: 255}})}},
		}), []area{{10, 10, 25, 15}, {40, 10, 50, 15}, {10, 35, 80, 15}}},
		"only outer edges bleed": {&box.Box{Content: box.Row{Children: of(growing(1), growing(1))}}, []area{{-9, -9, 59, 78}, {50, -9, 59, 78}}},
	} {
		s, err := layOut(test.root)
		if got := filled(s); err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v (%v), want %v", name, got, err, test.want)
		}
	}
}

func TestTextShrinksToItsFloorAndNoFurther(t *testing.T) {
	// Lines are 1.25 sizes apart, in a height of 40.
	for lines, want := range map[int]scene.Length{2: 12, 3: 10.5, 4: 8, 5: 8} {
		root := padded(box.Text{Spans: []text.Span{{Text: strings.TrimSpace(strings.Repeat("a\n", lines))}}})
		root.Type = box.Type{Size: 12, MinSize: 8}
		s, err := layOut(root)
		if overflows := strings.HasSuffix(testkit.Faults(err), "overflow"); overflows != (lines == 5) {
			t.Errorf("%d lines: the faults are %v", lines, err)
		}
		if got := s.Items[0].(*scene.Text).Size; got != want || len(s.Items) != lines {
			t.Errorf("%d lines: drew %d at %g pt, want %g pt", lines, len(s.Items), got, want)
		}
	}
}

func TestRowChildrenNeverOverlap(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		gap := rapid.IntRange(0, 5).Draw(t, "gap")
		row := box.Row{Gap: scene.Length(gap), Align: box.Align(rapid.IntRange(0, int(box.Spread)).Draw(t, "align"))}
		needed := -gap
		// A positive number is a width, and a negative one a share.
		for _, n := range rapid.SliceOfN(rapid.IntRange(-4, 40), 1, 6).Draw(t, "children") {
			child := block(scene.Length(n), 10)
			if needed += gap + max(n, 0); n < 0 {
				child = growing(float64(-n))
			}
			row.Children = append(row.Children, child)
		}
		s, err := layOut(padded(row))
		if (err != nil) != (needed > 80) {
			t.Fatalf("a row that needs %d of 80 gave %v", needed, err)
		}
		areas := filled(s)
		for i := 1; i < len(areas) && err == nil; i++ {
			if areas[i][0] < areas[i-1][0]+areas[i-1][2]+float64(gap)-1e-3 {
				t.Fatalf("%v is not %d clear of %v", areas[i], gap, areas[i-1])
			}
		}
	})
}
