package template

import (
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/layout/scene"
)

func colorOf(v starlark.Value) (scene.Color, error) {
	if s, ok := starlark.AsString(v); ok {
		return color.Parse(s)
	}
	return scene.Color{}, wanted(`a colour such as "#336699" or "teal"`)
}

func colorValue(c scene.Color) starlark.Value {
	if c.A == math.MaxUint8 {
		return starlark.String(color.Hex(c))
	}
	return starlark.String(fmt.Sprintf("%s%02x", color.Hex(c), c.A))
}

func mix(c *call) (starlark.Value, error) {
	a, b, amount := required(c, "first", colorOf), required(c, "second", colorOf), required(c, "amount", between(0, 1))
	blend := func(x, y uint8) uint8 { return uint8(math.Round(float64(x)*(1-amount) + float64(y)*amount)) }
	return colorValue(scene.Color{R: blend(a.R, b.R), G: blend(a.G, b.G), B: blend(a.B, b.B), A: blend(a.A, b.A)}), nil
}

// readableOn picks whichever of two inks stands out more from a ground.
func readableOn(c *call) (starlark.Value, error) {
	ground := required(c, "ground", colorOf)
	dark, light := option(c, "dark", colorOf, color.Black), option(c, "light", colorOf, color.White)
	if color.Contrast(dark, ground) > color.Contrast(light, ground) {
		return colorValue(dark), nil
	}
	return colorValue(light), nil
}

var (
	caps  = oneOf(map[string]scene.Cap{"butt": scene.ButtCap, "round": scene.RoundCap, "square": scene.SquareCap})
	joins = oneOf(map[string]scene.Join{"miter": scene.MiterJoin, "round": scene.RoundJoin, "bevel": scene.BevelJoin})
)

// stroke reads the options of a line, and is nil unless it has a colour and a width.
func (c *call) stroke(usual scene.Stroke) *scene.Stroke {
	ink := optional(c, "stroke", colorOf)
	s := scene.Stroke{
		Width: option(c, "stroke_width", length, 1), Dash: option(c, "dash", listOf(length), nil),
		Cap: option(c, "cap", caps, usual.Cap), Join: option(c, "join", joins, usual.Join),
	}
	if ink == nil || s.Width == 0 {
		return nil
	}
	s.Color = *ink
	return &s
}

// colorOr is color_or(): the colour in a cell, or another if the cell is blank.
func colorOr(c *call) (starlark.Value, error) {
	value := required(c, "value", func(v starlark.Value) (starlark.Value, error) { return v, nil })
	otherwise := colorValue(required(c, "otherwise", colorOf))
	if value == nil || value == starlark.None || value == starlark.String("") {
		return otherwise, nil
	}
	if _, err := colorOf(value); err != nil && c.Runtime.Lenient {
		name, _ := interp.Show(value)
		c.standIn(c.cellBehind(name).Pos, "%q is not a colour, so the usual one is used", name).Hint = `write a colour such as #336699 or teal`
		return otherwise, nil
	}
	return colorValue(convert(c, "value", value, colorOf)), nil
}
