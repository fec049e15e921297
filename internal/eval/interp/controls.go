package interp

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/diag"
)

// A control is a hole that prints nothing, but chooses, repeats or names something in a book. The variables that
// it makes are Globals, so whatever reads one has also read the rules behind it.

// Keyword is the word that a control starts with.
type Keyword string

// The keywords. End is an ordinary name unless a block is open.
const (
	If   Keyword = "if"
	Elif Keyword = "elif"
	Else Keyword = "else"
	For  Keyword = "for"
	Let  Keyword = "let"
	End  Keyword = "end"
)

var (
	reservedWord = regexp.MustCompile(`^\s*(if|elif|else|for)(?:$|[^\pL\d_])`)
	letName      = regexp.MustCompile(`^\s*let\s+([\pL_][\pL\d_]*)\s*(=)(?:$|[^=])`)
)

// Keyword returns "" for a hole that is no control.
func (h Hole) Keyword() Keyword {
	if m := reservedWord.FindStringSubmatch(h.Source); m != nil {
		return Keyword(m[1])
	}
	switch {
	case letName.MatchString(h.Source):
		return Let
	case strings.TrimSpace(h.Source) == string(End):
		return End
	}
	return ""
}

// Words returns every name that a hole may use, and perhaps other words.
func (h Hole) Words() []string {
	return strings.FieldsFunc(h.Source, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Control is a control that has been parsed.
type Control struct {
	Hole
	Keyword Keyword
	// Names are the variables of a for or a let.
	Names []string
	// operand is the hole of an if, elif or let with all but its expression blanked.
	operand Hole
}

// Control parses a hole that has a keyword.
func (h Hole) Control() (*Control, error) {
	c := &Control{Hole: h, Keyword: h.Keyword(), operand: h}
	head := strings.Index(h.Source, string(c.Keyword)) + len(c.Keyword)
	if c.Keyword == Let {
		at := letName.FindStringSubmatchIndex(h.Source)
		c.Names, head = []string{h.Source[at[2]:at[3]]}, at[5]
	}
	c.operand.Source = strings.Map(blank, h.Source[:head]) + h.Source[head:]
	isAlone := strings.TrimSpace(h.Source[head:]) == ""
	switch {
	case c.Keyword == Else && !isAlone:
		return nil, diag.New(h.Pos, diag.Syntax, "nothing can follow else in its {{ }}").WithHint("write {{ else }}, or {{ elif CONDITION }}")
	case c.Keyword == Else || c.Keyword == End:
	case isAlone:
		return nil, diag.New(h.Pos, diag.Syntax, "this {{ %s }} is unfinished", c.Keyword).
			WithHint("write {{ if CONDITION }}, {{ for NAME in LIST }} or {{ let NAME = VALUE }}")
	case c.Keyword == For:
		loop, err := c.loop()
		if err != nil {
			return nil, err
		}
		for _, name := range boundNames(loop.Clauses[0].(*syntax.ForClause).Vars) {
			c.Names = append(c.Names, name.Name)
		}
	}
	if slices.Contains(c.Names, string(End)) {
		return nil, diag.New(h.Pos, diag.Syntax, "a variable cannot be called end, since {{ end }} closes a block").WithHint("choose another name")
	}
	return c, nil
}

func blank(r rune) rune {
	if r == '\n' {
		return r
	}
	return ' '
}

// loop parses a for as a comprehension, which lists a tuple of the variables' values for each repetition.
func (c *Control) loop() (*syntax.Comprehension, error) {
	e, err := c.parseBetween("[0 ", "]")
	if err != nil {
		return nil, err
	}
	isFor := func(clause syntax.Node) bool {
		_, is := clause.(*syntax.ForClause)
		return is
	}
	loop, ok := e.(*syntax.Comprehension)
	if !ok || slices.ContainsFunc(loop.Clauses[1:], isFor) {
		return nil, diag.New(c.Pos, diag.Syntax, "a {{ for }} goes through one list").WithHint("put a second {{ for }} inside the first")
	}
	first := loop.Clauses[0].(*syntax.ForClause)
	values := &syntax.TupleExpr{Lparen: first.For, Rparen: first.For}
	for _, name := range boundNames(first.Vars) {
		values.List = append(values.List, copyTarget(name))
	}
	loop.Lbrack, loop.Body = first.For, values
	return loop, nil
}

// Check returns the faults that can be found without running a hole.
func (rt *Runtime) Check(h Hole, scope Scope) error {
	_, err := rt.compileHole(h, scope)
	return err
}

// CheckControl is Check for a control.
func (rt *Runtime) CheckControl(c *Control, scope Scope) error {
	switch c.Keyword {
	case Else:
		return nil
	case For:
		loop, err := c.loop()
		if err == nil {
			_, err = rt.rewriter(nil, scope).compileExpr(loop)
		}
		return err
	default:
		return rt.Check(c.operand, scope)
	}
}

// Holds evaluates the condition of an if or elif.
func (rt *Runtime) Holds(thread *starlark.Thread, c *Control, scope Scope) (bool, error) {
	v, err := rt.Eval(thread, c.operand, scope)
	if err != nil {
		return false, err
	}
	if _, isFunction := v.(starlark.Callable); isFunction {
		return false, diag.New(c.Pos, diag.BadValue, "this condition is a function, so it would always hold").WithHint("call it, with brackets and its arguments")
	}
	return bool(v.Truth()), nil
}

// Variable evaluates a let.
func (rt *Runtime) Variable(thread *starlark.Thread, c *Control, scope Scope) (*Global, error) {
	var v starlark.Value
	var err error
	read := Apart(thread, func() { v, err = rt.Eval(thread, c.operand, scope) })
	if err == nil {
		err = freeze(thread, v)
	}
	return c.variable(0, v, read), err
}

// Repetitions evaluates a for, and returns its variables for each item that passes the filter.
func (rt *Runtime) Repetitions(thread *starlark.Thread, c *Control, scope Scope) ([][]*Global, error) {
	loop, err := c.loop()
	if err != nil {
		return nil, err
	}
	w := rt.rewriter(nil, scope)
	first := loop.Clauses[0].(*syntax.ForClause)
	// The list is read apart from the filter, which cannot make a typed item a computed one.
	var read *Trace
	first.X = w.call(first.In, func(thread *starlark.Thread, args starlark.Tuple) (list starlark.Value, err error) {
		read = Apart(thread, func() { list, err = starlark.Call(thread, args[0], nil, nil) })
		if _, isList := list.(starlark.Iterable); err == nil && !isList {
			return nil, diag.New(c.Pos, diag.BadValue, "{{ for }} needs a list, and this is a %s", Bare(list).Type()).
				WithHint("give it a list or a table; range(N) counts, and TEXT.split(\",\") makes a list of a text")
		}
		return list, err
	}, &syntax.LambdaExpr{Lambda: first.In, Body: first.X})
	fn, err := w.compileExpr(loop)
	if err != nil {
		return nil, err
	}
	items, err := Call(thread, fn, nil, nil)
	if err != nil {
		return nil, err
	}
	var repetitions [][]*Global
	for item := range items.(*starlark.List).Elements() {
		if err := freeze(thread, item); err != nil {
			return nil, err
		}
		variables := make([]*Global, len(c.Names))
		for i, v := range item.(starlark.Tuple) {
			variables[i] = c.variable(i, v, read)
		}
		repetitions = append(repetitions, variables)
	}
	return repetitions, nil
}

// freeze keeps holes, which are filled in no promised order, from changing a variable.
func freeze(thread *starlark.Thread, v starlark.Value) error {
	if err := allowWriting(thread, v, 1); err != nil {
		return err
	}
	v.Freeze()
	return nil
}

func (c *Control) variable(i int, v starlark.Value, read *Trace) *Global {
	return &Global{Name: c.Names[i], Pos: c.Pos, Value: v, Inputs: Trace{globals: read.globals, Computed: read.Computed}}
}
