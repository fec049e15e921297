package template

import (
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/layout/box"
)

func track(v starlark.Value) (box.Track, error) {
	name, _ := starlark.AsString(v)
	if share, ok := strings.CutSuffix(name, "fr"); ok {
		if n, err := strconv.ParseFloat(share, 64); err == nil && n > 0 && n < largest {
			return box.Track{Weight: n}, nil
		}
	}
	width, err := positive(v)
	if name == "auto" {
		return box.Track{}, nil
	} else if err != nil {
		return box.Track{}, errTracks
	}
	return box.Track{Width: width}, nil
}

const errTracks = wanted(`a number of equal columns, or a list of lengths, "auto" and shares such as "1fr"`)

func tracks(v starlark.Value) ([]box.Track, error) {
	if values, isList := elements(v); isList && len(values) > 0 {
		return listOf(track)(v)
	}
	n, err := count(v)
	if err != nil || n == 0 {
		return []box.Track{{}}, errTracks
	}
	return slices.Repeat([]box.Track{{Weight: 1}}, n), nil
}

func grid(c *call) (starlark.Value, error) {
	cells := c.children()
	g := box.Grid{Columns: required(c, "columns", tracks), Gap: option(c, "gap", length, 0)}
	g.RowGap = option(c, "row_gap", length, g.Gap)
	g.Align, g.VAlign = c.alignment(box.Stretch)
	free := 0
	for _, cell := range cells {
		if max(cell.Span, 1) > free {
			g.Rows, free = append(g.Rows, box.GridRow{}), len(g.Columns)
		}
		last := &g.Rows[len(g.Rows)-1]
		last.Cells, free = append(last.Cells, cell), free-max(cell.Span, 1)
	}
	return BoxValue(c.frame(g)), nil
}
