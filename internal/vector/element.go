package vector

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pnp/pnp/layout/scene"
)

// element is an SVG tag being read. Reading an attribute removes it, so that
// whatever is left over can be reported.
type element struct {
	name       string
	attributes map[string]string
	faults     []error
}

func (e *element) note(err error) {
	if err != nil {
		e.faults = append(e.faults, err)
	}
}

func (e *element) take(name string) (string, bool) {
	value, ok := e.attributes[name]
	delete(e.attributes, name)
	return value, ok
}

func (e *element) read(name string, parse func(name, value string) (scene.Length, error)) scene.Length {
	value, ok := e.take(name)
	if !ok {
		return 0
	}
	length, err := parse(name, value)
	e.note(err)
	return length
}

func (e *element) size(name string) scene.Length { return e.read(name, parseSize) }

func (e *element) point(x, y string) scene.Point {
	return scene.Point{X: e.read(x, parseLength), Y: e.read(y, parseLength)}
}

// radii reads rx and ry, either of which stands in for the other.
func (e *element) radii() (rx, ry scene.Length) {
	_, hasX := e.attributes["rx"]
	_, hasY := e.attributes["ry"]
	rx, ry = e.size("rx"), e.size("ry")
	if !hasX {
		rx = ry
	}
	if !hasY {
		ry = rx
	}
	return rx, ry
}

// viewBox reads the root's coordinate system. Its printed size is the template's to choose.
func (e *element) viewBox() scene.Rect {
	value, ok := e.take("viewBox")
	if !ok {
		value = "0 0 " + e.attributes["width"] + " " + e.attributes["height"]
	}
	for _, name := range []string{"x", "y", "width", "height"} {
		delete(e.attributes, name)
	}
	box, err := parseLengths("viewBox", value)
	if err != nil || len(box) != 4 || min(box[2], box[3]) < negligible {
		e.note(badValue("the icon has no usable viewBox").WithHint(`give <svg> one such as viewBox="0 0 24 24"`))
		return scene.Rect{}
	}
	return scene.Rect{X: box[0], Y: box[1], W: box[2], H: box[3]}
}

var errNotShape = errors.New("not a shape")

// outline reads a shape's geometry, which is empty if it has no size.
func (e *element) outline() (scene.Path, error) {
	switch e.name {
	case "path":
		d, _ := e.take("d")
		return ParsePath(d)
	case "circle":
		radius := e.size("r")
		return e.ellipse(radius, radius), nil
	case "ellipse":
		return e.ellipse(e.radii()), nil
	case "rect":
		return e.rect(), nil
	case "line":
		return scene.Polyline(e.point("x1", "y1"), e.point("x2", "y2")), nil
	case "polyline":
		return e.points(scene.Polyline)
	case "polygon":
		return e.points(scene.Polygon)
	}
	return nil, errNotShape
}

func (e *element) ellipse(rx, ry scene.Length) scene.Path {
	center := e.point("cx", "cy")
	if min(rx, ry) == 0 {
		return nil
	}
	return Ellipse(scene.Rect{X: center.X - rx, Y: center.Y - ry, W: 2 * rx, H: 2 * ry})
}

func (e *element) rect() scene.Path {
	at := e.point("x", "y")
	r := scene.Rect{X: at.X, Y: at.Y, W: e.size("width"), H: e.size("height")}
	rx, ry := e.radii()
	if min(r.W, r.H) == 0 {
		return nil
	}
	corner := scene.Size{W: min(rx, r.W/2), H: min(ry, r.H/2)}
	return roundCorners(r, [4]scene.Size{corner, corner, corner, corner})
}

func (e *element) points(join func(...scene.Point) scene.Path) (scene.Path, error) {
	value, _ := e.take("points")
	numbers, err := parseLengths("points", value)
	if err != nil || len(numbers) == 0 {
		return nil, err
	}
	if len(numbers)%2 == 1 {
		return nil, badValue("points ends with an x that has no y")
	}
	var points []scene.Point
	for pair := range slices.Chunk(numbers, 2) {
		points = append(points, scene.Point{X: pair[0], Y: pair[1]})
	}
	return join(points...), nil
}

// present reads every remaining attribute into n, with style="" taking precedence.
func (e *element) present(n *node) {
	if value, ok := e.take("transform"); ok {
		var err error
		n.transform, err = parseTransform(value)
		e.note(err)
	}
	declarations, _ := e.take("style")
	for declaration := range strings.SplitSeq(declarations, ";") {
		name, value, _ := strings.Cut(declaration, ":")
		if name = strings.TrimSpace(name); name != "" {
			e.attributes[name] = strings.TrimSpace(value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.attributes)) {
		if !invisible(name) {
			e.note(n.style.set(name, e.attributes[name]))
		}
	}
}

// invisible reports whether an attribute has no effect on the picture. Classes
// and clip rules need a <style> or a <clipPath>, which are refused themselves.
func invisible(name string) bool {
	switch name {
	case "id", "class", "clip-rule", "xmlns", "version", "baseProfile", "role", "focusable", "lang", "enable-background":
		return true
	}
	return strings.HasPrefix(name, "aria-") || strings.HasPrefix(name, "data-") || strings.HasPrefix(name, "-inkscape-")
}
