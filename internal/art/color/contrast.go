package color

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// Luminance is a colour's relative luminance as WCAG defines it, from 0 for black to 1 for white.
func Luminance(c scene.Color) float64 {
	return 0.2126*Linear(c.R) + 0.7152*Linear(c.G) + 0.0722*Linear(c.B)
}

// Linear turns an sRGB channel into light, from 0 to 1.
func Linear(channel uint8) float64 { return linearLight[channel] }

var linearLight = func() (light [256]float64) {
	for i := range light {
		v := float64(i) / math.MaxUint8
		if light[i] = math.Pow((v+0.055)/1.055, 2.4); v <= 0.04045 {
			light[i] = v / 12.92
		}
	}
	return light
}()

// Contrast is WCAG's contrast ratio, from 1 to 21.
func Contrast(a, b scene.Color) float64 {
	x, y := Luminance(a), Luminance(b)
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}
