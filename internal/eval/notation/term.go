package notation

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

type kind uint8

const (
	// filled is a value that is printed, and symbol a name that is.
	filled kind = iota
	symbol
	list
	// binary and unary have an op.
	binary
	unary
	// applied is one of the library's functions, by its name.
	applied
	// choice has a condition, what it gives if that holds, and perhaps what it gives if not.
	choice
)

// term is a part of a formula. It is never changed once it is in use, as a variable shares it.
type term struct {
	kind  kind
	op    syntax.Token
	name  string
	parts []*term
	// value is nil unless it is known.
	value starlark.Value
	// varies says that it depends on an argument, whether that is known or not.
	varies bool
	// label is a symbol's, or "" if it has none. owner is the symbol that it is a field of.
	label string
	owner *term
	// below counts the terms inside it.
	below int
	// at is its code, if it has any.
	at syntax.Node
}

// known is the term of an argument.
func known(v starlark.Value) *term { return &term{value: v, varies: true} }

func (t term) of(parts ...*term) *term {
	t.parts = parts
	for _, part := range parts {
		t.below += 1 + part.below
		t.varies = t.varies || part.varies
	}
	return &t
}

func (t *term) is(op syntax.Token) bool { return t.kind == binary && t.op == op }

func (t *term) isNone() bool { return t.kind == filled && t.value == starlark.None }

// has reports whether the term, or any inside it, passes a test.
func (t *term) has(test func(*term) bool) bool {
	return test(t) || slices.ContainsFunc(t.parts, func(part *term) bool { return part.has(test) })
}

// path tells a symbol from all others, as in agent.con.
func (t *term) path() string {
	if t.owner == nil {
		return t.name
	}
	return t.owner.path() + "." + t.name
}

func allKnown(terms []*term) bool {
	return !slices.ContainsFunc(terms, func(t *term) bool { return t.value == nil })
}

func anyVaries(terms []*term) bool {
	return slices.ContainsFunc(terms, func(t *term) bool { return t.varies })
}

var opposites = map[syntax.Token]syntax.Token{
	syntax.LT: syntax.GE, syntax.GE: syntax.LT, syntax.GT: syntax.LE, syntax.LE: syntax.GT,
	syntax.EQL: syntax.NEQ, syntax.NEQ: syntax.EQL, syntax.IN: syntax.NOT_IN, syntax.NOT_IN: syntax.IN,
}

func negated(condition *term) *term {
	if opposite, ok := opposites[condition.op]; ok && condition.kind == binary {
		return term{kind: binary, op: opposite}.of(condition.parts...)
	}
	return term{kind: unary, op: syntax.NOT}.of(condition)
}

// chosen leaves out a branch that gives nothing.
func chosen(condition, then, otherwise *term) *term {
	switch {
	case otherwise.isNone():
		return term{kind: choice}.of(condition, then)
	case then.isNone():
		return term{kind: choice}.of(negated(condition), otherwise)
	}
	return term{kind: choice}.of(condition, then, otherwise)
}
