package template

import (
	"go.starlark.net/starlark"
	"rsc.io/qr"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

// quietZone is the blank margin, in modules, that a scanner needs.
const quietZone = 4

var qrLevels = oneOf(map[string]qr.Level{"L": qr.L, "M": qr.M, "Q": qr.Q, "H": qr.H})

func qrCode(c *call) (starlark.Value, error) {
	content := required(c, "content", interp.Show)
	code, err := qr.Encode(content, option(c, "level", qrLevels, qr.M))
	if err != nil {
		return nil, diag.New(diag.Pos{}, diag.BadValue, "%d bytes are too many for a QR code", len(content)).WithHint(`shorten it, or use level = "L"`)
	}
	// One path of whole runs leaves no pale seams between modules.
	var modules scene.Path
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			from := x
			for x < code.Size && code.Black(x, y) {
				x++
			}
			if x > from {
				modules = append(modules, scene.Rect{X: scene.Length(from), Y: scene.Length(y), W: scene.Length(x - from), H: 1}.Path()...)
			}
		}
	}
	view, origin := scene.Rect{W: scene.Length(code.Size), H: scene.Length(code.Size)}.Outset(quietZone), c.origin()
	b := c.frame(box.Picture{View: view, Draw: func(ink scene.Color) []scene.Item {
		return symbol(&scene.Shape{Path: modules, Fill: ink, Origin: origin})
	}})
	// A code must be dark on light whatever text colour it would inherit.
	if b.Type.Color == nil {
		b.Type.Color = new(color.Black)
	}
	if b.Fill == nil {
		b.Fill = box.Solid(color.White)
	}
	return BoxValue(b), nil
}
