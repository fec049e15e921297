package rules

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const (
	maxDice  = 100
	maxSides = 1000
	// maxTotal bounds count times sides, and so the length of a distribution.
	maxTotal = 10_000
	maxTerms = 10
)

var (
	diceLibrary = functions{"dice": dice}.library()

	notation = regexp.MustCompile(`^[-+]?(\d{0,6}d\d{1,6}|\d{1,6})([-+](\d{0,6}d\d{1,6}|\d{1,6}))*$`)
	term     = regexp.MustCompile(`([-+]?)(\d*)(?:d(\d+))?`)
)

// dice takes notation such as "1d8+2", or a count and a number of sides.
func dice(c call) (starlark.Value, error) {
	var first, sides starlark.Value
	if err := c.unpack("notation", &first, "sides?", &sides); err != nil {
		return nil, err
	}
	text := plain(first)
	if sides != nil {
		text += "d" + plain(sides)
	}
	text = strings.ToLower(strings.Join(strings.Fields(asciiMinus.Replace(text)), ""))
	terms := term.FindAllStringSubmatch(text, -1)
	if !notation.MatchString(text) || len(terms) > maxTerms {
		return nil, c.errorf("%q is not dice; write them as 3d6 or 1d8+2, in up to %d parts", text, maxTerms)
	}
	var total starlark.Value = certain(starlark.MakeInt(0))
	for _, t := range terms {
		part, err := c.diceTerm(t[2], t[3])
		if err != nil {
			return nil, err
		}
		op := syntax.PLUS
		if t[1] == "-" {
			op = syntax.MINUS
		}
		if total, err = starlark.Binary(op, total, part); err != nil {
			return nil, err
		}
	}
	return total, nil
}

func (c call) diceTerm(countText, sidesText string) (*roll, error) {
	count, _ := strconv.Atoi(countText) // too many digits give the largest int
	if countText == "" {
		count = 1 // as in d20
	}
	if sidesText == "" {
		return certain(starlark.MakeInt(count)), nil
	}
	sides, _ := strconv.Atoi(sidesText)
	if sides < 1 || sides > maxSides || count > maxDice || count*sides > maxTotal {
		return nil, c.refuse("use fewer or smaller dice", "%sd%s is out of bounds: up to %d dice of 1 to %d sides, and %d pips in all", countText, sidesText, maxDice, maxSides, maxTotal)
	}
	if countText != "" {
		countText = strconv.Itoa(count) // without leading zeros
	}
	r := &roll{name: fmt.Sprintf("%sd%d", countText, sides), total: new(big.Int).Exp(big.NewInt(int64(sides)), big.NewInt(int64(count)), nil)}
	for i, n := range waysToRoll(count, sides) {
		r.outcomes = append(r.outcomes, outcome{starlark.MakeInt(count + i), n})
	}
	return r, nil
}

// waysToRoll counts the ways to each total, from the lowest. Each die is a running sum over the last.
func waysToRoll(count, sides int) []*big.Int {
	ways := []*big.Int{big.NewInt(1)}
	for range count {
		next, window := make([]*big.Int, len(ways)+sides-1), new(big.Int)
		for i := range next {
			if i < len(ways) {
				window.Add(window, ways[i])
			}
			if i >= sides {
				window.Sub(window, ways[i-sides])
			}
			next[i] = new(big.Int).Set(window)
		}
		ways = next
	}
	return ways
}

// joinNotation writes the sum or difference of two rolls, and is "" where notation cannot.
func joinNotation(a string, op syntax.Token, b string) string {
	if a == "" || b == "" || op != syntax.PLUS && op != syntax.MINUS {
		return ""
	}
	if b == "0" {
		return a
	}
	if !strings.HasPrefix(b, minus) {
		b = "+" + b
	}
	if op == syntax.MINUS {
		b = strings.NewReplacer("+", minus, minus, "+").Replace(b)
	}
	if a == "0" {
		return strings.TrimPrefix(b, "+")
	}
	return a + b
}
