// Package svg writes each side of each piece as an SVG of its true, cut size.
package svg

import (
	"fmt"
	"io"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/internal/kit"
	paint "github.com/pnp/pnp/internal/paint/svg"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/layout/scene"
)

// Files returns one file a side.
func Files(k *kit.Kit) []target.File {
	var files []target.File
	for _, c := range k.Components {
		for _, piece := range c.Home.Printed() {
			for _, side := range piece.Sides() {
				files = append(files, target.File{
					Path: fmt.Sprintf("svg/%s/%s-%s.svg", c.ID, piece.File, side.Name), Component: c.ID, Pieces: []string{piece.File}, Alone: true,
					Write: func(w io.Writer) error { return write(w, piece, side) },
				})
			}
		}
	}
	return files
}

// write writes a side as it looks once cut out: white paper, and nothing beyond the outline.
func write(w io.Writer, piece *kit.Piece, side *kit.Side) error {
	trim := side.Scene.Trim()
	paper := &scene.Shape{Path: trim.Path(), Fill: color.White}
	cut := &scene.Group{Clip: piece.OutlineOf(side), Items: append([]scene.Item{paper}, side.Scene.Items...)}
	return paint.Write(w, &scene.Scene{Size: trim.Size(), Items: []scene.Item{cut}}, trim, piece.Name+", "+side.Name)
}
