// Package notation prints a function as a formula.
//
// It runs the function's source with some of its arguments unknown, which gives a tree of terms where running it
// would give a number. That tree is then written as a line of text, or as TeX.
package notation

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/art/formula"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/origin"
)

const (
	maxTerms = 100
	maxCalls = 10
	maxSteps = 10_000
)

// Request is a function to print, with such of its arguments as are known.
type Request struct {
	Function *starlark.Function
	Args     starlark.Tuple
	Kwargs   []starlark.Tuple
	// Labels say how names print. An empty one is none.
	Labels map[string]string
	// Math asks for TeX, and Symbols for constants under their labels.
	Math, Symbols bool
}

// Print returns a formula, as inline Markdown or as TeX.
func Print(rt *interp.Runtime, thread *starlark.Thread, request Request) (string, error) {
	r := &reader{Request: request, runtime: rt, thread: thread}
	text, err := r.print()
	var refused *refusal
	if errors.As(err, &refused) {
		return "", r.explain(refused)
	}
	return text, err
}

func (r *reader) print() (string, error) {
	t, result, err := r.read()
	if err != nil {
		return "", err
	}
	w := newWriter(r.Math, t)
	text := w.write(t).text
	if result != nil {
		text = w.equation(text, result)
	}
	if w.err != nil || !r.Math {
		return text, w.err
	}
	if _, err := formula.Span(text, false); err != nil {
		return "", refuse(nil, "cannot be set as mathematics: %s", messageOf(err))
	}
	if !strings.ContainsAny(text, `\{`) { // or a book would take it for a value, and set it as words
		text = origin.Concat("{", text, "}")
	}
	return text, nil
}

// read returns the function's terms, and its result if that is to be shown.
func (r *reader) read() (t, result *term, err error) {
	var given arguments
	for _, v := range r.Args {
		given.add("", known(v))
	}
	for _, pair := range r.Kwargs {
		given.add(string(pair[0].(starlark.String)), known(pair[1]))
	}
	bound, err := bind(r.Function, given)
	if err != nil {
		return nil, nil, err
	}
	isWorking := len(given.terms) > 0
	for i, name := range parameters(r.Function) {
		isWorking = isWorking && (bound[name] != nil || r.Function.ParamDefault(i) != nil)
	}
	if isWorking {
		v, err := starlark.Call(r.thread, r.Function, r.Args, r.Kwargs)
		if err != nil {
			return nil, nil, err
		}
		result = known(v)
	}
	for i, name := range parameters(r.Function) {
		switch {
		case bound[name] != nil:
		case isWorking:
			bound[name] = known(r.Function.ParamDefault(i))
		default:
			bound[name] = r.symbol(name)
		}
	}
	t, err = r.function(r.Function, bound, nil)
	return t, result, err
}

// refusal says why a function cannot be printed.
type refusal struct{ *diag.Diagnostic }

func (r *refusal) Error() string { return r.Message }

// refuse takes what follows "it" in a sentence about the function. The code at fault may be nil.
func refuse(at syntax.Node, format string, args ...any) *refusal {
	var pos diag.Pos
	if at != nil {
		pos = interp.PosOf(at)
	}
	return &refusal{diag.New(pos, diag.Unsupported, format, args...)}
}

func pastLimit(at syntax.Node, format string, most int) *refusal {
	r := refuse(at, format, most)
	r.Code, r.Hint = diag.Limit, "give a part of it a function and a label of its own"
	return r
}

func (r *reader) explain(refused *refusal) error {
	hint := "write the rule in words, under claim(condition, words)"
	if refused.Hint != "" {
		hint = refused.Hint + "; or " + hint
	}
	if asked := interp.Caller(r.thread); refused.Line != 0 && asked.Line != 0 {
		hint += "; the formula is asked for at " + asked.WholeLine().String()
	}
	return diag.New(refused.Pos, refused.Code, "formula_of cannot print %s: it %s", r.Function.Name(), refused.Message).WithHint("%s", hint)
}

func messageOf(err error) string {
	var fault *diag.Diagnostic
	if errors.As(err, &fault) {
		return fault.Message
	}
	return err.Error()
}
