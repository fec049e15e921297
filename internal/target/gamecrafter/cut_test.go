package gamecrafter_test

import (
	"encoding/xml"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/target/gamecrafter"
)

// point is in inches.
type point struct{ x, y float64 }

func (p point) to(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// outline is one piece's cut, as the stretches between its nicks.
type outline [][]point

func (o outline) bounds() (low, high point) {
	low = point{math.Inf(1), math.Inf(1)}
	for _, p := range slices.Concat(o...) {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	return low, high
}

// readCuts takes its scale from the file, as a laser's software would.
func readCuts(t *testing.T, line *gamecrafter.Line) (outlines []outline, slug point) {
	t.Helper()
	var file struct {
		Width   string `xml:"width,attr"`
		ViewBox string `xml:"viewBox,attr"`
		Paths   []struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(bytesOf(t, line.Cut), &file); err != nil {
		t.Fatal(err)
	}
	var view point
	if _, err := fmt.Sscanf(file.Width+file.ViewBox, "%gin0 0 %g %g", &slug.x, &view.x, &view.y); err != nil {
		t.Fatal(err)
	}
	unit := slug.x / view.x
	for _, path := range file.Paths {
		var o outline
		for _, steps := range strings.Split(path.D, "M")[1:] {
			var stretch []point
			for step := range strings.SplitSeq(steps, "L") {
				var p point
				if _, err := fmt.Sscan(step, &p.x, &p.y); err != nil {
					t.Fatal(err)
				}
				stretch = append(stretch, point{p.x * unit, p.y * unit})
			}
			o = append(o, stretch)
		}
		outlines = append(outlines, o)
	}
	return outlines, point{slug.x, view.y * unit}
}

const (
	tokens     = ", size: 16mm, data: rows.csv, shape: shape, front: t.star, back: 't.star:front'"
	tokenRows  = "name,shape,color,quantity\nA,circle,red,3\nB,rect,blue,2\nC,hexagon,red,4\nD,triangle,blue,2\nE,diamond,red,2\n"
	tokenCount = 13
)

func TestCutFileMeasures(t *testing.T) {
	t.Parallel()
	const tolerance, spacing = 0.0005, 0.125 - 0.0005
	for product, nick := range map[string]float64{"CustomMediumPunchout": 0.01, "CustomSmallCardstock": 0.02} {
		outlines, slug := readCuts(t, linesOf(t, "product: "+product+tokens, tokenRows)[0])
		if len(outlines) != tokenCount {
			t.Fatalf("%s: %d outlines", product, len(outlines))
		}
		for i, o := range outlines {
			var lengths []float64
			for j, stretch := range o {
				if gap := stretch[len(stretch)-1].to(o[(j+1)%len(o)][0]); math.Abs(gap-nick) > tolerance {
					t.Errorf("%s: a nick of piece %d is %.4f in", product, i, gap)
				}
				lengths = append(lengths, 0)
				for k := range stretch[1:] {
					lengths[j] += stretch[k].to(stretch[k+1])
				}
			}
			if len(o) < 3 || slices.Max(lengths)-slices.Min(lengths) > tolerance {
				t.Errorf("%s: piece %d has stretches of %v", product, i, lengths)
			}
			low, high := o.bounds()
			if across := max(high.x-low.x, high.y-low.y) * 25.4; math.Abs(across-16) > 0.03 || min(low.x, low.y, slug.x-high.x, slug.y-high.y) < spacing {
				t.Errorf("%s: piece %d is %.3f mm, from %v to %v", product, i, across, low, high)
			}
			for j, other := range outlines[:i] {
				if from, to := other.bounds(); max(low.x-to.x, from.x-high.x, low.y-to.y, from.y-high.y) < spacing {
					t.Errorf("%s: pieces %d and %d are too close", product, i, j)
				}
			}
		}
	}
}

// Each cut must lie in its own piece's colour, with room to drift, on the face and, mirrored, on the back.
func TestSidesLineUpWithTheCuts(t *testing.T) {
	t.Parallel()
	const drift = 0.1
	colors := map[rune]color.RGBA{'r': red, 'b': blue}
	for _, product := range []string{"CustomMediumPunchout", "CustomSmallCardstock"} {
		line := linesOf(t, "product: "+product+tokens, tokenRows)[0]
		outlines, slug := readCuts(t, line)
		face, back := painted(t, line.Face), painted(t, line.Back)
		for i, letter := range "rrrbbrrrrbbrr" {
			for _, p := range slices.Concat(outlines[i]...) {
				for _, d := range []point{{drift, drift}, {-drift, -drift}} {
					x, y := p.x+d.x, int((p.y+d.y)*300)
					if want := colors[letter]; face.At(int(x*300), y) != want || back.At(int((slug.x-x)*300), y) != want {
						t.Fatalf("%s: piece %d is not under its cut at %v", product, i, p)
					}
				}
			}
		}
	}
}

func TestSmallestSlugIsChosen(t *testing.T) {
	t.Parallel()
	for component, want := range map[string]string{
		"CustomPunchout, size: 16mm, quantity: 15":          "CustomSmallPunchout×1",
		"CustomPunchout, size: 16mm, quantity: 16":          "CustomMediumPunchout×1",
		"CustomPunchout, size: 16mm, quantity: 46":          "CustomLargePunchout×1",
		"CustomCardstock, size: 16mm":                       "CustomMiniCardstock×1",
		"CustomCardstock, size: 5.5in x 8.5in, quantity: 4": "CustomLargeCardstock×4",
		"CustomMediumPunchout, size: 16mm, quantity: 100":   "CustomMediumPunchout×2 CustomMediumPunchout×1",
	} {
		var got []string
		for _, line := range linesOf(t, "front: t.star, product: "+component, "") {
			got = append(got, fmt.Sprintf("%s×%d", line.Component.Product.ID, line.Quantity))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %q, want %s", component, got, want)
		}
	}
}
