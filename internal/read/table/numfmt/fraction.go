package numfmt

import (
	"math"
	"math/big"
	"slices"
	"strconv"
)

// maxDenominatorPlaces keeps a denominator within what a float holds exactly.
const maxDenominatorPlaces = 9

func (t token) isOfDenominator() bool {
	return t.kind == digit || t.kind == literal && len(t.text) == 1 && '1' <= t.text[0] && t.text[0] <= '9'
}

// fractionBar returns the index of the slash between a numerator and a denominator, or -1.
func (ts tokens) fractionBar() int {
	bar := ts.index(slash)
	if bar < 1 || bar == len(ts)-1 || ts[bar-1].kind != digit || !ts[bar+1].isOfDenominator() {
		return -1
	}
	return bar
}

// fraction leaves out a whole part or a fraction that is zero: 1/2 and 2, not 0 1/2 and 2 0/1.
func (ts tokens) fraction(size *big.Rat) (text string, isZero bool) {
	bar := ts.fractionBar()
	start, end := bar, bar+1
	for start > 0 && ts[start-1].kind == digit {
		start--
	}
	for end < len(ts) && ts[end].isOfDenominator() {
		end++
	}
	wholeEnd := start
	for wholeEnd > 0 && ts[wholeEnd-1].kind != digit {
		wholeEnd--
	}
	wholePlaces, between, above, below := ts[:wholeEnd], ts[wholeEnd:start].around(""), ts[start:bar], ts[bar+1:end]

	denominator, err := strconv.ParseInt(below.around(""), 10, 64)
	if err != nil || denominator == 0 {
		denominator = nearestDenominator(size, int64(math.Pow10(min(len(below), maxDenominatorPlaces)))-1)
	} else {
		below = nil
	}
	numerator, _ := new(big.Int).SetString(size.Mul(size, big.NewRat(denominator, 1)).FloatString(0), 10)
	isZero = numerator.Sign() == 0
	whole := new(big.Int)
	if len(wholePlaces) > 0 {
		whole.DivMod(numerator, big.NewInt(denominator), numerator)
	}
	part := above.fillWhole(numerator.String()) + "/" + below.fillWhole(strconv.FormatInt(denominator, 10))
	switch zero := (token{digit, "0"}); {
	case len(wholePlaces) == 0:
		text = between + part
	case numerator.Sign() == 0 && !slices.Contains(above, zero):
		text = wholePlaces.fillWhole(whole.String())
	case whole.Sign() == 0 && !isZero && !slices.Contains(wholePlaces, zero):
		text = wholePlaces.fillWhole("") + part
	default:
		text = wholePlaces.fillWhole(whole.String()) + between + part
	}
	return text + ts[end:].around(""), isZero
}

// nearestDenominator follows the number's continued fraction to the closest fraction that has room.
func nearestDenominator(size *big.Rat, most int64) int64 {
	n, _ := size.Float64()
	_, part := math.Modf(n)
	miss := func(denominator int64) float64 {
		d := float64(denominator)
		return math.Abs(part - math.Round(part*d)/d)
	}
	previous, current := int64(0), int64(1)
	for rest := part; rest > 1e-12; {
		var term float64
		term, rest = math.Modf(1 / rest)
		if room := (most - previous) / current; term > float64(room) {
			if last := previous + room*current; last > 0 && miss(last) < miss(current) {
				return last
			}
			break
		}
		previous, current = current, previous+int64(term)*current
	}
	return current
}
