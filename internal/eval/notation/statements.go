package notation

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/interp"
)

// reader turns source into terms.
type reader struct {
	Request
	runtime *interp.Runtime
	thread  *starlark.Thread
	// calls are the functions that are being read, outermost first.
	calls []*starlark.Function
	steps int
}

// frame is one function's variables, down one branch of it.
type frame struct {
	*reader
	source *interp.Definition
	locals map[string]*term
}

func (f frame) branch() frame {
	f.locals = maps.Clone(f.locals)
	return f
}

func (r *reader) symbol(name string) *term {
	return &term{kind: symbol, name: name, label: r.Labels[name], varies: true}
}

func (r *reader) step(at syntax.Node) error {
	r.steps++
	if r.steps > maxSteps {
		return pastLimit(at, "runs through more than %d pieces of code", maxSteps)
	}
	return nil
}

func (r *reader) function(fn *starlark.Function, bound map[string]*term, at syntax.Node) (*term, error) {
	source := r.runtime.DefinitionOf(fn)
	switch {
	case source == nil:
		return nil, refuse(at, "has no source")
	case slices.Contains(r.calls, fn):
		return nil, refuse(at, "uses recursion, as %s calls itself", fn.Name())
	case len(r.calls) == maxCalls:
		return nil, pastLimit(at, "is more than %d functions deep", maxCalls)
	}
	r.calls = append(r.calls, fn)
	defer func() { r.calls = r.calls[:len(r.calls)-1] }()
	return frame{r, source, bound}.block(source.Body)
}

// block returns what some statements return.
func (f frame) block(stmts []syntax.Stmt) (*term, error) {
	for i, stmt := range stmts {
		if err := f.step(stmt); err != nil {
			return nil, err
		}
		switch s := stmt.(type) {
		case *syntax.ReturnStmt:
			if s.Result == nil {
				return &term{value: starlark.None, at: s}, nil
			}
			return f.expr(s.Result)
		case *syntax.IfStmt:
			rest := func(first []syntax.Stmt) func() (*term, error) {
				return func() (*term, error) { return f.branch().block(slices.Concat(first, stmts[i+1:])) }
			}
			return f.choose(s.Cond, rest(s.True), rest(s.False))
		case *syntax.AssignStmt:
			if err := f.assignment(s); err != nil {
				return nil, err
			}
		case *syntax.ForStmt, *syntax.WhileStmt:
			return nil, refuse(s, "has a loop")
		case *syntax.BranchStmt: // pass
		case *syntax.ExprStmt:
			if _, isDocstring := s.X.(*syntax.Literal); !isDocstring {
				return nil, refuse(s, "has a statement that gives no value")
			}
		default:
			return nil, refuse(s, "defines a function inside another")
		}
	}
	return &term{value: starlark.None}, nil
}

// choose reads only the branch that is taken, if that is known.
func (f frame) choose(test syntax.Expr, then, otherwise func() (*term, error)) (*term, error) {
	condition, err := f.expr(test)
	if err != nil {
		return nil, err
	}
	if condition.value != nil {
		if condition.value.Truth() {
			return then()
		}
		return otherwise()
	}
	yes, err := then()
	if err != nil {
		return nil, err
	}
	no, err := otherwise()
	if err != nil {
		return nil, err
	}
	return within(chosen(condition, yes, no), test)
}

func within(t *term, at syntax.Node) (*term, error) {
	if t.below >= maxTerms {
		return nil, pastLimit(at, "has more than %d terms", maxTerms)
	}
	return t, nil
}

var updates = map[syntax.Token]syntax.Token{
	syntax.PLUS_EQ: syntax.PLUS, syntax.MINUS_EQ: syntax.MINUS, syntax.STAR_EQ: syntax.STAR,
	syntax.SLASH_EQ: syntax.SLASH, syntax.SLASHSLASH_EQ: syntax.SLASHSLASH, syntax.PERCENT_EQ: syntax.PERCENT,
}

func (f frame) assignment(s *syntax.AssignStmt) error {
	value := s.RHS
	if s.Op != syntax.EQ {
		value = &syntax.BinaryExpr{X: s.LHS, OpPos: s.OpPos, Op: updates[s.Op], Y: s.RHS}
	}
	t, err := f.expr(value)
	if err != nil {
		return err
	}
	if _, isList := items(t); isList && s.Op != syntax.EQ {
		return refuse(s, "changes a list")
	}
	return f.assign(s.LHS, t)
}

func (f frame) assign(target syntax.Expr, t *term) error {
	switch target := target.(type) {
	case *syntax.Ident:
		f.locals[target.Name] = f.underLabel(target.Name, t)
		return nil
	case *syntax.ParenExpr:
		return f.assign(target.X, t)
	case *syntax.TupleExpr:
		parts, _ := items(t)
		if len(parts) != len(target.List) {
			return refuse(target, "takes a value apart")
		}
		for i, part := range parts {
			if err := f.assign(target.List[i], part); err != nil {
				return err
			}
		}
		return nil
	}
	return refuse(target, "changes a part of a value")
}

// underLabel gives a variable its label only where that can mean one thing.
func (f frame) underLabel(name string, t *term) *term {
	switch {
	case f.Labels[name] == "" || len(f.calls) > 1 || slices.Contains(parameters(f.Function), name) || f.assignments(name) != 1:
		return t
	case t.value != nil:
		return &term{value: t.value, varies: t.varies, at: t.at}
	case t.has(isGiven):
		return t
	}
	return f.symbol(name)
}

func isGiven(t *term) bool { return t.value != nil && t.varies }

func (f frame) assignments(name string) (count int) {
	tally := func(n syntax.Node) bool {
		if ident, ok := n.(*syntax.Ident); ok && ident.Name == name {
			count++
		}
		return true
	}
	for _, stmt := range f.source.Body {
		syntax.Walk(stmt, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.AssignStmt:
				syntax.Walk(n.LHS, tally)
			case *syntax.ForClause: // which assigns it once an item
				syntax.Walk(n.Vars, tally)
				syntax.Walk(n.Vars, tally)
			}
			return true
		})
	}
	return count
}
