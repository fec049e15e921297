package gamecrafter

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"strings"

	svg "github.com/ajstarks/svgo/float"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/read/catalog"
	"github.com/pnp/pnp/layout/scene"
)

const (
	leastNicks = 3
	// nickPitch is the longest stretch of cut with nothing holding the piece.
	nickPitch = 3 * scene.Inch
	// cutRed is the colour of the cut lines in The Game Crafter's own templates.
	cutRed = "#ed2224"
)

// writeCuts writes the most cautious SVG there is, since how the laser's software reads one is not
// documented: inches for the size, 72 units to the inch, straight steps only, and no transforms or dashes.
func writeCuts(w io.Writer, p *catalog.Product, cuts []scene.Path) error {
	var out bytes.Buffer
	canvas := svg.New(&out)
	canvas.Startraw(fmt.Sprintf(`width="%gin" height="%gin" viewBox="0 0 %g %g"`, p.Size.W/scene.Inch, p.Size.H/scene.Inch, p.Size.W, p.Size.H))
	for _, cut := range cuts {
		var d strings.Builder
		for _, loop := range geom.Loops(cut) {
			for _, stretch := range nicked(loop, p.Nick()) {
				for i, at := range stretch {
					fmt.Fprintf(&d, "%c%.3f %.3f", "ML"[min(i, 1)], at.X, at.Y)
				}
			}
		}
		canvas.Path(d.String(), `fill="none"`, `stroke="`+cutRed+`"`, `stroke-width="0.25"`)
	}
	canvas.End()
	_, err := out.WriteTo(w)
	return err
}

// nicked cuts a loop into stretches, parted by evenly spaced gaps that keep as far from its corners as they can.
func nicked(loop geom.Loop, nick scene.Length) [][]scene.Point {
	if nick == 0 {
		return [][]scene.Point{loop.Between(0, loop.Length())}
	}
	count := max(leastNicks, int(math.Ceil(float64(loop.Length()/nickPitch))))
	pitch := loop.Length() / scene.Length(count)
	const trials = 24
	var start, best scene.Length
	for i := range trials {
		phase, clearance := pitch*scene.Length(i)/trials, pitch
		for _, corner := range loop.Corners() {
			clearance = min(clearance, scene.Length(math.Abs(math.Remainder(float64(corner-phase), float64(pitch)))))
		}
		if clearance > best {
			start, best = phase, clearance
		}
	}
	stretches := make([][]scene.Point, count)
	for i := range stretches {
		from := start + scene.Length(i)*pitch
		stretches[i] = loop.Between(from+nick/2, from+pitch-nick/2)
	}
	return stretches
}
