package home

import (
	"fmt"

	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// rulers are 150 mm and 6 in long.
func rulers(fonts *text.Library) *box.Box {
	ruler := func(units, parts int, unit scene.Length, label func(int) string) *box.Box {
		ticks := scene.Polyline(scene.Point{}, scene.Point{X: scene.Length(units) * unit})
		var items []scene.Item
		for i := range units*parts + 1 {
			x, height := scene.Length(i)*unit/scene.Length(parts), 1.6*mm
			if i%parts == 0 {
				height = 4 * mm
				items = append(items, page.Line(fonts, label(i/parts), box.Type{Size: 8}, box.Center, scene.Rect{X: x - 20, Y: height, W: 40, H: 12}))
			} else if i%(parts/2) == 0 {
				height = 2.8 * mm
			}
			ticks = append(ticks, scene.Polyline(scene.Point{X: x}, scene.Point{X: x, Y: height})...)
		}
		items = append(items, &scene.Shape{Path: ticks, Stroke: cutLine})
		drawing := box.Stack{Children: []*box.Box{{Content: box.Drawing{Items: items}}}}
		return &box.Box{Height: new(12 * mm), Padding: box.Insets{Top: 2 * mm, Left: 2 * mm}, Content: drawing}
	}
	named := func(last, step int, unit string) func(int) string {
		return func(n int) string {
			if n == last {
				return fmt.Sprint(n*step, " ", unit)
			}
			return fmt.Sprint(n * step)
		}
	}
	return page.Column(0, ruler(15, 10, 10*mm, named(15, 10, "mm")), ruler(6, 8, scene.Inch, named(6, 1, "in")))
}
