package notation

import (
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/origin"
)

const (
	unbreakable = "\u00a0"
	wordJoiner  = "\u2060"
	// longestUnbroken is the most characters of arithmetic that are kept on one line.
	longestUnbroken = 30
)

// binding is how tightly a piece of a formula holds together. It needs brackets where more is asked for.
type binding uint8

const (
	// phrase ends in words that would take in whatever followed, as "the higher of a and b" does.
	phrase binding = iota
	// qualified ends in a clause that applies to all before it, as "a ÷ 2, rounded up" does.
	qualified
	logical
	compared
	remainder
	sum
	product
	// raised is a power, a root or a set fraction.
	raised
	atom
)

type piece struct {
	text  string
	binds binding
	// signed says that it starts with a minus sign, which cannot follow another sign.
	signed bool
}

var operators = map[syntax.Token]struct {
	line, tex string
	// binds is the result's, and left and right are what each side needs.
	binds, left, right binding
}{
	syntax.PLUS:    {"+", "+", sum, sum, sum},
	syntax.MINUS:   {"−", "-", sum, sum, product},
	syntax.STAR:    {"×", `\times`, product, product, product},
	syntax.SLASH:   {"÷", `\div`, product, product, raised},
	syntax.PERCENT: {"mod", `\ \text{mod}\ `, remainder, raised, raised},
	syntax.LT:      {"<", "<", compared, remainder, remainder},
	syntax.GT:      {">", ">", compared, remainder, remainder},
	syntax.LE:      {"≤", `\le`, compared, remainder, remainder},
	syntax.GE:      {"≥", `\ge`, compared, remainder, remainder},
	syntax.EQL:     {"=", "=", compared, remainder, remainder},
	syntax.NEQ:     {"≠", `\ne`, compared, remainder, remainder},
	syntax.IN:      {"is", `\ \text{is}\ `, logical, remainder, logical},
	syntax.NOT_IN:  {"is not", `\ \text{is not}\ `, logical, remainder, logical},
	syntax.AND:     {"and", `\ \text{and}\ `, logical, compared, compared},
	syntax.OR:      {"or", `\ \text{or}\ `, logical, compared, compared},
}

// writer writes terms in a line, or as TeX. Text is joined so that it keeps its origins.
type writer struct {
	math bool
	// paths are the symbols that print as each label.
	paths map[string]map[string]bool
	// rounded is set once a number has been printed that is not exact.
	rounded, inExponent bool
	err                 error
}

func newWriter(math bool, whole *term) *writer {
	w := &writer{math: math, paths: map[string]map[string]bool{}}
	whole.has(func(t *term) bool {
		if t.kind == symbol {
			label := labelOf(t)
			if w.paths[label] == nil {
				w.paths[label] = map[string]bool{}
			}
			w.paths[label][t.path()] = true
		}
		return false
	})
	return w
}

func (w *writer) fail(refused *refusal) piece {
	if w.err == nil {
		w.err = refused
	}
	return piece{}
}

func join(binds binding, texts ...string) piece {
	return piece{text: origin.Concat(texts...), binds: binds}
}

// words are the writer's own.
func (w *writer) words(text string) string {
	if w.math {
		return `\text{` + text + "}"
	}
	return text
}

func (w *writer) bracketed(p piece) piece {
	if w.math {
		return join(atom, `\left(`, p.text, `\right)`)
	}
	return join(atom, "(", p.text, ")")
}

func (w *writer) needing(least binding, t *term) piece {
	p := w.write(t)
	if p.binds < least || p.signed && least >= raised {
		return w.bracketed(p)
	}
	return p
}

func (w *writer) write(t *term) piece {
	switch t.kind {
	case filled:
		return w.value(t)
	case symbol:
		return w.symbol(t)
	case binary:
		return w.binary(t)
	case unary:
		return w.unary(t)
	case applied:
		return w.applied(t)
	case choice:
		return w.choice(t)
	}
	return w.fail(refuse(t.at, "gives a list, where a formula has one value"))
}

func (w *writer) unary(t *term) piece {
	if t.op == syntax.NOT {
		return join(logical, w.words("not "), w.needing(raised, t.parts[0]).text)
	}
	x := w.needing(product, t.parts[0])
	if x.signed {
		x = w.bracketed(x)
	}
	p := join(product, "−", x.text)
	p.signed = true
	return p
}

