package pdf

import (
	"math"
	"strconv"

	"github.com/pnp/pnp/internal/paint"
	"github.com/pnp/pnp/internal/paint/pdf/object"
	"github.com/pnp/pnp/layout/scene"
)

// colorPlaces is enough decimal places to tell apart the 256 values of a channel.
const colorPlaces = 3

// channels are a colour's red, green and blue, from 0 to 1.
func channels(color scene.Color) (rgb [3]float64) {
	// Rounding up gives the same eight bits back whether a reader rounds or truncates.
	unit := math.Pow10(colorPlaces)
	for i, channel := range [...]uint8{color.R, color.G, color.B} {
		rgb[i] = math.Ceil(float64(channel)*unit/math.MaxUint8) / unit
	}
	return rgb
}

func colorArray(color scene.Color) object.Array {
	rgb := channels(color)
	return object.Array{object.Real(rgb[0]), object.Real(rgb[1]), object.Real(rgb[2])}
}

func rectangle(r scene.Rect) object.Array { return lengths(r.X, r.Y, r.Right(), r.Bottom()) }

func lengths(values ...scene.Length) object.Array {
	array := make(object.Array, len(values))
	for i, length := range values {
		array[i] = asSpelt(paint.Lengths(length))
	}
	return array
}

func factor(n float64) object.Real { return asSpelt(paint.Factor(n)) }

// asSpelt reads back one of paint's numbers, so that objects are rounded and bounded just as content streams are.
func asSpelt(number string) object.Real {
	n, _ := strconv.ParseFloat(number, 64) // paint spells only plain decimals
	return object.Real(n)
}
