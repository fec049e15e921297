package diff

import (
	"fmt"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const (
	pairGap     = 8 * scene.Millimetre
	tallestSide = 140 * scene.Millimetre
)

var markColor, wordColor = scene.Color{R: 0xe0, B: 0x7a, A: 255}, scene.Color{R: 0xb0, B: 0x60, A: 255}

// Errata shows each piece that differs, before beside after, with the differences boxed.
func (r *Report) Errata(paper scene.Size) pdf.Document {
	tally := fmt.Sprintf("Errata: %s changed, %d added, %d removed", diag.Plural(len(r.Changed), "piece"), len(r.Added), len(r.Removed))
	blocks := []*box.Box{page.Title(r.Game, tally)}
	if len(r.Rules) > 0 {
		var rows [][]*box.Box
		for _, rule := range r.Rules {
			rows = append(rows, rule.rows(paper.W/4)...)
		}
		blocks = append(blocks, page.Heading("Rules"), page.Table([]string{"Rule", "Before", "After"}, rows))
	}
	room := scene.Size{W: (paper.W - 2*page.Margin - pairGap) / 2, H: tallestSide}
	for _, c := range r.Changed {
		blocks = append(blocks, r.entry(c, "", room)...)
	}
	for _, c := range r.Added {
		blocks = append(blocks, r.entry(c, ", added", room)...)
	}
	for _, c := range r.Removed {
		blocks = append(blocks, r.entry(c, ", removed", room)...)
	}
	if len(r.Moved) > 0 {
		var ids []string
		for _, c := range r.Moved {
			ids = append(ids, c.ID())
		}
		blocks = append(blocks, page.Heading("Moved"), page.Text("These pages say nothing new, but their content has shifted: "+strings.Join(ids, ", ")+"."))
	}
	return page.Document(r.Game+": errata", page.Pages(text.NewLibrary(), paper, r.Game+" · errata", blocks...))
}

func (r *Report) entry(c PieceChange, suffix string, room scene.Size) []*box.Box {
	blocks := []*box.Box{page.Heading(c.ID() + suffix)}
	drawn := false
	for _, side := range []string{"face", "back"} {
		before, after := sideOf(r.oldDir, c.before, side), sideOf(r.newDir, c.after, side)
		marks, differs := differences(before, after)
		if drawn = drawn || before != nil || after != nil; differs {
			blocks = append(blocks, page.Whole(page.Row(pairGap, panel("Before", before, marks, room), panel("After", after, marks, room))))
		}
	}
	if !drawn {
		blocks = append(blocks, page.Small("There is no picture, as the svg target was not built."))
	}
	if c.before == nil || c.after == nil {
		return blocks
	}
	words := compared(c.Old, c.New, room.W)
	for _, line := range c.Lines()[len(words):] {
		words = append(words, page.Text(line))
	}
	// A short list stays with its picture; a long one must be free to run on.
	const mostKept = 8
	if last := len(blocks) - 1; last > 0 && len(words) <= mostKept {
		return append(blocks[:last], page.Whole(page.Column(4, append([]*box.Box{blocks[last]}, words...)...)))
	}
	return append(blocks, words...)
}

// compared sets each difference in wording under its picture.
func compared(before, after string, width scene.Length) []*box.Box {
	var rows []*box.Box
	for _, pair := range excerpts(before, after) {
		rows = append(rows, page.Row(pairGap, pair[0].box(width), pair[1].box(width)))
	}
	return rows
}

func panel(caption string, s *scene.Scene, marks []scene.Rect, room scene.Size) *box.Box {
	if s == nil {
		none := page.Small(caption + ": none")
		none.Width = &room.W
		return none
	}
	scale := min(max(1, 30*scene.Millimetre/max(s.Size.W, s.Size.H)), room.W/s.Size.W, room.H/s.Size.H)
	items := []scene.Item{&scene.Use{Scene: s}, &scene.Shape{Path: s.Trim().Path(), Stroke: &scene.Stroke{Color: page.Faint, Width: 0.5 / scale}}}
	for _, mark := range marks {
		items = append(items, &scene.Shape{Path: mark.Outset(1.5 / scale).Path(), Stroke: &scene.Stroke{Color: markColor, Width: 1.2 / scale}})
	}
	b := page.Column(2, page.Small(caption), page.Row(0, page.Picture(items, s.Trim(), scene.Size{W: s.Size.W * scale, H: s.Size.H * scale})))
	b.Width = &room.W
	return b
}

// rows has one for each difference in a rule.
func (c RuleChange) rows(width scene.Length) [][]*box.Box {
	name := page.Strong(c.Name)
	if c.Old == nil || c.New == nil {
		return [][]*box.Box{{name, page.Text("–"), page.Text(c.Lines()[0])}}
	}
	var rows [][]*box.Box
	for _, pair := range excerpts(*c.Old, *c.New) {
		rows, name = append(rows, []*box.Box{name, pair[0].box(width), pair[1].box(width)}), page.Text("")
	}
	return rows
}

// box sets the words that differ in bold.
func (e excerpt) box(width scene.Length) *box.Box {
	var words []text.Span
	for i, word := range e.words {
		span := text.Span{Text: word + " "}
		if e.differs[i] {
			span.Style = text.Style{Weight: text.Bold, Color: wordColor}
		}
		words = append(words, span)
	}
	return &box.Box{Width: &width, Content: box.Text{Spans: words}}
}
