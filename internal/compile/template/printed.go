package template

import (
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

// Printer lays out a side of the piece with a name.
type Printer func(thread *starlark.Thread, name, side string) (*kit.Piece, *kit.Side, error)

var sideNames = oneOf(map[string]string{"face": "face", "back": "back"})

// printed shows a piece of the game itself, at its true size unless it is given another.
func printed(c *call) (starlark.Value, error) {
	name, sideName := required(c, "piece", word), option(c, "side", sideNames, "face")
	corner, edge := option(c, "corner", length, 0), option(c, "edge", colorOf, scene.Color{R: 110, G: 110, B: 110, A: 255})
	if c.err != nil {
		return nil, c.err
	}
	piece, side, err := c.Printer(c.thread, name, sideName)
	if err != nil {
		return nil, err
	}
	trim, cut := side.Scene.Trim(), piece.OutlineOf(side)
	if cut == nil {
		cut = geom.RoundedRect(trim, [4]scene.Length{corner, corner, corner, corner})
	}
	items := []scene.Item{&scene.Group{Clip: cut, Items: []scene.Item{
		&scene.Shape{Path: cut, Fill: color.White}, &scene.Use{Scene: side.Scene},
	}}}
	picture := box.Picture{View: trim, Draw: func(scene.Color) []scene.Item { return items }, Edge: cut, EdgeColor: edge}
	b := c.frame(nil)
	if b.Width == nil && b.Height == nil && b.Grow == 0 {
		picture.MaxHeight = trim.H
	}
	b.Content = picture
	return BoxValue(b), nil
}