// subtracting turns a + −5 into a − 5.
func subtracting(t *term) *term {
	y := t.parts[1]
	if n, isNumber := exact.Rat(y.value); !t.is(syntax.PLUS) || y.kind != filled || !isNumber || n.Sign() >= 0 {
		return t
	}
	size := *y
	size.value, _ = starlark.Unary(syntax.MINUS, y.value) // it is a number
	return term{kind: binary, op: syntax.MINUS}.of(t.parts[0], &size)
}

func (w *writer) binary(t *term) piece {
	t = subtracting(t)
	op, x, y := operators[t.op], t.parts[0], t.parts[1]
	switch {
	case w.math && t.op == syntax.SLASH:
		return join(raised, `\frac{`, w.write(x).text, "}{", w.write(y).text, "}")
	case t.op == syntax.IN || t.op == syntax.NOT_IN:
		return join(logical, w.needing(op.left, x).text, w.words(" "+op.line+" "), w.alternatives(y))
	case op.binds == logical && x.is(t.op):
		op.left = logical
	}
	left, right := w.needing(op.left, x), w.needing(op.right, y)
	if right.signed && op.binds > compared {
		right = w.bracketed(right)
	}
	p := w.spaced(left.text, op.line, right.text)
	if w.math {
		p = join(0, left.text, " ", w.sign(t, op.tex), " ", right.text)
	}
	p.binds, p.signed = op.binds, left.signed
	return p
}

// sign writes a product of symbols as mathematics does: 2L, and m · a.
func (w *writer) sign(t *term, usual string) string {
	isFigureOrWord := func(t *term) bool { return t.kind == filled || t.kind == symbol && !isMath(labelOf(t)) }
	x, y := t.parts[0], t.parts[1]
	last, first := x, y
	for last.is(syntax.STAR) {
		last = last.parts[1]
	}
	for first.is(syntax.STAR) || first.kind == applied && first.name == "pow" {
		first = first.parts[0]
	}
	switch {
	case t.op != syntax.STAR || isFigureOrWord(first) || last.kind == symbol && isFigureOrWord(last):
		return usual
	case x.kind == filled && !isRoll(x) && first.kind == symbol && w.write(x).binds == atom:
		return ""
	case last.kind == filled:
		return usual
	}
	return `\cdot`
}

// spaced lets a line break only after the sign, and only in a long formula.
func (w *writer) spaced(left, sign, right string) piece {
	after := unbreakable
	if utf8.RuneCountInString(left+sign+right)+2 > longestUnbroken {
		after = " "
	}
	return join(0, left, unbreakable, sign, after, right)
}

func (w *writer) alternatives(t *term) string {
	parts, _ := items(t)
	if len(parts) == 0 || len(parts) > maxTerms {
		return w.fail(refuse(t.at, "looks in a list that cannot be written out")).text
	}
	return w.listed(parts, " or ")
}

func (w *writer) listed(parts []*term, last string) string {
	var b origin.Builder
	for i, part := range parts {
		switch i {
		case 0:
		case len(parts) - 1:
			b.Add(w.words(last))
		default:
			b.Add(w.words(", "))
		}
		b.Add(w.needing(sum, part).text)
	}
	return b.String()
}

func (w *writer) choice(t *term) piece {
	text := origin.Concat(w.needing(sum, t.parts[1]).text, w.words(" if "), w.needing(logical, t.parts[0]).text)
	switch {
	case len(t.parts) == 2:
		return join(phrase, text)
	case t.parts[2].kind == choice:
		return join(phrase, text, w.words(", otherwise "), w.write(t.parts[2]).text)
	}
	return join(phrase, text, w.words(", otherwise "), w.needing(sum, t.parts[2]).text)
}

// equation adds the result to the working, unless that is all the working is.
func (w *writer) equation(working string, result *term) string {
	if _, isAnswer := interp.Bare(result.value).(starlark.Bool); isAnswer && strings.ContainsAny(working, `<>≤≥=≠\`) {
		return origin.Concat(working, w.words(map[bool]string{true: " is true", false: " is false"}[bool(result.value.Truth())]))
	}
	text := w.write(result).text
	squeezed := strings.NewReplacer(" ", "", unbreakable, "")
	if squeezed.Replace(text) == squeezed.Replace(working) {
		return working
	}
	sign := "="
	if w.rounded {
		sign = "≈"
	}
	if w.math {
		return origin.Concat(working, " ", sign, " ", text)
	}
	if utf8.RuneCountInString(working) > longestUnbroken {
		return origin.Concat(working, " ", sign, unbreakable, text)
	}
	return origin.Concat(working, unbreakable, sign, unbreakable, text)
}
