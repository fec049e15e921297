package diff

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

var (
	caption  = box.Type{Size: 8, MinSize: 6, Weight: text.Bold, Color: &page.Quiet}
	hairline = &scene.Stroke{Color: page.Faint, Width: 0.4}
)

// block is a notice, or part of one, set as a box.
type block struct {
	*box.Box
	wide bool
}

// blocksOf sets notices, with values that follow one another in one list.
func (s *sheet) blocksOf(notices []notice) []block {
	var blocks []block
	var values []Edit
	flush := func() {
		if len(values) > 0 {
			blocks, values = append(blocks, block{Box: s.values("", values)}), nil
		}
	}
	for _, n := range notices {
		switch {
		case n.remark != "":
			flush()
			blocks = append(blocks, block{Box: page.Text(n.remark)})
			if len(n.edits) > 0 && n.edits[0].New != "" {
				blocks = append(blocks, block{Box: s.styled(n.edits[0].New, box.Type{Color: &page.Quiet})})
			}
		case n.isInTable():
			flush()
			blocks = append(blocks, s.tableBlocks(n.edits)...)
		case n.edits[0].isValue():
			values = append(values, n.edits[0])
		default:
			flush()
			blocks = append(blocks, block{Box: s.wasAndNow(listed(mapped(n.edits, func(e Edit) string { return e.Label })), n.edits[0])})
		}
	}
	flush()
	return blocks
}

// mostListed is how many cells of a table get a line each.
const mostListed = 6

// areWordy is true of many cells of one table, which would take longer to read than the table itself.
func areWordy(edits []Edit) bool {
	const usualLetters = 30
	letters := 0
	for _, e := range edits {
		letters += utf8.RuneCountInString(e.Label + e.New)
	}
	oneTable := edits[0].is == edits[len(edits)-1].is
	return oneTable && len(edits) > max(mostListed, len(edits[0].is.table.rows)) && letters > usualLetters*len(edits)
}

// isWide is true of a table that one column cannot hold.
func (t *table) isWide() bool {
	const mostColumns, mostLetters = 7, 80
	long := func(r row) bool { return utf8.RuneCountInString(r.String()) > mostLetters }
	return len(t.headings) > mostColumns || len(t.headings) > 3 && slices.ContainsFunc(t.rows, long)
}

func (s *sheet) tableBlocks(edits []Edit) []block {
	title := edits[0].is.table.title
	if edits[0].whole != nil || areWordy(edits) {
		return []block{{s.wholeTable(edits), edits[0].is.table.isWide()}}
	}
	var blocks []block
	cells := slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return !e.isValue() })
	switch {
	case len(cells) > mostListed:
		blocks = append(blocks, block{Box: s.runIn(title, cells)})
	case len(cells) > 0:
		blocks = append(blocks, block{Box: s.values(title, cells)})
	}
	for _, e := range edits {
		if !e.isValue() {
			blocks = append(blocks, block{Box: s.wasAndNow(joinLabels(title, e.Label), e)})
		}
	}
	return blocks
}

func padded(b *box.Box, align box.Align) *box.Box {
	return &box.Box{Padding: box.Insets{Top: 1.2, Bottom: 1.2}, Content: box.Stack{Children: []*box.Box{b}, Align: align, VAlign: box.Center}}
}

// values lists short values under Was and Now.
func (s *sheet) values(title string, edits []Edit) *box.Box {
	figure := func(words string, t box.Type) *box.Box {
		b := s.styled(cmp.Or(words, "none"), t)
		b.Padding.Left = 8
		return padded(b, box.End)
	}
	g := box.Grid{Columns: []box.Track{{Weight: 1}, {}, {}}, Header: 1}
	g.Rows = []box.GridRow{{Rule: hairline, Cells: []*box.Box{padded(s.styled(title, caption), box.Start), figure("Was", caption), figure("Now", caption)}}}
	for _, e := range edits {
		g.Rows = append(g.Rows, box.GridRow{Rule: hairline, Cells: []*box.Box{
			padded(s.styled(e.Label, box.Type{}), box.Start),
			figure(e.Old, box.Type{Color: &page.Quiet}), figure(e.New, box.Type{Weight: text.Bold, Color: &nowColor}),
		}})
	}
	return &box.Box{Content: g}
}

