package book

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/pnp/pnp/internal/eval/guard"
)

var headingNumber = regexp.MustCompile(`^\d+(\.\d+)*[.)]?\s`)

// checkNumbers reports the numbers typed into a leaf block. List markers are not part of one.
func (p *pass) checkNumbers(d *document, n ast.Node) {
	finder := p.language.Runtime.Guard
	from, to := extent(n)
	if finder == nil || from >= to {
		return
	}
	text := []byte(d.text[from:to])
	for i := d.holeAfter(from); i < len(d.holes) && d.holes[i].From < to; i++ {
		copy(text[max(0, d.holes[i].From-from):], strings.Repeat(guard.Gap, d.holes[i].To-d.holes[i].From))
	}
	skip := 0
	if n.Kind() == ast.KindHeading {
		skip = len(headingNumber.Find(text))
	}
	for _, number := range finder.Find(string(text)) {
		if number.Offset >= skip {
			p.fail(number.Fault(d.pos(from + number.Offset)))
		}
	}
}
