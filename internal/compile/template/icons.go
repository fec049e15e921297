package template

import (
	"maps"
	slashpath "path"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/svg"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/watchdog"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// An icon in text is a little taller than the capitals, and centred on them. These are at a size of 1 pt.
const iconAscent, iconDescent scene.Length = 0.86, 0.19

// findIcons maps each icon's name to its file. The game's own hide the stock ones.
func (l *Language) findIcons() map[string]string {
	files := map[string]string{}
	for _, folder := range []string{source.Stock + "icons", "icons"} {
		for _, file := range l.Runtime.Folder.List(folder) {
			if name, ok := strings.CutSuffix(strings.ToLower(slashpath.Base(file)), ".svg"); ok {
				files[name] = file
			}
		}
	}
	return files
}

// findIcon takes an icon's name, or the path of an SVG file.
func (l *Language) findIcon(name string) (*svg.Icon, error) {
	file := l.iconFiles()[strings.ToLower(name)]
	if strings.HasSuffix(strings.ToLower(name), ".svg") {
		file = source.Clean(name)
	}
	if file == "" {
		known := slices.Collect(maps.Keys(l.iconFiles()))
		fault := diag.New(diag.Pos{}, diag.UnknownIcon, "there is no icon %q", name).Suggest(name, known)
		if diag.Nearest(name, known) == "" {
			fault = fault.WithHint(`add icons/%s.svg to the game; in text, \: is a plain colon`, name)
		}
		return nil, fault
	}
	return l.icons.Get(file, func() (*svg.Icon, error) {
		defer watchdog.Loading()()
		drawing, err := l.Runtime.Folder.Text(file)
		if err != nil {
			return nil, err
		}
		return svg.ParseIcon(file, []byte(drawing.Text))
	})
}

func symbol(item scene.Item) []scene.Item {
	return []scene.Item{&scene.Group{Symbol: true, Items: []scene.Item{item}}}
}

// inlineIcon returns an icon that sits in a line of text.
func (l *Language) inlineIcon(name string) (*text.Object, error) {
	art, err := l.findIcon(name)
	if err != nil {
		return nil, err
	}
	const height = iconAscent + iconDescent
	width := height * scene.Length(art.Aspect())
	return &text.Object{Name: ":" + name + ":", Width: width, Ascent: iconAscent, Descent: iconDescent, Draw: func(at scene.Point, size scene.Length, ink scene.Color) []scene.Item {
		return symbol(art.Draw(scene.Rect{X: at.X, Y: at.Y - iconAscent*size, W: width * size, H: height * size}, ink))
	}}, nil
}

// icon is as tall as its size, which like its colour is inherited from the text round it.
// None, like a blank cell, gives no icon.
func icon(c *call) (starlark.Value, error) {
	var unknown error
	var name string
	art := required(c, "name", func(v starlark.Value) (*svg.Icon, error) {
		if v == starlark.None {
			return nil, nil
		}
		var err error
		if name, err = word(v); err != nil || name == "" {
			return nil, err
		}
		art, err := c.findIcon(name)
		if err != nil && c.Runtime.Lenient && !c.Runtime.Folder.Exists(name) && c.iconFiles()[strings.ToLower(name)] == "" {
			unknown, err = err, nil
		}
		return art, err
	})
	if unknown != nil {
		return c.iconName(name, unknown)
	}
	if art == nil {
		c.frame(nil)
		return starlark.None, nil
	}
	view := scene.Rect{W: scene.Length(art.Aspect()), H: 1}
	draw := func(ink scene.Color) []scene.Item { return symbol(art.Draw(view, ink)) }
	return BoxValue(c.frame(box.Picture{View: view, Lines: 1, Draw: draw})), nil
}
