package svg

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/layout/scene"
)

var unitSquare = scene.Rect{W: 1, H: 1}

// gradient is in a space of its own, where a radial one is circular.
type gradient struct {
	scene.Gradient
	toShape scene.Matrix
}

func (g *gradient) isFlat() bool {
	return !slices.ContainsFunc(g.Stops, func(s scene.Stop) bool { return s.Color != g.Stops[0].Color })
}

// shade gives a node the gradient that its fill names.
func (e *element) shade(n *node) {
	g := e.gradient(n.style.fill.server, n.path)
	if g == nil {
		return
	}
	if g.isFlat() { // as Inkscape writes a swatch
		n.style.fill.color = g.Stops[0].Color
		return
	}
	for i := range g.Stops {
		g.Stops[i].Color = faded(g.Stops[i].Color, n.style.fill.opacity)
	}
	// The space is given the shape's scale, so that painters' rounding stays as fine.
	m := g.toShape
	if scale := float64(geom.MeanScale(m)); scale > geom.Negligible {
		grow := scene.Scale(scale, scale)
		g.From, g.To, g.Focus, g.toShape = grow.Apply(g.From), grow.Apply(g.To), grow.Apply(g.Focus), grow.Inverse().Then(m)
		n.shaded = scene.Transformed(g.toShape, &scene.Shape{Path: n.path.Transform(g.toShape.Inverse()), Fill: &g.Gradient, EvenOdd: n.style.evenOdd})
	}
}

// gradient reads the gradient that a reference names, for a path. It is nil if it paints nothing.
func (e *element) gradient(reference string, path scene.Path) *gradient {
	t := e.follow(reference)
	if t == nil {
		return nil
	}
	if t.name != "linearGradient" && t.name != "radialGradient" {
		e.note(unsupported("an SVG cannot be painted with a <%s>", t.name).WithHint(redraw))
		return nil
	}
	source, stops := e.builder.inherit(t)
	g := &gradient{Gradient: scene.Gradient{Radial: t.name == "radialGradient", Stops: e.builder.stops(stops)}, toShape: scene.Identity()}
	if len(g.Stops) == 0 {
		return nil
	}
	if m := source.transform("gradientTransform"); m != nil {
		g.toShape = *m
	}
	if source.attributes["gradientUnits"] != "userSpaceOnUse" {
		defer func(outer scene.Size) { e.builder.viewport = outer }(e.builder.viewport)
		e.builder.viewport, g.toShape = unitSquare.Size(), g.toShape.Then(scene.Stretch(unitSquare, path.Bounds()))
	}
	if spread := source.attributes["spreadMethod"]; spread != "" && spread != "pad" {
		source.note(unsupported("an SVG cannot use spreadMethod=%q", spread).WithHint("set the gradient's repeat to none, and add stops instead"))
	}
	source.aim(&g.Gradient)
	return g
}

// inherit follows a gradient's chain of hrefs, gathering attributes and the first stops.
func (b *builder) inherit(t *tag) (source *element, stops []*tag) {
	source = b.element(t)
	for link, steps := source, 0; link != nil && steps < maxDepth; steps++ {
		for name, value := range link.attributes {
			source.attributes[name] = cmp.Or(source.attributes[name], value)
		}
		if len(stops) == 0 {
			stops = link.tag.children
		}
		if !link.has("href") {
			break
		}
		next := link.follow(link.attributes["href"])
		if link = nil; next != nil {
			link = b.element(next)
		}
	}
	return source, stops
}

func (e *element) aim(g *scene.Gradient) {
	usually := func(name, value string) { e.attributes[name] = cmp.Or(e.attributes[name], value) }
	if !g.Radial {
		usually("x2", "100%")
		g.From, g.To = e.point("x1", "y1"), e.point("x2", "y2")
		return
	}
	for _, name := range []string{"cx", "cy", "r"} {
		usually(name, "50%")
	}
	usually("fx", e.attributes["cx"])
	usually("fy", e.attributes["cy"])
	radius, focus := e.size("r"), e.point("fx", "fy")
	g.From = e.point("cx", "cy")
	g.To = scene.Point{X: g.From.X + radius, Y: g.From.Y}
	if away := geom.Distance(g.From, focus); away > radius/1000 {
		keep := min(1, 0.99*radius/away) // a focus stays inside the rim
		g.Focus = scene.Point{X: (focus.X - g.From.X) * keep, Y: (focus.Y - g.From.Y) * keep}
	}
	if e.size("fr") > 0 {
		e.note(unsupported("an SVG cannot use a focal radius, fr").WithHint("move the gradient's first stop outwards instead"))
	}
}

// stops returns none, or at least two that run from 0 to 1.
func (b *builder) stops(tags []*tag) []scene.Stop {
	var stops []scene.Stop
	reached := 0.0
	for _, t := range tags {
		e := b.element(t)
		if t.name != "stop" {
			e.note(refusal(t))
			continue
		}
		offset, err := parseOpacity("offset", cmp.Or(e.attributes["offset"], "0"))
		e.note(err)
		opacity, err := parseOpacity("stop-opacity", cmp.Or(e.attributes["stop-opacity"], "1"))
		e.note(err)
		name := cmp.Or(e.attributes["stop-color"], "black")
		color, err := color.Parse(name)
		if strings.EqualFold(name, "currentColor") {
			err = unsupported("an SVG cannot use currentColor in a gradient").WithHint("give the stop a colour")
		}
		e.note(err)
		reached = max(reached, offset)
		stops = append(stops, scene.Stop{Offset: reached, Color: faded(color, opacity)})
	}
	if len(stops) > 0 && stops[0].Offset > 0 {
		stops = slices.Insert(stops, 0, scene.Stop{Color: stops[0].Color})
	}
	if len(stops) > 0 && reached < 1 {
		stops = append(stops, scene.Stop{Offset: 1, Color: stops[len(stops)-1].Color})
	}
	return stops
}
