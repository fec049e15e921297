package notation

import (
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
)

func (f frame) expr(e syntax.Expr) (*term, error) {
	if err := f.step(e); err != nil {
		return nil, err
	}
	t, err := f.unchecked(e)
	if err != nil {
		return nil, err
	}
	if t.at == nil {
		t = new(*t)
		t.at = e
	}
	return within(t, e)
}

func (f frame) exprs(all ...syntax.Expr) ([]*term, error) {
	terms := make([]*term, len(all))
	for i, e := range all {
		var err error
		if terms[i], err = f.expr(e); err != nil {
			return nil, err
		}
	}
	return terms, nil
}

func (f frame) unchecked(e syntax.Expr) (*term, error) {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return f.expr(e.X)
	case *syntax.Literal:
		if text, isText := e.Value.(string); isText && (e.Token == syntax.BYTES || strings.Contains(text, "{{")) {
			return nil, refuse(e, "puts text together")
		}
		return &term{value: f.source.Literal(e)}, nil
	case *syntax.Ident:
		return f.name(e)
	case *syntax.UnaryExpr:
		return f.unary(e)
	case *syntax.BinaryExpr:
		return f.binary(e)
	case *syntax.CondExpr:
		return f.choose(e.Cond, func() (*term, error) { return f.expr(e.True) }, func() (*term, error) { return f.expr(e.False) })
	case *syntax.DotExpr:
		return f.field(e)
	case *syntax.IndexExpr:
		parts, err := f.exprs(e.X, e.Y)
		if err != nil {
			return nil, err
		}
		return f.index(parts[0], parts[1], e)
	case *syntax.CallExpr:
		return f.call(e)
	case *syntax.ListExpr:
		parts, err := f.exprs(e.List...)
		return listOf(parts), err
	case *syntax.TupleExpr:
		parts, err := f.exprs(e.List...)
		t := listOf(parts)
		if t.value != nil {
			t.value = values(parts)
		}
		return t, err
	case *syntax.Comprehension:
		return f.comprehension(e)
	}
	return nil, refuse(e, "has a dict, a slice or a lambda inside it")
}

func (f frame) name(e *syntax.Ident) (*term, error) {
	if local := f.locals[e.Name]; local != nil {
		return local, nil
	}
	t := &term{name: e.Name, label: f.Labels[e.Name], value: f.source.Read(f.thread, e.Name)}
	switch {
	case t.value == nil:
		return nil, refuse(e, "reads %s, which has no value yet", e.Name)
	case e.Name == "PI" && t.value == starlark.Float(math.Pi) && t.label == "":
		t.kind, t.label = symbol, "π"
	case f.Symbols && t.label != "":
		t.kind = symbol
	}
	return t, nil
}

func (f frame) unary(e *syntax.UnaryExpr) (*term, error) {
	x, err := f.expr(e.X)
	switch {
	case err != nil || e.Op == syntax.PLUS:
		return x, err
	case e.Op == syntax.NOT && x.value != nil:
		return &term{value: !x.value.Truth(), varies: x.varies}, nil
	case e.Op == syntax.NOT:
		return negated(x), nil
	case e.Op != syntax.MINUS:
		return nil, refuse(e, "uses %s", e.Op)
	}
	t := term{kind: unary, op: e.Op}.of(x)
	if x.value != nil {
		t.value, err = starlark.Unary(e.Op, x.value)
	}
	if x.kind == filled {
		return &term{value: t.value, varies: t.varies}, err
	}
	return t, err
}

func (f frame) binary(e *syntax.BinaryExpr) (*term, error) {
	x, err := f.expr(e.X)
	if err != nil {
		return nil, err
	}
	if x.value != nil && (e.Op == syntax.AND || e.Op == syntax.OR) {
		if bool(x.value.Truth()) == (e.Op == syntax.OR) {
			return x, nil
		}
		return f.expr(e.Y)
	}
	y, err := f.expr(e.Y)
	if err != nil {
		return nil, err
	}
	first, xIsList := items(x)
	second, yIsList := items(y)
	switch {
	case e.Op == syntax.PLUS && xIsList && yIsList:
		return listOf(slices.Concat(first, second)), nil
	case e.Op == syntax.SLASHSLASH:
		quotient, err := f.operate(syntax.SLASH, x, y, e)
		if err != nil {
			return nil, err
		}
		return f.apply("floor", quotient)
	}
	return f.operate(e.Op, x, y, e)
}

func (f frame) operate(op syntax.Token, x, y *term, at syntax.Node) (*term, error) {
	_, isComparison := opposites[op]
	t := term{kind: binary, op: op}.of(x, y)
	if allKnown(t.parts) {
		var err error
		if t.value, err = f.source.Operate(f.thread, op, x.value, y.value); err != nil {
			return nil, refuse(at, "fails here: %s", messageOf(err))
		}
	}
	switch {
	case operators[op].line == "":
		return nil, refuse(at, "uses %s", op)
	case !isComparison && (isText(x) || isText(y)):
		return nil, refuse(at, "puts text together")
	case op == syntax.SLASH && isLiteral(x) && isLiteral(y) && commonFraction(t.value) != "":
		return &term{value: t.value}, nil
	case isComparison && t.has(isRoll):
		return term{kind: applied, name: "chance", value: t.value}.of(t), nil
	}
	return t, nil
}