// runIn sets many cells as a paragraph for each column, or for each row if those are fewer.
func (s *sheet) runIn(title string, cells []Edit) *box.Box {
	outer, inner := func(e Edit) string { return e.column }, func(e Edit) string { return e.row }
	if len(distinct(mapped(cells, inner))) < len(distinct(mapped(cells, outer))) {
		outer, inner = inner, outer
	}
	paragraphs := map[string][]text.Span{}
	for _, e := range cells {
		spans := paragraphs[outer(e)]
		if spans != nil {
			spans = append(spans, text.Span{Text: "; "})
		}
		spans = append(spans, s.spans(unbroken(inner(e))+":\u00a0", text.Style{})...)
		spans = append(spans, s.spans(unbroken(cmp.Or(e.New, "none")), nowStyle)...)
		paragraphs[outer(e)] = append(spans, s.spans("\u00a0(was\u00a0"+unbroken(cmp.Or(e.Old, "none"))+")", text.Style{Color: page.Quiet})...)
	}
	var parts []*box.Box
	for _, name := range distinct(mapped(cells, outer)) {
		parts = append(parts, page.Column(0, s.styled(joinLabels(title, name), caption), &box.Box{Content: box.Text{Spans: paragraphs[name]}}))
	}
	return page.Column(noticeGap, parts...)
}

// unbroken keeps a short name on one line.
func unbroken(name string) string {
	const longest = 20
	if len(name) > longest {
		return name
	}
	return strings.ReplaceAll(name, " ", "\u00a0")
}

// distinct keeps the first of each word.
func distinct(words []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(words, func(word string) bool {
		repeated := seen[word]
		seen[word] = true
		return repeated
	})
}

// wasAndNow sets two versions of some sentences, one over the other.
func (s *sheet) wasAndNow(label string, e Edit) *box.Box {
	was, now := s.compared(strings.TrimSpace(e.Old+" "+e.next), strings.TrimSpace(e.New+" "+e.next))
	line := func(tag string, spans []text.Span) *box.Box {
		name := page.Styled(tag, caption)
		name.Width = new(scene.Length(21))
		return &box.Box{Content: box.Row{VAlign: box.Baseline, Children: []*box.Box{name, {Grow: 1, Content: box.Text{Spans: spans}}}}}
	}
	var lines []*box.Box
	if label != "" {
		lines = append(lines, s.styled(label, caption))
	}
	switch {
	case e.Old == "":
		lines = append(lines, line("Add", s.spans(e.New, text.Style{})))
	case e.New == "":
		lines = append(lines, line("Cut", s.spans(e.Old, text.Style{Color: page.Quiet})))
	default:
		lines = append(lines, line("Was", was), line("Now", now))
	}
	b := page.Column(1, lines...)
	b.Stroke, b.Sides, b.Padding.Left = &scene.Stroke{Color: page.Faint, Width: 1}, box.Left, 5
	return b
}

// wholeTable sets a table again, with the cells that have edits of their own in bold.
func (s *sheet) wholeTable(edits []Edit) *box.Box {
	t, words := edits[0].is.table, "Use this table in place of the old one."
	switch {
	case edits[0].whole == nil:
		words += " Changed cells are in bold."
	case edits[0].Old == "":
		words = "Add this table."
	}
	changed := map[*string]bool{}
	for _, e := range edits {
		changed[e.cell] = true
	}
	if t.title != "" {
		words = t.title + ". " + words
	}
	if t.rows == nil {
		return page.Column(1, s.styled(words, caption), s.styled(t.text, box.Type{}))
	}
	aligns := make([]box.Align, len(t.headings))
	for c := range aligns {
		aligns[c] = box.End
		if c == 0 || slices.ContainsFunc(t.rows, func(r row) bool { return len(r.cells[c]) > 12 && hasLetter(r.cells[c]) }) {
			aligns[c] = box.Start
		}
	}
	rowOf := func(cells []string, style box.Type) box.GridRow {
		r := box.GridRow{Rule: hairline}
		for c, cell := range cells {
			own := style
			if changed[&cells[c]] {
				own.Weight, own.Color = text.Bold, &nowColor
			}
			r.Cells = append(r.Cells, padded(s.styled(cell, own), aligns[c]))
		}
		return r
	}
	// The instruction is a row of the header, so that it is never parted from the table.
	instruction := padded(s.styled(words, box.Type{}), box.Start)
	instruction.Span = len(aligns)
	g := box.Grid{Columns: make([]box.Track, len(aligns)), Header: 2, Gap: 6, Rows: []box.GridRow{{Cells: []*box.Box{instruction}}, rowOf(t.headings, caption)}}
	for _, r := range t.rows {
		g.Rows = append(g.Rows, rowOf(r.cells, box.Type{Size: 9, MinSize: 6}))
	}
	return &box.Box{Content: g}
}
