package diff

import (
	"fmt"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/report"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const (
	pairGap     = 8 * scene.Millimetre
	tallestSide = 130 * scene.Millimetre
)

var markColor = scene.Color{R: 0xe0, B: 0x7a, A: 255}

// Errata shows each piece that differs, before beside after, with the differences boxed.
func (r *Report) Errata(paper scene.Size) pdf.Document {
	tally := fmt.Sprintf("Errata: %s changed, %d added, %d removed", diag.Plural(len(r.Changed), "piece"), len(r.Added), len(r.Removed))
	blocks := []*box.Box{report.Title(r.Game, tally)}
	if len(r.Rules) > 0 {
		var rows [][]*box.Box
		for _, rule := range r.Rules {
			rows = append(rows, []*box.Box{report.Strong(rule.Name), report.Text(strings.Join(rule.Lines(), "\n"))})
		}
		blocks = append(blocks, report.Heading("Rules"), report.Table([]string{"Rule", "Change"}, rows))
	}
	room := scene.Size{W: (paper.W - 2*report.Margin - pairGap) / 2, H: tallestSide}
	for _, c := range r.Changed {
		blocks = append(blocks, r.entry(c, "", room, c.Lines())...)
	}
	for _, c := range r.Added {
		blocks = append(blocks, r.entry(c, ", added", room, nil)...)
	}
	for _, c := range r.Removed {
		blocks = append(blocks, r.entry(c, ", removed", room, nil)...)
	}
	if len(r.Moved) > 0 {
		var ids []string
		for _, c := range r.Moved {
			ids = append(ids, c.ID())
		}
		blocks = append(blocks, report.Heading("Moved"), report.Text("These pages say nothing new, but their content has shifted: "+strings.Join(ids, ", ")+"."))
	}
	return report.Document(r.Game+": errata", report.Pages(text.NewLibrary(), paper, r.Game+" · errata", blocks...))
}

func (r *Report) entry(c PieceChange, suffix string, room scene.Size, lines []string) []*box.Box {
	blocks := []*box.Box{report.Heading(c.ID() + suffix)}
	drawn := false
	for _, side := range []string{"face", "back"} {
		before, after := sideOf(r.oldDir, c.before, side), sideOf(r.newDir, c.after, side)
		marks, differs := differences(before, after)
		if drawn = drawn || before != nil || after != nil; differs {
			blocks = append(blocks, report.Whole(report.Row(pairGap, panel("Before", before, marks, room), panel("After", after, marks, room))))
		}
	}
	if !drawn {
		blocks = append(blocks, report.Small("There is no picture, as the svg target was not built."))
	}
	for _, line := range lines {
		blocks = append(blocks, report.Text(line))
	}
	return blocks
}

func panel(caption string, s *scene.Scene, marks []scene.Rect, room scene.Size) *box.Box {
	if s == nil {
		return nil
	}
	scale := min(max(1, 30*scene.Millimetre/max(s.Size.W, s.Size.H)), room.W/s.Size.W, room.H/s.Size.H)
	items := []scene.Item{&scene.Use{Scene: s}, &scene.Shape{Path: s.Trim().Path(), Stroke: &scene.Stroke{Color: report.Faint, Width: 0.5 / scale}}}
	for _, mark := range marks {
		items = append(items, &scene.Shape{Path: mark.Outset(1.5 / scale).Path(), Stroke: &scene.Stroke{Color: markColor, Width: 1.2 / scale}})
	}
	return report.Column(2, report.Small(caption), report.Picture(items, s.Trim(), scene.Size{W: s.Size.W * scale, H: s.Size.H * scale}))
}
