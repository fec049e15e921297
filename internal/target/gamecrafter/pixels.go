package gamecrafter

import (
	"image/png"
	"io/fs"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

// CheckPixels holds the header of each image, as written in the game's output folder, to the catalogue.
func CheckPixels(lines []*Line, built fs.FS) diag.List {
	var faults diag.List
	for _, line := range lines {
		c, p := line.Component, line.Component.Product
		for _, f := range line.Files() {
			if !strings.HasSuffix(f.Path, ".png") {
				continue
			}
			if width, height, err := pixels(built, f.Path); err != nil {
				faults = append(faults, diag.New(c.Pos, diag.File, "%s cannot be read as a PNG: %v", f.Path, err))
			} else if width != p.PixelWidth || height != p.PixelHeight {
				faults = append(faults, diag.New(c.Pos, diag.PixelSize, "%s is %d × %d pixels, and %s takes %d × %d", f.Path, width, height, p.ID, p.PixelWidth, p.PixelHeight).
					WithHint("let nothing else write to the output folder, and run the command again"))
			}
		}
	}
	return faults
}

func pixels(built fs.FS, name string) (width, height int, err error) {
	file, err := built.Open(name)
	if err != nil {
		return 0, 0, err
	}
	defer func() { _ = file.Close() }()
	config, err := png.DecodeConfig(file)
	return config.Width, config.Height, err
}
