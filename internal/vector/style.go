package vector

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

// style is an element's presentation. All of it but opacity is inherited.
type style struct {
	fill, stroke paint
	evenOdd      bool
	line         scene.Stroke
	opacity      float64
}

// paint is a fixed colour or, if usesInk, the one that the icon is drawn in.
type paint struct {
	usesInk bool
	color   scene.Color
	opacity float64
}

var initialStyle = style{
	fill:    paint{usesInk: true, opacity: 1},
	stroke:  paint{opacity: 1},
	line:    scene.Stroke{Width: 1},
	opacity: 1,
}

var (
	fillRules = map[string]bool{"nonzero": false, "evenodd": true}
	caps      = map[string]scene.Cap{"butt": scene.ButtCap, "round": scene.RoundCap, "square": scene.SquareCap}
	joins     = map[string]scene.Join{"miter": scene.MiterJoin, "round": scene.RoundJoin, "bevel": scene.BevelJoin}
)

// harmless are properties that editors write out at the value that changes nothing.
var harmless = map[string]string{
	"stroke-miterlimit": "4", "stroke-dashoffset": "0", "display": "inline", "visibility": "visible",
	"paint-order": "normal", "vector-effect": "none", "preserveAspectRatio": "xMidYMid meet",
}

func (s *style) set(name, value string) (err error) {
	if value == "inherit" {
		return nil
	}
	switch name {
	case "fill":
		err = s.fill.set(value)
	case "stroke":
		err = s.stroke.set(value)
	case "fill-rule":
		s.evenOdd, err = keyword(name, value, fillRules)
	case "stroke-linecap":
		s.line.Cap, err = keyword(name, value, caps)
	case "stroke-linejoin":
		s.line.Join, err = keyword(name, value, joins)
	case "stroke-width":
		s.line.Width, err = parseSize(name, value)
	case "stroke-dasharray":
		s.line.Dash, err = parseDash(name, value)
	case "opacity":
		s.opacity, err = parseOpacity(name, value)
	case "fill-opacity":
		s.fill.opacity, err = parseOpacity(name, value)
	case "stroke-opacity":
		s.stroke.opacity, err = parseOpacity(name, value)
	default:
		if usual, ok := harmless[name]; !ok || value != usual {
			err = unsupported("an icon cannot use %s=%q", name, value).WithHint("remove it, or redraw its effect with plain fills and strokes")
		}
	}
	return err
}

func (s *style) shape(path scene.Path, ink scene.Color) *scene.Shape {
	shape := &scene.Shape{Path: path, EvenOdd: s.evenOdd}
	if fill := s.fill.resolve(ink); fill.A > 0 {
		shape.Fill = fill
	}
	line := s.line
	if line.Color = s.stroke.resolve(ink); line.Color.A > 0 && line.Width > 0 {
		shape.Stroke = &line
	}
	return shape
}

func (p *paint) set(value string) (err error) {
	p.usesInk, p.color = strings.EqualFold(value, "currentColor"), scene.Color{}
	switch {
	case strings.HasPrefix(value, "url("):
		err = unsupported("an icon cannot be painted with %s", value).WithHint("use a flat colour or currentColor")
	case !p.usesInk && value != "none":
		p.color, err = ParseColor(value)
	}
	return err
}

func (p *paint) resolve(ink scene.Color) scene.Color {
	c := p.color
	if p.usesInk {
		c = ink
	}
	c.A = uint8(math.Round(float64(c.A) * p.opacity))
	return c
}

func keyword[T any](name, value string, choices map[string]T) (T, error) {
	choice, ok := choices[value]
	if !ok {
		return choice, badValue("%s cannot be %q", name, value).Suggest(value, slices.Collect(maps.Keys(choices)))
	}
	return choice, nil
}

func unsupported(format string, args ...any) *diag.Diagnostic {
	return diag.New(diag.Pos{}, diag.Unsupported, format, args...)
}
