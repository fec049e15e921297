package rules

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
)

const checksFile = "checks.star"

// CheckData runs checks.star, if the game has one: each function whose name
// starts with check. Nothing else may be using the rules meanwhile.
func (r *Rules) CheckData() diag.List {
	if !r.runtime.Folder.Exists(checksFile) {
		return nil
	}
	var faults diag.List
	r.rejected = &faults
	defer func() { r.rejected = nil }()
	module, err := r.runtime.Load(checksFile)
	if faults.Add(err, diag.Pos{File: checksFile}); err != nil {
		return faults
	}
	for _, g := range module.Globals {
		if !g.IsFunction() || !strings.HasPrefix(g.Name, "check") {
			continue
		}
		// Once data has been refused, a check that trips over it has nothing to add.
		if _, err := interp.Call(r.runtime.Thread(&interp.Trace{}), g.Value, nil, nil); len(faults) == 0 {
			faults.Add(err, g.Pos)
		}
	}
	return faults
}

func (r *Rules) checkLibrary() starlark.StringDict {
	checks := functions{"require": r.require, "require_known": r.requireKnown, "require_columns": r.requireColumns}
	for name, check := range checks {
		checks[name] = func(c call) (starlark.Value, error) {
			if r.rejected == nil {
				return nil, c.errorf("it belongs in %s", checksFile)
			}
			before := len(*r.rejected)
			_, err := check(c)
			return starlark.Bool(len(*r.rejected) == before), err
		}
	}
	return checks.library()
}

func (r *Rules) reject(d *diag.Diagnostic) { *r.rejected = append(*r.rejected, d) }

func (r *Rules) require(c call) (starlark.Value, error) {
	var condition, value starlark.Value
	var row *interp.Record
	var message, column, hint string
	if err := c.unpack("condition", &condition, "message", &message, "row?", &row, "column?", &column, "value?", &value, "hint?", &hint); err != nil || condition.Truth() {
		return nil, err
	}
	if row == nil {
		if column != "" || value != nil {
			return nil, c.errorf("a column or a value needs its row")
		}
		r.reject(diag.New(interp.Caller(c.thread), diag.DataCheck, "%s", message).WithHint("%s", cmp.Or(hint, "change the rules or the data until this holds")))
		return nil, nil
	}
	pos := row.CellPos(column)
	places, err := row.Places(c.thread, column)
	if i := slices.IndexFunc(places, func(p interp.Place) bool { return value != nil && plain(p.Value) == plain(value) }); i >= 0 {
		pos = places[i].Pos
	}
	if hint == "" {
		hint = "the check is at " + interp.Caller(c.thread).WholeLine().String()
	}
	r.reject(diag.New(pos, diag.DataCheck, "%s", message).WithHint("%s", hint))
	return nil, err
}

func texts(values starlark.Iterable) []string {
	var names []string
	if values != nil {
		for v := range starlark.Elements(values) {
			names = append(names, plain(v))
		}
	}
	return names
}

func (r *Rules) requireKnown(c call) (starlark.Value, error) {
	var row *interp.Record
	var column, what string
	var choices starlark.Iterable
	if err := c.unpack("row", &row, "column", &column, "choices", &choices, "what", &what); err != nil {
		return nil, err
	}
	known := texts(choices)
	places, err := row.Places(c.thread, column)
	for _, p := range places {
		if name := plain(p.Value); !slices.Contains(known, name) {
			r.reject(diag.New(p.Pos, diag.DataCheck, "there is no %s %q", what, name).Suggest(name, known))
		}
	}
	return nil, err
}

func (r *Rules) requireColumns(c call) (starlark.Value, error) {
	var row *interp.Record
	var needed, optional starlark.Iterable
	if err := c.unpack("row", &row, "needed", &needed, "optional?", &optional); err != nil {
		return nil, err
	}
	known := append(texts(needed), texts(optional)...)
	for _, column := range row.Columns() {
		isKnown := slices.ContainsFunc(known, func(name string) bool { return strings.EqualFold(name, column) })
		if pos := row.KeyPos(column); !isKnown && pos.File != "" {
			r.reject(diag.New(pos, diag.DataCheck, "%q is not expected here", column).Suggest(column, known))
		}
	}
	for _, column := range texts(needed) {
		places, err := row.Places(c.thread, column)
		if err != nil {
			return nil, err
		}
		if len(places) == 0 {
			r.reject(diag.New(row.CellPos(column), diag.DataCheck, "%q is missing", column).WithHint("give it a value"))
		}
	}
	return nil, nil
}
