package interp

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
)

// fillOrKeep prints a cell as it was typed unless its holes work. Without rules
// to draw on, {{2}} or {{dice}} is more likely another tool's mark-up than a hole.
func (c *cell) fillOrKeep(thread *starlark.Thread) starlark.Value {
	hint := "a hole prints a value from rules.star, as in {{ HAND_SIZE }}"
	if len(c.rt.rules) > 0 || strings.Contains(c.data.Text, "row.") || strings.Contains(c.data.Text, "row[") {
		v, err := c.fill(thread)
		if err == nil {
			if _, err = Show(v); err == nil {
				return v
			}
		}
		var faults diag.List
		faults.Add(err, c.data.Pos)
		hint = faults[0].Message
	}
	trace := TraceOf(thread)
	trace.Faults = append(trace.Faults, diag.New(c.data.At(strings.Index(c.data.Text, "{{")), diag.StandIn, "the {{ in %q is printed as typed", c.column).WithHint("%s", hint))
	return c.writtenText()
}
