package notation

import (
	"strings"

	"github.com/pnp/pnp/internal/eval/origin"
)

var roundings = map[string]string{
	"ceil": ", rounded up", "floor": ", rounded down", "int": ", rounded towards zero", "round": ", rounded to the nearest whole number",
}

func (w *writer) applied(t *term) piece {
	x := t.parts[0]
	switch t.name {
	case "pow":
		return w.power(w.needing(atom, x), t.parts[1])
	case "exp":
		return w.power(w.symbol(&term{label: "e"}), x)
	case "dice":
		return join(raised, w.ofDice(x), w.words("d"), w.ofDice(t.parts[1]))
	case "chance":
		return join(phrase, w.words("the chance that "), w.write(x).text)
	}
	if w.math {
		return w.inMath(t)
	}
	return w.inLine(t)
}

// ofDice brackets a name, which would otherwise run into the d.
func (w *writer) ofDice(t *term) string {
	if t.kind == filled {
		return w.needing(atom, t).text
	}
	return w.bracketed(w.write(t)).text
}

func (w *writer) inLine(t *term) piece {
	x := t.parts[0]
	qualify := func(clause ...string) piece {
		subject := w.needing(qualified, x)
		p := join(qualified, subject.text, origin.Concat(clause...))
		p.signed = subject.signed
		return p
	}
	operand := func(i int) string { return w.needing(sum, t.parts[i]).text }
	atLeast, atMost := "at least"+unbreakable, "at most"+unbreakable
	switch name := t.name; {
	case name == "round" && len(t.parts) == 2 && operand(1) == "1":
		return qualify(", rounded to ", operand(1), unbreakable+"decimal place")
	case name == "round" && len(t.parts) == 2:
		return qualify(", rounded to ", operand(1), unbreakable+"decimal places")
	case isRounding(name):
		return qualify(roundings[name])
	case name == "clamp":
		return qualify(", ", atLeast, operand(1), " and ", atMost, operand(2))
	case isBound(t):
		return qualify(", ", map[string]string{"max": atLeast, "min": atMost}[name], operand(1))
	case (name == "max" || name == "min") && len(t.parts) == 2:
		return join(phrase, map[string]string{"max": "the higher of ", "min": "the lower of "}[name], w.listed(t.parts, " and "))
	case name == "max" || name == "min":
		return join(phrase, map[string]string{"max": "the highest of ", "min": "the lowest of "}[name], w.listed(t.parts, " and "))
	case name == "sqrt":
		return join(raised, "√", w.needing(atom, x).text)
	case name == "abs":
		return join(atom, "|"+wordJoiner, w.write(x).text, "|")
	case name == "log10":
		return join(atom, "log<sub>10</sub>(", w.write(x).text, ")")
	}
	return join(atom, t.name, "(", w.write(x).text, ")")
}

func (w *writer) inMath(t *term) piece {
	texts := make([]string, len(t.parts))
	for i, part := range t.parts {
		texts[i] = w.write(part).text
	}
	called := func(name string, args ...string) piece {
		return join(atom, name, `\left(`, origin.Join(args, ", "), `\right)`)
	}
	switch t.name {
	case "ceil", "floor":
		return join(atom, `\left\l`+t.name+" ", texts[0], ` \right\r`+t.name+" ")
	case "abs":
		return join(atom, `\left|`, texts[0], `\right|`)
	case "sqrt":
		return join(raised, `\sqrt{`, texts[0], "}")
	case "clamp":
		return called(`\min`, called(`\max`, texts[:2]...).text, texts[2])
	case "round":
		return called(`\text{round}`, texts...)
	case "int":
		return called(`\text{trunc}`, texts...)
	case "log10":
		return called(`\log_{10}`, texts...)
	}
	return called(`\`+t.name, texts...)
}

var superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "−", "⁻")

func (w *writer) power(base piece, exponent *term) piece {
	if w.math {
		if strings.Contains(base.text, "^") && !strings.HasSuffix(base.text, ")") { // a label with a power of its own
			base = w.bracketed(base)
		}
		return join(raised, base.text, "^{", w.write(exponent).text, "}")
	}
	if w.inExponent {
		refused := refuse(exponent.at, "has a power inside a power, which a line cannot show")
		refused.Hint = "use math = True"
		return w.fail(refused)
	}
	w.inExponent = true
	text := w.write(exponent).text
	w.inExponent = false
	if strings.Trim(text, "−0123456789") == "" {
		return join(raised, base.text, superscripts.Replace(text))
	}
	return join(raised, base.text, "<sup>", text, "</sup>")
}
