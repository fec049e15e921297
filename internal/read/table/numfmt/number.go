package numfmt

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// keptDigits is how many a spreadsheet heeds.
const keptDigits = 15

// General writes a number in ten digits, as a cell with no format shows it.
func General(n float64) string {
	const digits, smallest, largest = 10, 1e-9, 1e15
	size := math.Abs(n)
	if n == 0 {
		return "0"
	}
	if size < smallest || size >= largest {
		mantissa, power, _ := strings.Cut(strconv.FormatFloat(n, 'E', digits-1, 64), "E")
		return withoutEndZeros(mantissa) + "E" + power
	}
	exact := strconv.FormatFloat(size, 'f', -1, 64)
	if size < 1e-4 && len(strings.TrimLeft(exact, "0.")) < digits-2 { // typed so, and not the end of a division
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	whole, _, _ := strings.Cut(exact, ".")
	return withoutEndZeros(strconv.FormatFloat(n, 'f', max(1, digits-len(whole)), 64))
}

func withoutEndZeros(decimal string) string {
	return strings.TrimSuffix(strings.TrimRight(decimal, "0"), ".")
}

func (s section) showsValue() bool { return s.tokens.has(digit) || s.tokens.has(general) }

func (s section) show(n float64, calendar *Calendar) (string, Doubt) {
	var text string
	isZero := false
	switch ts := s.tokens; {
	case ts.has(datePart):
		return calendar.show(n, s)
	case ts.has(cellText), ts.has(general) && ts.has(digit):
		return General(n), Unknown
	case !s.showsValue():
		return ts.around(""), Sure
	case ts.has(general):
		text = ts.around(General(math.Abs(n)))
	case ts.has(exponent):
		text = ts.scientific(ts.scaled(n))
	case ts.fractionBar() > 0:
		text, isZero = ts.fraction(ts.scaled(n))
	default:
		text, isZero = ts.decimal(ts.scaled(n))
	}
	if n < 0 && !isZero {
		text = "-" + strings.TrimLeft(text, " ")
	}
	return text, Sure
}

// around puts a value in the place of General.
func (ts tokens) around(value string) string {
	var text strings.Builder
	for _, t := range ts {
		if t.kind == general {
			t.text = value
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// scaled drops the sign, and the digits past keptDigits, so that 1.005 rounds up.
func (ts tokens) scaled(n float64) *big.Rat {
	size, _ := new(big.Rat).SetString(strconv.FormatFloat(math.Abs(n), 'e', keptDigits-1, 64))
	if ts.has(percent) {
		size.Mul(size, powerOfTen(2))
	}
	for i := range ts {
		if ts.followsDigits(i) && !ts.groups(i) {
			size.Mul(size, powerOfTen(-3))
		}
	}
	return size
}

func powerOfTen(power int) *big.Rat {
	n, _ := new(big.Rat).SetString("1e" + strconv.Itoa(power))
	return n
}

// followsDigits reports whether a token is a comma that belongs to the number, and is not printed as it stands.
func (ts tokens) followsDigits(i int) bool {
	before := i
	for before >= 0 && ts[before].kind == comma {
		before--
	}
	return 0 <= before && before < i && ts[before].kind == digit
}

// groups reports whether a token is a comma between digits, which asks for thousands to be set apart.
func (ts tokens) groups(i int) bool {
	return ts.followsDigits(i) && i+1 < len(ts) && ts[i+1].kind == digit
}

func (ts tokens) cut(k kind) (before, after tokens) {
	if i := ts.index(k); i >= 0 {
		return ts[:i], ts[i+1:]
	}
	return ts, nil
}

func (ts tokens) decimal(size *big.Rat) (text string, isZero bool) {
	before, after := ts.cut(point)
	whole, part, _ := strings.Cut(size.FloatString(after.digits()), ".")
	whole, part = strings.TrimLeft(whole, "0"), strings.TrimRight(part, "0")
	text = before.fillWhole(whole)
	if part != "" || slices.Contains(after, token{digit, "0"}) || slices.Contains(after, token{digit, "?"}) {
		text += "."
	}
	return text + after.fillDecimals(part), whole == "" && part == ""
}

// fillWhole fills the places from the right. The first takes all the digits that are left over.
func (ts tokens) fillWhole(digits string) string {
	if zero := slices.Index(ts, token{digit, "0"}); zero >= 0 {
		digits = strings.Repeat("0", max(0, ts[zero:].digits()-len(digits))) + digits
	}
	places, isGrouped := ts.digits(), false
	for i := range ts {
		isGrouped = isGrouped || ts.groups(i)
	}
	var text strings.Builder
	writeAllBut := func(keep int) {
		for len(digits) > keep {
			text.WriteByte(digits[0])
			digits = digits[1:]
			if isGrouped && digits != "" && len(digits)%3 == 0 {
				text.WriteByte(',')
			}
		}
	}
	for i, t := range ts {
		if t.kind == digit {
			places--
			writeAllBut(places)
		} else if !ts.followsDigits(i) {
			text.WriteString(t.text)
		}
	}
	writeAllBut(0)
	return text.String()
}

// fillDecimals fills the places from the left.
func (ts tokens) fillDecimals(digits string) string {
	var text strings.Builder
	for i, t := range ts {
		switch {
		case t.kind == digit && digits != "":
			text.WriteByte(digits[0])
			digits = digits[1:]
		case t.kind == digit && t.text != "0", ts.followsDigits(i):
		default:
			text.WriteString(t.text)
		}
	}
	return text.String()
}

// scientific makes the power a multiple of the number of places before the point, as engineers do with ##0.0E+0.
func (ts tokens) scientific(size *big.Rat) string {
	mantissa, after := ts.cut(exponent)
	whole, decimals := mantissa.cut(point)
	step, power := max(1, whole.digits()), 0
	if size.Sign() > 0 {
		_, written, _ := strings.Cut(new(big.Float).SetRat(size).Text('e', keptDigits-1), "e")
		power, _ = strconv.Atoi(written)
		power -= (power%step + step) % step
	}
	size.Mul(size, powerOfTen(-power))
	if rounded, _, _ := strings.Cut(size.FloatString(decimals.digits()), "."); len(rounded) > step {
		power += step
		size.Mul(size, powerOfTen(-step))
	}
	text, _ := mantissa.decimal(size)
	mark := ts[len(mantissa)].text
	text += mark[:1]
	if power < 0 {
		text += "-"
	} else if mark[1] == '+' {
		text += "+"
	}
	return text + after.fillWhole(strconv.Itoa(max(power, -power)))
}
