package color

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/pnp/pnp/layout/scene"
)

var colorFunction = regexp.MustCompile(`^(rgb|hsl)a?\((.*)\)$`)

// functionColor reads CSS's rgb() and hsl(), with commas or without.
func functionColor(text string) (scene.Color, bool) {
	match := colorFunction.FindStringSubmatch(text)
	if match == nil {
		return scene.Color{}, false
	}
	words := strings.FieldsFunc(match[2], func(r rune) bool { return strings.ContainsRune(", /\t\n", r) })
	if len(words) != 3 && len(words) != 4 {
		return scene.Color{}, false
	}
	shares, whole := [4]float64{3: 1}, [4]float64{255, 255, 255, 1}
	if match[1] == "hsl" {
		whole = [4]float64{360, 100, 100, 1}
	}
	for i, word := range words {
		digits, percent := strings.CutSuffix(strings.TrimSuffix(word, "deg"), "%")
		n, err := strconv.ParseFloat(digits, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return scene.Color{}, false
		}
		if shares[i] = n / whole[i]; percent {
			shares[i] = n / 100
		}
	}
	if match[1] == "hsl" {
		shares[0], shares[1], shares[2] = fromHSL(shares[0], clamp(shares[1]), clamp(shares[2]))
	}
	channel := func(i int) uint8 { return uint8(math.Round(clamp(shares[i]) * math.MaxUint8)) }
	return scene.Color{R: channel(0), G: channel(1), B: channel(2), A: channel(3)}, true
}

func clamp(share float64) float64 { return max(0, min(1, share)) }

// fromHSL is the formula of CSS Color 4, with the hue in turns.
func fromHSL(hue, saturation, lightness float64) (r, g, b float64) {
	channel := func(n float64) float64 {
		k := math.Mod(n+(hue-math.Floor(hue))*12, 12)
		return lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1))
	}
	return channel(0), channel(8), channel(4)
}
