package paint

import (
	"math"
	"strconv"

	"github.com/pnp/pnp/layout/scene"
)

// Decimal places to write. A factor needs more because it multiplies lengths.
const (
	lengthPlaces = 4
	factorPlaces = 8
)

// farthest keeps numbers within the 32-bit integers of PDF readers.
const farthest = 1e9

// AppendNumber appends n rounded to at most factorPlaces decimal places, with no exponent or trailing zeros.
func AppendNumber(b []byte, n float64, places int) []byte {
	if math.IsNaN(n) {
		n = 0
	}
	unit := int64(math.Pow10(places))
	scaled := int64(math.Round(min(max(n, -farthest), farthest) * float64(unit)))
	if scaled < 0 {
		b, scaled = append(b, '-'), -scaled
	}
	b = strconv.AppendInt(b, scaled/unit, 10)
	if scaled %= unit; scaled > 0 {
		b = append(b, '.')
	}
	for scaled > 0 {
		unit /= 10
		b = append(b, '0'+byte(scaled/unit))
		scaled %= unit
	}
	return b
}

// AppendLengths appends lengths with spaces between them.
func AppendLengths(b []byte, lengths ...scene.Length) []byte {
	for i, length := range lengths {
		if i > 0 {
			b = append(b, ' ')
		}
		b = AppendNumber(b, float64(length), lengthPlaces)
	}
	return b
}

// AppendMatrix appends a matrix's six numbers with spaces between them.
func AppendMatrix(b []byte, m scene.Matrix) []byte {
	for _, factor := range [...]float64{m.A, m.B, m.C, m.D} {
		b = append(AppendNumber(b, factor, factorPlaces), ' ')
	}
	return AppendLengths(b, m.E, m.F)
}

// Lengths is AppendLengths for a string.
func Lengths(lengths ...scene.Length) string { return string(AppendLengths(nil, lengths...)) }

// Factor formats a scale, an offset or an opacity.
func Factor(n float64) string { return string(AppendNumber(nil, n, factorPlaces)) }
