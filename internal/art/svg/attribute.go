package svg

import (
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

// pixel is the size of the drawing's own unit, which SVG also calls px.
const pixel = scene.Inch / 96

// units are in pixels. An em is a browser's, which is how icon sets mean it.
var units = map[string]scene.Length{
	"px": 1, "pt": 1 / pixel, "pc": 12 / pixel, "in": scene.Inch / pixel, "mm": scene.Millimetre / pixel, "cm": 10 * scene.Millimetre / pixel, "em": 16,
}

func parseLength(name, value string) (scene.Length, error) {
	lengths, err := geom.ParseList(name, value, units)
	if err != nil {
		return 0, err
	}
	if len(lengths) != 1 {
		return 0, badValue("%s must be one number, not %q", name, value)
	}
	return lengths[0], nil
}

func parseSize(name, value string) (scene.Length, error) {
	size, err := parseLength(name, value)
	if size < 0 {
		return 0, badValue("%s cannot be negative", name)
	}
	return size, err
}

func parseOpacity(name, value string) (float64, error) {
	number, percent := strings.CutSuffix(value, "%")
	opacity, err := parseLength(name, number)
	if percent {
		opacity /= 100
	}
	return float64(max(0, min(1, opacity))), err
}

func parseDash(name, value string) ([]scene.Length, error) {
	if value == "none" {
		return nil, nil
	}
	dash, err := geom.ParseList(name, value, units)
	switch {
	case err != nil || len(dash) == 0:
		return nil, err
	case slices.Min(dash) < 0:
		return nil, badValue("%s cannot be negative", name)
	case slices.Max(dash) == 0:
		return nil, nil
	case len(dash)%2 == 1:
		return slices.Repeat(dash, 2), nil
	}
	return dash, nil
}

func badValue(format string, args ...any) *diag.Diagnostic {
	return diag.New(diag.Pos{}, diag.BadValue, format, args...)
}
