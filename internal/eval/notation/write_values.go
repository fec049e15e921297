package notation

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/origin"
)

var commonFractions = map[string]string{"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}

func commonFraction(v starlark.Value) string {
	if r, isNumber := exact.Rat(v); isNumber {
		return commonFractions[r.String()]
	}
	return ""
}

// readable makes a decimal of an argument or a result such as 800/109, which says nothing as a fraction.
func readable(t *term) starlark.Value {
	const finestFraction = 100
	r, isNumber := exact.Rat(t.value)
	if !isNumber || !t.varies || r.Denom().Cmp(big.NewInt(finestFraction)) <= 0 {
		return t.value
	}
	if _, isDecimal := r.FloatPrec(); isDecimal {
		return t.value
	}
	nearest, _ := r.Float64()
	return starlark.Float(nearest)
}

func (w *writer) value(t *term) piece {
	text, err := interp.Show(readable(t))
	if err != nil {
		return w.fail(refuse(t.at, "has a value that is no number: %s", messageOf(err)))
	}
	switch {
	case exact.IsNumber(t.value):
		return w.number(t, text)
	case exact.IsNumber(interp.Bare(t.value)) && !strings.Contains(text, "/"): // typed, which only this text remembers
		return piece{text, atom, strings.HasPrefix(text, "−")}
	}
	p := piece{text: escaped(text), binds: atom}
	if w.math {
		p.text = w.inWords(text)
	}
	if !isText(t) && strings.ContainsAny(text, "+−-/×* ") {
		p.binds, p.signed = sum, strings.IndexAny(text, "−-") == 0
	}
	return p
}

func (w *writer) number(t *term, shown string) piece {
	digits, isNegative := strings.CutPrefix(shown, "−")
	v, _ := exact.Parse(digits) // as it is shown, so a float is rounded
	size, _ := exact.Rat(v)
	if precise, _ := exact.Rat(t.value); new(big.Rat).Abs(precise).Cmp(size) != 0 {
		w.rounded = true
	}
	p := w.size(size, t.varies || isLiteral(t) || t.value.Type() == "float")
	if isNegative {
		p = piece{"−" + p.text, min(p.binds, product), true}
	}
	return p
}

// size writes a number that is not negative. A measured one is never made a fraction if it is a decimal.
func (w *writer) size(r *big.Rat, isMeasured bool) piece {
	whole := func(n *big.Int) *term { return &term{value: starlark.MakeBigInt(n), varies: true} }
	places, isDecimal := r.FloatPrec()
	sign := commonFractions[r.String()]
	isFraction := !isDecimal || sign != "" && !isMeasured
	switch {
	case isFraction && sign != "" && !w.math:
		return piece{text: sign, binds: raised}
	case isFraction:
		return w.binary(term{kind: binary, op: syntax.SLASH}.of(whole(r.Num()), whole(r.Denom())))
	}
	const fewestPlaces, fewestZeros = 5, 5
	text, magnitude := r.FloatString(places), exact.Magnitude(r)
	if magnitude <= -fewestPlaces || places == 0 && magnitude > fewestZeros && strings.HasSuffix(text, strings.Repeat("0", fewestZeros)) {
		return w.scientific(r, magnitude)
	}
	units, _, _ := strings.Cut(text, ".")
	for at := len(units) - 3; at > 0 && len(units) > 4; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return piece{text: text, binds: atom}
}

func (w *writer) scientific(r *big.Rat, magnitude int) piece {
	tens := term{kind: applied, name: "pow"}.of(known(starlark.MakeInt(10)), known(starlark.MakeInt(magnitude)))
	figures := exact.Of(new(big.Rat).Quo(r, exact.PowerOfTen(magnitude)))
	if figures.String() == "1" {
		return w.write(tens)
	}
	return w.write(term{kind: binary, op: syntax.STAR}.of(known(figures), tens))
}

func labelOf(t *term) string {
	if t.label != "" {
		return t.label
	}
	return origin.Join(strings.Fields(strings.ReplaceAll(t.name, "_", " ")), " ")
}

var (
	scripts = regexp.MustCompile(`~([^\s~]+)~|\^([^\s^]+)\^`)
	texSign = regexp.MustCompile(`\\\pL|[\pL}][_^][^\s_]`)
	icon    = regexp.MustCompile(`:[a-z][a-z0-9_-]*:`)
	styling = regexp.MustCompile(`\*\*(.+?)\*\*|\*(.+?)\*|\b_(.+?)_\b`)
)

func isInDollars(label string) bool {
	return len(label) > 2 && label[0] == '$' && strings.IndexByte(label[1:], '$') == len(label)-2
}

func isMath(label string) bool {
	first, size := utf8.DecodeRuneInString(label)
	isLetter := size == len(label) && unicode.In(first, unicode.Latin, unicode.Greek)
	return isLetter || isInDollars(label) || texSign.MatchString(scripts.ReplaceAllString(icon.ReplaceAllString(label, ""), ""))
}

// symbol says whose a field is, if another prints the same.
func (w *writer) symbol(t *term) piece {
	label := labelOf(t)
	text := w.label(t, label)
	if t.owner != nil && len(w.paths[label]) > 1 {
		return join(atom, w.symbol(t.owner).text, w.words("’s"+unbreakable), text)
	}
	return join(atom, text)
}

func (w *writer) label(t *term, label string) string {
	const longestUnbrokenLabel = 20
	switch {
	case isInDollars(label) && w.math:
		return label[1 : len(label)-1]
	case isInDollars(label), isMath(label) && w.math:
		return label
	case isMath(label) && t.label != "":
		return origin.Concat("$", label, "$")
	case w.math && t.label == "":
		return w.inWords(label)
	case w.math:
		return w.markupInMath(label)
	case t.label == "":
		label = escaped(label)
	}
	if utf8.RuneCountInString(label) > longestUnbrokenLabel {
		return label
	}
	return origin.Join(strings.Split(label, " "), unbreakable)
}

func (w *writer) markupInMath(label string) string {
	if icon.MatchString(label) || strings.ContainsAny(label, "<$") {
		refused := refuse(nil, "has the label %q, which mathematics cannot show", label)
		refused.Hint = "give it another for this call, with labels = {…}"
		return w.fail(refused).text
	}
	if styling.MatchString(label) {
		label = styling.ReplaceAllString(label, "$1$2$3")
	}
	var b origin.Builder
	at := 0
	for _, script := range scripts.FindAllStringIndex(label, -1) {
		from, to := script[0], script[1]
		b.Add(w.inWords(label[at:from]), strings.Replace(label[from:from+1], "~", "_", 1), "{", w.inWords(label[from+1:to-1]), "}")
		at = to
	}
	if at < len(label) {
		b.Add(w.inWords(label[at:]))
	}
	return b.String()
}

func (w *writer) inWords(text string) string {
	if strings.ContainsAny(text, "}$") {
		return w.fail(refuse(nil, "has the words %q, which mathematics cannot show", text)).text
	}
	return origin.Concat(`\text{`, text, "}")
}

// escaped keeps text from being read as markup.
func escaped(text string) string {
	var b origin.Builder
	for {
		at := strings.IndexAny(text, "\\*_~^$`<[&:")
		if at < 0 {
			b.Add(text)
			return b.String()
		}
		b.Add(text[:at], `\`, text[at:at+1])
		text = text[at+1:]
	}
}