func isText(t *term) bool { return t.value != nil && t.value.Type() == "string" }

func isLiteral(t *term) bool {
	_, is := t.at.(*syntax.Literal)
	return is && t.kind == filled
}

func isRoll(t *term) bool {
	_, is := interp.Bare(t.value).(interp.Printable)
	return is || t.kind == applied && t.name == "dice"
}

func (f frame) field(e *syntax.DotExpr) (*term, error) {
	owner, err := f.expr(e.X)
	if err != nil {
		return nil, err
	}
	if owner.value == nil {
		return f.fieldOf(owner, e.Name.Name, e)
	}
	var v starlark.Value
	if fields, ok := interp.Bind(f.thread, owner.value).(starlark.HasAttrs); ok {
		if v, err = fields.Attr(e.Name.Name); err != nil {
			return nil, refuse(e, "fails here: %s", messageOf(err))
		}
	}
	if v == nil {
		return nil, refuse(e, "reads .%s of a %s, which has none", e.Name.Name, owner.value.Type())
	}
	return f.valueIn(owner, e.Name.Name, v), nil
}

// valueIn is a part of a known value. A constant's may stay a symbol, under a label such as EARTH.radius.
func (f frame) valueIn(owner *term, key string, v starlark.Value) *term {
	t := &term{name: key, owner: owner, value: v, varies: owner.varies}
	t.label = f.Labels[t.path()]
	if f.Symbols && t.label != "" && !t.varies {
		t.kind = symbol
	}
	return t
}

func (f frame) fieldOf(owner *term, name string, at syntax.Node) (*term, error) {
	if owner.kind != symbol {
		return nil, refuse(at, "takes a part of something that it has worked out")
	}
	t := f.symbol(name)
	t.owner = owner
	if label := f.Labels[t.path()]; label != "" {
		t.label = label
	}
	return t, nil
}

func (f frame) index(owner, key *term, at syntax.Node) (*term, error) {
	switch {
	case key.value == nil && owner.kind != list && owner.label != "" && key.kind == symbol:
		return &term{kind: symbol, name: owner.name, label: owner.label, owner: key, varies: true}, nil
	case key.value == nil:
		refused := refuse(at, "looks something up by a value that is not given")
		refused.Hint = "give that argument, or give the table a label"
		return nil, refused
	}
	place := interp.Bare(key.value)
	name, isName := starlark.AsString(place)
	if !isName {
		name = place.String()
	}
	if table, ok := interp.Bind(f.thread, owner.value).(starlark.Mapping); ok {
		v, found, err := table.Get(place)
		if err != nil || !found {
			return nil, refuse(at, "looks up %s, which is not there", place)
		}
		return f.valueIn(owner, name, v), nil
	}
	if parts, isList := items(owner); isList {
		i, err := starlark.AsInt32(place)
		if err != nil || i < -len(parts) || i >= len(parts) {
			return nil, refuse(at, "looks up %s, which is not there", place)
		}
		return parts[(i+len(parts))%len(parts)], nil
	}
	t, err := f.fieldOf(owner, name, at)
	if err == nil && exact.IsNumber(place) && f.Labels[t.path()] == "" {
		refused := refuse(at, "picks an item by its place")
		refused.Hint = "give " + t.path() + " a label"
		return nil, refused
	}
	return t, err
}

func values(terms []*term) starlark.Tuple {
	all := make(starlark.Tuple, len(terms))
	for i, t := range terms {
		all[i] = t.value
	}
	return all
}

func listOf(parts []*term) *term {
	t := term{kind: list}.of(parts...)
	if allKnown(parts) {
		t.value = starlark.NewList(values(parts))
	}
	return t
}

// items returns the parts of a list, whether it is written out or is a value.
func items(t *term) (parts []*term, isList bool) {
	if t.kind == list {
		return t.parts, true
	}
	sequence, isSequence := t.value.(starlark.Indexable)
	if !isSequence || isText(t) || sequence.Len() > maxSteps {
		return nil, false
	}
	for i := range sequence.Len() {
		parts = append(parts, &term{value: sequence.Index(i), varies: t.varies, at: t.at})
	}
	return parts, true
}

func (f frame) comprehension(e *syntax.Comprehension) (*term, error) {
	loop := e.Clauses[0].(*syntax.ForClause)
	over, err := f.expr(loop.X)
	if err != nil {
		return nil, err
	}
	parts, isList := items(over)
	if !isList || e.Curly || len(e.Clauses) > 1 {
		return nil, refuse(e, "has a loop that cannot be written out")
	}
	inner := f.branch()
	results := make([]*term, len(parts))
	for i, part := range parts {
		if err := inner.assign(loop.Vars, part); err != nil {
			return nil, err
		}
		if results[i], err = inner.expr(e.Body); err != nil {
			return nil, err
		}
	}
	return listOf(results), nil
}
