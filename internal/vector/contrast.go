package vector

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// Luminance is a colour's relative luminance as WCAG defines it, from 0 for black to 1 for white.
func Luminance(c scene.Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / math.MaxUint8
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Contrast is WCAG's contrast ratio, from 1 to 21.
func Contrast(a, b scene.Color) float64 {
	x, y := Luminance(a), Luminance(b)
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}
