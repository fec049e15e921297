package home

import (
	"fmt"
	"strings"

	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const mm = scene.Millimetre

// Calibration is a two-sided page from which to read a printer's back offset.
//
// The front has a cross in the middle. Behind two of its arms, the back has a
// staircase of half-millimetre steps: the step that an arm runs along, seen
// through the paper, is numbered with the correction.
func Calibration(p Printer) pdf.Document {
	fonts, paper := text.NewLibrary(), p.Paper.Size
	if !p.twoSided() {
		p.Duplex = LongEdge
	}
	middle := scene.Point{X: paper.W / 2, Y: paper.H / 2}
	front := page.Pages(fonts, paper, "pnp calibrate, front",
		page.Title("Printer calibration", "Front"),
		page.Steps(
			fmt.Sprintf("Print both pages on one sheet of %s paper at actual size (100%%), two-sided, flipped on the %s edge.", p.Paper.Title(), p.Duplex),
			"Lay a ruler along either scale below. If the two differ, the printer is scaling the page: mend that first.",
			"Turn the sheet over, and hold it up to a light.",
		), rulers(fonts),
	)[0]
	// The back is turned to suit the flip, so that the X scale always lies behind the upright arm.
	const arm = 82 * mm
	cross := append(scene.Polyline(scene.Point{X: -arm}, scene.Point{X: arm}), scene.Polyline(scene.Point{Y: -scaleStart}, scene.Point{Y: arm})...)
	front.Items = append(front.Items, &scene.Shape{Path: cross.Transform(scene.Translate(middle.X, middle.Y)), Stroke: &scene.Stroke{Color: cutLine.Color, Width: 0.9}})

	back := page.Pages(fonts, paper, "pnp calibrate, back",
		page.Title("Printer calibration", "Back"),
		page.Steps(
			"With this side towards you and the light behind, find the cross that shows through from the front.",
			"Follow its upright line to the X scale, and read the number of the step that it runs along.",
			"Follow its level line to the Y scale, and read that too.",
			"Build with --back-offset X,Y, or write back-offset: X,Y in printer.yaml. The numbers are millimetres.",
		),
		page.Text(fmt.Sprintf("This sheet’s back is printed %s. Add your readings to any offset; with the right offset, both read 0.", p.offsetText())),
	)[0]
	back.Items = append(back.Items, scene.Transformed(scene.Translate(middle.X, middle.Y), driftScales(fonts, p.Duplex == ShortEdge)...))
	turn := scene.Identity()
	if p.Duplex == ShortEdge {
		turn = scene.Rotate(180, middle)
	}
	back.Items = []scene.Item{scene.Transformed(turn.Then(scene.Translate(p.BackOffset.X, p.BackOffset.Y)), back.Items...)}
	return pdf.Document{Title: "Printer calibration", Pages: []pdf.Page{{Scene: front}, {Scene: back}}}
}

const scaleStart = 12 * mm

// driftScales on a back that is printed upside down count the other way.
func driftScales(fonts *text.Library, upsideDown bool) []scene.Item {
	const stepsEachWay, step, pitch = 10, 0.5 * mm, 3.2 * mm
	var steps scene.Path
	label := func(words string, t box.Type, align box.Align, r scene.Rect) scene.Item {
		return page.Line(fonts, words, t, align, r)
	}
	heading := box.Type{Size: 16, Weight: text.Bold, Color: &page.Accent}
	items := []scene.Item{
		label("X", heading, box.Center, scene.Rect{X: -26 * mm, Y: scaleStart + stepsEachWay*pitch - 3*mm, W: 10 * mm, H: 10 * mm}),
		label("Y", heading, box.Center, scene.Rect{X: scaleStart + stepsEachWay*pitch - 3*mm, Y: -22 * mm, W: 10 * mm, H: 10 * mm}),
	}
	for i := -stepsEachWay; i <= stepsEachWay; i++ {
		drift, along := scene.Length(i)*step, scaleStart+scene.Length(i+stepsEachWay)*pitch
		steps = append(steps, scene.Polyline(scene.Point{X: drift, Y: along}, scene.Point{X: drift, Y: along + pitch})...)
		steps = append(steps, scene.Polyline(scene.Point{X: along, Y: drift}, scene.Point{X: along + pitch, Y: drift})...)
		t := box.Type{Size: 7, Leading: 1, Features: "tnum"}
		if i%2 == 0 {
			t.Weight = text.Bold
		}
		reading := i
		if upsideDown {
			reading = -i
		}
		number := strings.Replace(fmt.Sprintf("%.1f", float64(reading)/2), "-", "−", 1)
		beside := scene.Rect{X: drift + 1.5*mm, Y: along, W: 8 * mm, H: pitch}
		under := scene.Rect{X: -drift + 1.5*mm, Y: along, W: 8 * mm, H: pitch}
		items = append(items, label(number, t, box.Start, beside), scene.Transformed(scene.Rotate(-90, scene.Point{}), label(number, t, box.Start, under)))
	}
	return append(items, &scene.Shape{Path: steps, Stroke: &scene.Stroke{Color: cutLine.Color, Width: 0.7}})
}
