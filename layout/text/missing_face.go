package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

const (
	light = 300
	// nearWeight is how far a face's weight may be from what was asked, and still serve.
	nearWeight = 100
)

func asks(from *scene.Origin) bool { return from != nil && from.Pos.File != "" }

// checkFaces returns a warning if the span asks for a weight or an italic that a font which sets it lacks.
func (l *Library) checkFaces(span *Span, primary *face) *diag.Diagnostic {
	if !asks(span.WeightFrom) && !asks(span.ItalicFrom) {
		return nil
	}
	for _, family := range l.familiesOf(span, primary) {
		switch {
		case asks(span.WeightFrom) && l.lacksWeight(family, span.Style):
			return l.missingFace(span.WeightFrom.Pos, family, span.Style.Weight, span.Text)
		case asks(span.ItalicFrom) && l.lacksItalic(family):
			return l.missingFace(span.ItalicFrom.Pos, family, Regular, span.Text)
		}
	}
	return nil
}

// familiesOf lists the families that set a span. A fallback counts if it sets a word, and not for a stray symbol or letter.
func (l *Library) familiesOf(span *Span, primary *face) []string {
	const shortestWord = 2
	var families []string
	letters := map[string]int{}
	for _, r := range span.Text {
		family := cmp.Or(span.Style.Family, defaultFamily)
		switch {
		case unicode.IsSpace(r) || invisible(r):
			continue
		case primary.has(r):
		case unicode.IsLetter(r):
			_, family = l.fallback(span.Style, r)
			letters[family]++
			if family == "" || letters[family] < shortestWord {
				continue
			}
		default:
			continue
		}
		if !slices.Contains(families, family) {
			families = append(families, family)
		}
	}
	return families
}

func (l *Library) lacksItalic(family string) bool {
	return !l.closest(family, Style{Italic: true}).italic
}

// lacksWeight reports whether a bold or thin style gets the face of ordinary text, and that is far from it.
func (l *Library) lacksWeight(family string, s Style) bool {
	ordinary := Style{Italic: s.Italic}
	asked, got := cmp.Or(s.Weight, Regular), l.closest(family, s).weightFor(s)
	switch {
	case got != l.closest(family, ordinary).weightFor(ordinary):
		return false
	case asked >= semibold:
		return got < min(semibold, asked-nearWeight)
	}
	return asked < Regular && got > max(light, asked+nearWeight)
}

// missingFace names all that the family lacks, so that a place which asks for both bold and italic gets one warning.
func (l *Library) missingFace(pos diag.Pos, family string, weight int, text string) *diag.Diagnostic {
	if weight < Regular {
		return diag.New(pos, diag.MissingFace, "%s has no face as light as weight %d", family, weight).
			WithHint("add that face's file to fonts/, or leave out the weight")
	}
	noBold, noItalic := l.lacksWeight(family, Style{Weight: Bold}), l.lacksItalic(family)
	lacks, like := "bold italic", Style{Weight: Bold, Italic: true}
	switch {
	case noBold && noItalic:
		lacks = "bold or italic"
	case noBold:
		lacks, like = "bold", Style{Weight: Bold}
	case noItalic:
		lacks, like = "italic", Style{Italic: true}
	}
	hint := "add the face's file to fonts/"
	if others := builtInFamilies(like, text); others != nil {
		hint += ", or use " + strings.Join(others, " or ")
	}
	return diag.New(pos, diag.MissingFace, "%s has no %s face, so the emphasis is lost", family, lacks).WithHint("%s", hint)
}

// builtInFamilies lists the text fonts that have a style's face, with all the letters of a text in it.
func builtInFamilies(s Style, text string) []string {
	var families []string
	for _, c := range builtIn {
		if c.italic != s.Italic || c.boldest != cmp.Or(s.Weight, Regular) || c.family == CodeFamily {
			continue
		}
		f, err := c.load(c.boldest)
		if err == nil && !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && !f.has(r) }) {
			families = append(families, c.family)
		}
	}
	return families
}
