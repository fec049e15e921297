package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/read/columns"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/internal/read/table"
)

const stockCards = source.Stock + "card.star"

// unreadColumns reports each column that nothing has read. Only a game laid out whole and without error can show that.
func (p *Project) unreadColumns() diag.List {
	var faults diag.List
	files := p.runtime.Columns()
	for _, file := range slices.Sorted(maps.Keys(files)) {
		var users []*plan
		for _, plan := range p.plans {
			if plan.Data.File != "" && source.Clean(plan.Data.File) == file {
				users = append(users, plan)
			}
		}
		for _, column := range files[file] {
			if !column.Read {
				faults = append(faults, unreadColumn(column, files[file], users))
			}
		}
	}
	return faults
}

func unreadColumn(column *interp.Column, beside []*interp.Column, users []*plan) *diag.Diagnostic {
	overlooked := func(plan *plan, message, line string) *diag.Diagnostic {
		d := diag.New(column.Pos, diag.OverlookedColumn, "nothing reads the column %q, so %s", column.Name, message)
		d.Piece = plan.ID
		return d.WithHint("in game.yaml, under %s, add %s", plan.ID, line)
	}
	for _, plan := range users {
		switch part := columns.PartOf(column.Name); {
		case part == columns.Quantity && !plan.hasQuantity(beside) && slices.ContainsFunc(column.Values, countsOtherThanOne):
			return overlooked(plan, "there is one copy of each piece", fmt.Sprintf("quantity: %q", column.Name))
		case part == columns.Text && plan.isStockCardWithoutText(beside):
			return overlooked(plan, "the cards have no text", fmt.Sprintf("options: {columns: {text: %q}}", column.Name))
		}
	}
	d := diag.New(column.Pos, diag.UnreadColumn, "nothing reads the column %q, so it is not printed", column.Name)
	if len(users) > 0 {
		d.Piece = users[0].ID
	}
	return d.WithHint("if that is meant, add ignore: %s to game.yaml", diag.UnreadColumn)
}

func (plan *plan) hasQuantity(all []*interp.Column) bool {
	return plan.Settings.Get("quantity") != nil ||
		slices.ContainsFunc(all, func(c *interp.Column) bool { return strings.EqualFold(c.Name, "quantity") })
}

func countsOtherThanOne(cell *table.Value) bool {
	written := strings.TrimSpace(cell.Text)
	if strings.Contains(written, "{{") {
		return true
	}
	count, isNumber := exact.Parse(written)
	return isNumber && count.String() != "1"
}

func (plan *plan) isStockCardWithoutText(all []*interp.Column) bool {
	if plan.Front.File != stockCards || plan.Settings.Get("options").Get("columns").Get("text") != nil {
		return false
	}
	return !slices.ContainsFunc(all, func(c *interp.Column) bool { return c.Read && columns.PartOf(c.Name) == columns.Text })
}
