// Package formula sets mathematics written in a small part of TeX.
package formula

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/pnp/pnp/internal/diag"
)

const maxDepth = 20

type kind uint8

const (
	plain kind = iota
	variable
	function
	operator
	relation
	comma
	space
	group
	fraction
	root
	fenced
)

// term is one part of a formula, with its scripts.
type term struct {
	kind kind
	text string
	// parts is a group's content, a root's or a fence's one group, or a fraction's two.
	parts    []term
	sub, sup *term
}

var symbols = func() map[string]string {
	table := map[string]string{}
	pairs := strings.Fields(`alpha α beta β gamma γ delta δ epsilon ε zeta ζ eta η theta θ kappa κ lambda λ mu μ nu ν xi ξ pi π
		rho ρ sigma σ tau τ phi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Omega Ω
		cdot · times × div ÷ pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ to → rightarrow → infty ∞ sum ∑ ldots …
		lceil ⌈ rceil ⌉ lfloor ⌊ rfloor ⌋ min min max max sin sin cos cos tan tan log log ln ln % % { { } } $ $ _ _`)
	for i := 0; i < len(pairs); i += 2 {
		table[pairs[i]] = pairs[i+1]
	}
	return table
}()

var spaces = map[string]string{",": "\u2009", " ": " ", ";": " ", "quad": "    ", "qquad": "        "}

type parser struct {
	rest  []rune
	depth int
	err   *diag.Diagnostic
}

func parse(source string) (term, error) {
	p := &parser{rest: []rune(source)}
	t := p.sequence()
	if len(p.rest) > 0 {
		p.fail(`has a } or \right that closes nothing`)
	}
	if p.err != nil {
		return term{}, p.err
	}
	return t, nil
}

func (p *parser) fail(format string, args ...any) {
	p.stop(faultf(format, args...).WithHint(`check its braces; outside a formula, \$ is a dollar sign`))
}

func faultf(format string, args ...any) *diag.Diagnostic {
	return diag.New(diag.Pos{}, diag.Syntax, "this formula "+format, args...)
}

func (p *parser) stop(fault *diag.Diagnostic) {
	if p.rest = nil; p.err == nil {
		p.err = fault
	}
}

func (p *parser) take(prefix string) bool {
	n := len([]rune(prefix))
	if len(p.rest) < n || string(p.rest[:n]) != prefix {
		return false
	}
	p.rest = p.rest[n:]
	return true
}

func (p *parser) takeWhile(in func(rune) bool) string {
	n := 0
	for n < len(p.rest) && in(p.rest[n]) {
		n++
	}
	text := string(p.rest[:n])
	p.rest = p.rest[n:]
	return text
}

// A no-break space is kept, as it comes from a formatted value.
func (p *parser) skipSpace() {
	p.takeWhile(func(r rune) bool { return r == ' ' || r == '\n' || r == '\t' })
}

func (p *parser) atCloser() bool {
	const closer = `\right`
	n := len(closer)
	return p.rest[0] == '}' || len(p.rest) > n && string(p.rest[:n]) == closer && !unicode.IsLetter(p.rest[n])
}

func (p *parser) sequence() term {
	t := term{kind: group}
	for p.skipSpace(); len(p.rest) > 0 && !p.atCloser(); p.skipSpace() {
		t.parts = append(t.parts, p.withScripts(p.atom()))
	}
	return t
}

func (p *parser) withScripts(t term) term {
	for {
		switch p.skipSpace(); {
		case t.sub == nil && p.take("_"):
			t.sub = new(p.subscript())
		case t.sup == nil && p.take("^"):
			t.sup = new(p.atom())
		default:
			return t
		}
	}
}

// subscript sets a word upright, as in v_{esc}, since it is a label and not a product.
func (p *parser) subscript() term {
	t := p.atom()
	if len(t.parts) > 1 && t.kind == group && !slices.ContainsFunc(t.parts, func(t term) bool { return t.kind != variable || t.sub != nil || t.sup != nil }) {
		word := term{kind: plain}
		for _, letter := range t.parts {
			word.text += letter.text
		}
		return word
	}
	return t
}

