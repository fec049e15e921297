package geom

import (
	"errors"
	"math"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

var box = scene.Rect{X: 5, Y: -3, W: 40, H: 20}

func TestShapesTouchEverySide(t *testing.T) {
	for _, name := range append(ShapeNames(), "M0 0Q.01 .02 .03 0Z") {
		path, err := Shape(name, box)
		if err != nil || !testkit.SameRect(path.Bounds(), box) || path[len(path)-1].Op != scene.Close {
			t.Errorf("%s has bounds %v, %v; want a closed outline in %v", name, path.Bounds(), err, box)
		}
	}
}

func TestRoundedAreas(t *testing.T) {
	const cut = 1 - math.Pi/4 // what a corner of radius 1 loses
	for name, c := range map[string]struct {
		path scene.Path
		want float64
	}{
		"ellipse":    {Ellipse(box), 200 * math.Pi},
		"square":     {RoundedRect(box, [4]scene.Length{0, -1, 0, 0}), 800},
		"mixed":      {RoundedRect(box, [4]scene.Length{2, 4, 6, 8}), 800 - cut*(4+16+36+64)},
		"pill":       {RoundedRect(box, [4]scene.Length{99, 99, 99, 99}), 800 - cut*400},
		"one corner": {RoundedRect(box, [4]scene.Length{99, 0, 0, 0}), 800 - cut*400},
	} {
		if got := testkit.Area(c.path); math.Abs(got-c.want) > 0.2 {
			t.Errorf("%s encloses %g; want %g", name, got, c.want)
		}
	}
}

func TestRadiiRunClockwiseFromTopLeft(t *testing.T) {
	const want = "M0 0L9 0C9.552 0 10 0.4477 10 1L10 10L0 10Z"
	if got := spell(RoundedRect(scene.Rect{W: 10, H: 10}, [4]scene.Length{0, 1, 0, 0})); got != want {
		t.Errorf("got %s; want %s", got, want)
	}
}

func TestShapeFaults(t *testing.T) {
	for name, want := range map[string]string{
		"sheild":  `did you mean "shield"?`,
		"M0 0H10": "draw an outline that encloses an area",
	} {
		_, err := Shape(name, box)
		var fault *diag.Diagnostic
		if !errors.As(err, &fault) || fault.Hint != want {
			t.Errorf("Shape(%q): %#v; want the hint %s", name, err, want)
		}
	}
}
