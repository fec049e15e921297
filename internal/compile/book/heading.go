package book

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/book"
)

func (p *pass) heading(d *document, n *ast.Heading, pos diag.Pos) element {
	classes := strings.Fields(attribute(n, "class"))
	for _, class := range classes {
		if known := []string{"unnumbered", "unlisted"}; !slices.Contains(known, class) {
			p.fail(diag.New(pos, diag.UnknownKey, "a heading has no class %q", class).Suggest(class, known))
		}
	}
	t := &target{title: p.inline(d, n), pos: pos, unlisted: slices.Contains(classes, "unlisted")}
	t.ID, t.Level, t.Title = attribute(n, "id"), n.Level, plainText(t.title)
	if n.Level <= p.found.unnumberedBelow {
		p.found.unnumberedBelow = 0
	}
	switch {
	case p.found.unnumberedBelow > 0:
	case slices.Contains(classes, "unnumbered"):
		if p.numbersLevel[n.Level] { // its sections would take the numbers of its neighbours'
			p.found.unnumberedBelow = n.Level
		}
	case n.Level <= p.theme.numbered && !headingNumber.MatchString(t.Title):
		t.number = p.found.nextNumber(n.Level)
	}
	p.addTarget(t)
	gaps := p.theme.headingGaps
	e := element{box: p.box(p.callTheme("heading", pos, t.value())), pos: pos, above: gaps[min(n.Level, len(gaps))-1], keep: true, wide: n.Level == 1}
	if n.Level <= p.theme.newPage {
		e.start = book.NewPage
	}
	return e
}

func attribute(n *ast.Heading, name string) string {
	value, _ := n.AttributeString(name)
	bytes, _ := value.([]byte)
	return string(bytes)
}

// numberedLevels says, by level, that some heading is not marked unnumbered.
func numberedLevels(documents []*document) (levels [7]bool) {
	for _, d := range documents {
		for n := d.root.FirstChild(); n != nil; n = n.NextSibling() {
			if h, ok := n.(*ast.Heading); ok && !strings.Contains(attribute(h, "class"), "unnumbered") {
				levels[h.Level] = true
			}
		}
	}
	return levels
}