func (p *parser) atom() term {
	p.depth++
	defer func() { p.depth-- }()
	switch p.skipSpace(); {
	case p.depth > maxDepth:
		p.fail("is nested more than %d deep", maxDepth)
	case len(p.rest) == 0 || p.atCloser() || p.rest[0] == '^' || p.rest[0] == '_':
		p.fail("lacks a part")
	case p.take("{"):
		t := p.sequence()
		if !p.take("}") {
			p.fail("has a { that is never closed")
		}
		return t
	case p.take(`\`):
		return p.command()
	case unicode.IsDigit(p.rest[0]):
		return p.number()
	default:
		r := p.rest[0]
		p.rest = p.rest[1:]
		return symbol(string(r))
	}
	return term{}
}

func (p *parser) number() term {
	text := p.takeWhile(unicode.IsDigit)
	for len(p.rest) > 1 && (p.rest[0] == '.' || p.rest[0] == ',') && unicode.IsDigit(p.rest[1]) {
		mark := string(p.rest[0])
		p.rest = p.rest[1:]
		text += mark + p.takeWhile(unicode.IsDigit)
	}
	return term{kind: plain, text: text}
}

func symbol(text string) term {
	switch r := []rune(text); {
	case text == "-":
		return term{kind: operator, text: "−"}
	case text == "*":
		return term{kind: operator, text: "×"}
	case len(r) > 1:
		return term{kind: function, text: text}
	case strings.ContainsRune("+−·×÷±", r[0]):
		return term{kind: operator, text: text}
	case strings.ContainsRune("=<>≤≥≠≈→", r[0]):
		return term{kind: relation, text: text}
	case r[0] == ',':
		return term{kind: comma, text: text}
	case unicode.IsLower(r[0]) || unicode.Is(unicode.Latin, r[0]):
		return term{kind: variable, text: text}
	}
	return term{kind: plain, text: text}
}

func (p *parser) command() term {
	name := p.takeWhile(func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) })
	if name == "" && len(p.rest) > 0 {
		name, p.rest = string(p.rest[0]), p.rest[1:]
	}
	switch {
	case name == "frac":
		return term{kind: fraction, parts: []term{p.atom(), p.atom()}}
	case name == "sqrt" && p.take("["):
		p.stop(faultf("can have only square roots").WithHint("write another root as a power: x^{1/3}"))
		return term{}
	case name == "sqrt":
		return term{kind: root, parts: []term{p.atom()}}
	case name == "text" || name == "mathrm":
		opened := p.take("{")
		text := p.takeWhile(func(r rune) bool { return r != '}' })
		if !opened || !p.take("}") {
			p.fail(`needs { and } round the words of \%s`, name)
		}
		return term{kind: plain, text: text}
	case name == "left":
		open := p.atom()
		inner := p.sequence()
		if !p.take(`\right`) {
			p.fail(`has a \left with no \right`)
		}
		t := term{kind: fenced, parts: []term{open, inner, p.atom()}}
		for _, sign := range []string{open.text, t.parts[2].text} {
			if !slices.Contains(strings.Fields("( ) [ ] ⌈ ⌉ ⌊ ⌋ | ."), sign) {
				p.fail(`needs one of ( ) [ ] | . or a ceiling or floor sign after \left and \right`)
			}
		}
		return t
	case spaces[name] != "":
		return term{kind: space, text: spaces[name]}
	case symbols[name] != "":
		return symbol(symbols[name])
	}
	known := slices.Concat(slices.Collect(maps.Keys(symbols)), []string{"frac", "sqrt", "text", "left", "quad"})
	p.stop(faultf(`has no command \%s`, name).Suggest(name, known))
	return term{}
}
