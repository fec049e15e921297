// Package color reads colours, compares them as eyes do, and makes copies of scenes in other colours.
package color

import (
	"encoding/hex"
	"fmt"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

const colorForms = "write #rgb, #rgba, #rrggbb, #rrggbbaa or a CSS colour name"

// White is the paper, and Black the plainest ink.
var White, Black = scene.Color{R: 255, G: 255, B: 255, A: 255}, scene.Color{A: 255}

// laterColors are the names that CSS added after the SVG 1.1 list in colornames.
var laterColors = map[string]scene.Color{
	"transparent":   {},
	"rebeccapurple": {R: 0x66, G: 0x33, B: 0x99, A: 0xff},
}

// Parse reads #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), hsl() or a CSS colour name.
func Parse(s string) (scene.Color, error) {
	name := strings.ToLower(strings.TrimSpace(s))
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if c, ok := hexColor(digits); ok {
			return c, nil
		}
	}
	if c, ok := functionColor(name); ok {
		return c, nil
	}
	if c, ok := colornames.Map[name]; ok {
		return scene.Color(c), nil
	}
	if c, ok := laterColors[name]; ok {
		return c, nil
	}
	fault := diag.New(diag.Pos{}, diag.BadValue, "%q is not a colour", s)
	if _, ok := hexColor(name); ok {
		return scene.Color{}, fault.WithHint("did you mean %q?", "#"+name)
	}
	if near := diag.Nearest(name, colornames.Names); near != "" {
		return scene.Color{}, fault.WithHint("did you mean %q?", near)
	}
	return scene.Color{}, fault.WithHint(colorForms)
}

func hexColor(digits string) (scene.Color, bool) {
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	b, err := hex.DecodeString(digits)
	if err != nil || len(b) != 4 {
		return scene.Color{}, false
	}
	return scene.Color{R: b[0], G: b[1], B: b[2], A: b[3]}, true
}

// Hex writes a colour as #rrggbb, without its alpha.
func Hex(c scene.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
