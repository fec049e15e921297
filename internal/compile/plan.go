package compile

import (
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/game"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/star"
)

// plan is a component whose data and templates are loaded.
type plan struct {
	*game.Component
	settings    *star.Record
	front, back *template
	entries     []entry
}

// entry is a row, and what it says of its piece.
type entry struct {
	kit.Identity
	row *star.Record
	// trace is what was read to name, count and shape the piece.
	trace *star.Trace
}

// plan returns nil if the component cannot be laid out at all.
func (p *Project) plan(c *game.Component) *plan {
	before := len(p.Faults)
	plan := &plan{Component: c, settings: p.runtime.Record(c.Settings)}
	rows := []*star.Record{p.runtime.Record(nil)}
	if c.Data.File != "" {
		var err error
		rows, err = p.runtime.Rows(c.Data.File)
		if p.Faults.Add(err, c.Data.Pos); err == nil && len(rows) == 0 {
			p.Faults = append(p.Faults, diag.New(c.Data.Pos, diag.BadValue, "%s has no rows", c.Data.File).WithHint("add a row for each piece"))
		}
	}
	plan.front, plan.back = p.template(c.Front), p.template(c.Back)
	if len(p.Faults) > before {
		return nil
	}
	if p.checkOptions(plan); len(p.Faults) > before {
		return nil
	}
	plan.entries = p.identify(plan, rows)
	return plan
}
