package order

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/catalog"
)

// Headings name the cells of each part's row. A leading ">" marks a column of numbers.
var Headings = []string{"Part", "Product", ">Quantity", ">Sheets", ">Unused slots", ">Cost"}

// Cells is the part's row in the parts list.
func (p *Part) Cells() []string {
	number := func(n *int) string {
		if n == nil {
			return "–"
		}
		return fmt.Sprint(*n)
	}
	product := p.Product
	if p.Pages > 0 {
		product += ", " + diag.Plural(p.Pages, "page")
	}
	return []string{p.Name, product, fmt.Sprint(p.Quantity), number(p.Sheets), number(p.UnusedSlots), p.costText()}
}

// costText is the part's cost as a person reads it.
func (p *Part) costText() string {
	switch {
	case p.Cost == nil:
		return "unknown"
	case p.Rough:
		return "about " + p.Cost.String()
	}
	return p.Cost.String()
}

// FailedTestsText is a heading and its lines, or nothing if no rules test fails.
func (o *Order) FailedTestsText() (heading string, lines []string) {
	const most = 8
	n := len(o.FailedTests)
	if n == 0 {
		return "", nil
	}
	lines = slices.Clone(o.FailedTests[:min(n, most)])
	if n > most {
		lines = append(lines, fmt.Sprintf("and %d more, which pnp rules test lists", n-most))
	}
	return "Do not order yet: " + diag.Plural(n, "rules test") + " failed", lines
}

// DraftsText lists the drafts, naming each component once.
func (o *Order) DraftsText() string {
	text, last := "These are not final, and would be printed as they are.", ""
	for _, draft := range o.Drafts {
		component, piece, _ := strings.Cut(draft, "/")
		if component == last {
			text = strings.TrimSuffix(text, ".") + ", " + piece + "."
		} else {
			text, last = text+" In "+component+": "+piece+".", component
		}
	}
	return text
}

// TotalText says what the total is, and what it leaves out.
func (o *Order) TotalText() string {
	text := fmt.Sprintf("Estimated cost: %s with %s handling", o.Total, catalog.Handling)
	if o.Unpriced > 0 {
		text += ", plus " + diag.Plural(o.Unpriced, "part") + " of unknown price"
	}
	return text + ". Prices are for one copy, as of " + o.PricesDate + ", without box, tax or shipping."
}
