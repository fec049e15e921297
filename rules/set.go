package rules

import (
	"strconv"

	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/diag"
)

// Replaced reports whether Load found a constant of the name to replace.
func (r *Rules) Replaced(name string) bool { return r.settings[name] }

func (r *Rules) replacer(set map[string]string) func(*syntax.File) error {
	return func(file *syntax.File) error {
		var faults diag.List
		for _, stmt := range file.Stmts {
			assign, ok := stmt.(*syntax.AssignStmt)
			if !ok {
				continue
			}
			name, ok := assign.LHS.(*syntax.Ident)
			if !ok {
				continue
			}
			if text, ok := set[name.Name]; ok {
				r.settings[name.Name] = true
				faults.Add(replace(&assign.RHS, name.Name, text), diag.Pos{})
			}
		}
		return faults.Err()
	}
}

// replace puts a value typed on the command line in place of an expression.
// A word needs no quotes, unless it would change the constant's type.
func replace(old *syntax.Expr, name, text string) error {
	// A range or a provisional mark outlives the value.
	if call, ok := (*old).(*syntax.CallExpr); ok && len(call.Args) > 0 {
		if fn, ok := call.Fn.(*syntax.Ident); ok && (fn.Name == "knob" || fn.Name == "provisional") {
			return replace(&call.Args[0], name, text)
		}
	}
	start := syntax.Start(*old)
	parse := func(text string) (syntax.Expr, error) {
		portion := syntax.FilePortion{Content: []byte(text), FirstLine: start.Line, FirstCol: start.Col}
		return (&syntax.FileOptions{}).ParseExpr(start.Filename(), portion, 0)
	}
	want := literalKind(*old)
	value, err := parse(text)
	if err != nil || literalKind(value) == "" || want == "text" && literalKind(value) != want {
		if value, err = parse(strconv.Quote(text)); err != nil {
			return err
		}
	}
	if want != "" && literalKind(value) != want {
		pos := diag.Pos{File: start.Filename(), Line: int(start.Line), Col: int(start.Col)}
		return diag.New(pos, diag.BadSetting, "--set %s=%s: %s must be %s", name, text, name, want).
			WithHint("write the value as it would be written here")
	}
	*old = value
	return nil
}

// literalKind describes an expression that is only a value written out, and is "" for any other.
func literalKind(e syntax.Expr) string {
	const number = "a number"
	switch e := e.(type) {
	case *syntax.Literal:
		if e.Token == syntax.STRING {
			return "text"
		}
		return number
	case *syntax.Ident:
		if e.Name == "True" || e.Name == "False" {
			return "True or False"
		}
	case *syntax.UnaryExpr:
		if literalKind(e.X) == number {
			return number
		}
	case *syntax.BinaryExpr:
		if e.Op == syntax.SLASH && literalKind(e.X) == number && literalKind(e.Y) == number {
			return number
		}
	case *syntax.ParenExpr:
		return literalKind(e.X)
	case *syntax.ListExpr, *syntax.TupleExpr:
		return "a list"
	case *syntax.DictExpr:
		return "a dict"
	}
	return ""
}
