package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/layout/book"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

func words(s string) *box.Box { return &box.Box{Content: box.Text{Spans: []text.Span{{Text: s}}}} }

// manuscript is blocks whose every line has its own label.
type manuscript struct {
	blocks []book.Block
	lines  []string
	// kept are the lines that may not end a column.
	kept map[string]bool
}

func (m *manuscript) add(t *rapid.T, b *box.Box, wide bool, f book.Frame, fonts *text.Library) {
	cut, err := box.Slices(b, f.ColumnWidth(), 0, fonts)
	if err != nil {
		t.Fatal(err)
	}
	cut[0].Before = 6
	m.blocks = append(m.blocks, book.Block{Slices: cut, Wide: wide})
}

func (m *manuscript) label(count int) []string {
	for range count {
		m.lines = append(m.lines, fmt.Sprint("n", len(m.lines)))
	}
	return m.lines[len(m.lines)-count:]
}

func write(t *rapid.T, f book.Frame, fonts *text.Library) *manuscript {
	m := &manuscript{kept: map[string]bool{}}
	for range rapid.IntRange(1, 14).Draw(t, "sections") {
		wide := rapid.Bool().Draw(t, "wide")
		if rapid.Bool().Draw(t, "headed") {
			heading := m.label(1)[0]
			m.add(t, words(heading), wide || rapid.Bool().Draw(t, "wide heading"), f, fonts)
			m.blocks[len(m.blocks)-1].Slices[0].Keep, m.kept[heading] = true, true
		}
		lines := m.label(rapid.IntRange(1, 25).Draw(t, "lines"))
		if len(lines) > 1 {
			m.kept[lines[0]], m.kept[lines[len(lines)-2]] = true, true
		}
		b := words(strings.Join(lines, "\n"))
		switch rapid.SampledFrom([]string{"paragraph", "call-out", "table"}).Draw(t, "kind") {
		case "call-out":
			b = &box.Box{Content: box.Column{Children: []*box.Box{b}}, Fill: box.Solid{A: 9}, Padding: box.Insets{Top: 5, Bottom: 5}}
		case "table":
			grid := box.Grid{Columns: make([]box.Track, 1), Header: 1}
			for _, line := range append([]string{"header"}, lines...) {
				grid.Rows = append(grid.Rows, box.GridRow{Cells: []*box.Box{words(line)}})
			}
			b, m.kept["header"] = &box.Box{Content: grid}, true
		}
		m.add(t, b, wide, f, fonts)
	}
	return m
}

type line struct {
	label string
	page  int
	at    scene.Point
}

func TestPouringKeepsEveryLineInOrderAndInCompany(t *testing.T) {
	fonts := text.NewLibrary()
	testkit.Property(t, func(t *rapid.T) {
		f := book.Frame{Size: scene.Size{W: 300, H: scene.Length(rapid.IntRange(110, 400).Draw(t, "height"))}, Columns: rapid.IntRange(1, 3).Draw(t, "columns"), Gap: 10}
		m := write(t, f, fonts)
		var set []line
		for i, page := range f.Pour(m.blocks) {
			if len(page.Parts) == 0 || slices.ContainsFunc(page.Parts, func(p book.Part) bool { return p.Excess > 0 }) {
				t.Fatalf("page %d is empty or overfull: %v", i, page.Parts)
			}
			scene.Walk(page.Items, func(item scene.Item, to scene.Matrix) {
				if run, ok := item.(*scene.Text); ok {
					set = append(set, line{strings.TrimSpace(run.Text), i, to.Apply(run.Glyphs[0].At)})
				}
			})
		}
		var got []string
		for i, l := range set {
			if l.label != "header" {
				got = append(got, l.label)
			}
			if l.at.X < 0 || l.at.X > f.Size.W || l.at.Y < 0 || l.at.Y > f.Size.H {
				t.Fatalf("%v is outside the frame", l)
			}
			if m.kept[l.label] && i+1 < len(set) && (set[i+1].page != l.page || set[i+1].at.Y <= l.at.Y) {
				t.Fatalf("%v is parted from %v", l, set[i+1])
			}
		}
		if !slices.Equal(got, m.lines) {
			t.Fatalf("the pages read %v, want %v", got, m.lines)
		}
	})
}

func TestAHeadingAfterAWideBlockIsNotStranded(t *testing.T) {
	pages := book.Frame{Size: scene.Size{W: 100, H: 100}, Columns: 2}.Pour([]book.Block{
		{Wide: true, Slices: []box.Slice{{Height: 80}}}, {Wide: true, Slices: []box.Slice{{Height: 15, Keep: true}}}, {Slices: []box.Slice{{Height: 10}}},
	})
	if len(pages) != 2 || len(pages[1].Parts) != 2 {
		t.Errorf("want the heading and its text on the second page, got %v", pages)
	}
}
