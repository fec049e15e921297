package interp

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/eval/origin"
	"github.com/pnp/pnp/internal/read/source"
)

// expandLiterals is a mapper. It gives each string literal its origin, and makes one with holes a call that joins its parts.
func (w *rewriter) expandLiterals(e syntax.Expr) syntax.Expr {
	if entry, ok := e.(*syntax.DictEntry); ok && !w.rt.Strict {
		excuseKey(entry.Key)
	}
	if !isString(e) {
		return e
	}
	literal := e.(*syntax.Literal)
	written := snippetOf(literal)
	literal.Value = w.withOrigin(literal)
	if strings.HasPrefix(literal.Raw, "r") {
		return e
	}
	holes, err := FindHoles(written)
	if w.faults.Add(err, written.Pos); len(holes) == 0 {
		return e
	}
	return w.withHoles(literal, holes)
}

func snippetOf(literal *syntax.Literal) source.Snippet {
	return source.Snippet{Text: literal.Value.(string), Pos: position(literal.TokenPos), Raw: literal.Raw}
}

func (w *rewriter) withOrigin(literal *syntax.Literal) string {
	written := snippetOf(literal)
	if source.IsStock(written.Pos.File) {
		return written.Text
	}
	kind := origin.Literal
	if w.module != nil && w.module.isRules {
		kind = origin.RuleLiteral
	}
	return origin.Write(&origin.Source{Kind: kind, Snippet: written})
}

// excuseKey lets `numbers: computed` take a dict's key of one word for a name, such as "2d6".
func excuseKey(key syntax.Expr) {
	if literal, ok := key.(*syntax.Literal); ok && isString(key) && !strings.Contains(literal.Value.(string), " ") {
		literal.Value = Excused(literal.Value.(string))
	}
}

func (w *rewriter) withHoles(literal *syntax.Literal, holes []Hole) syntax.Expr {
	text, pos := literal.Value.(string), literal.TokenPos
	part := func(from, to int) syntax.Expr {
		return &syntax.Literal{Token: syntax.STRING, TokenPos: pos, Raw: `r""`, Value: text[from:to]}
	}
	var parts []syntax.Expr
	at := 0
	for _, h := range holes {
		value, err := w.parseHole(h)
		if w.faults.Add(err, h.Pos); err != nil {
			return literal
		}
		mapper(w.expandLiterals).each(&value)
		from := h.origin()
		shown := w.call(syntax.Start(value), func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			text, err := showHole(thread, args[0], from)
			return starlark.String(text), err
		}, value)
		w.shows[shown] = true
		parts, at = append(parts, part(at, h.From), shown), h.To
	}
	// A list, since a call takes only 255 arguments.
	return w.call(pos, concatenate, &syntax.TupleExpr{Lparen: pos, List: append(parts, part(at, len(text))), Rparen: pos})
}

func concatenate(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	parts := args[0].(starlark.Tuple)
	texts, size := make([]string, len(parts)), 0
	for i, part := range parts {
		texts[i] = string(part.(starlark.String))
		size += len(texts[i])
	}
	if err := allowText(thread, float64(size)); err != nil {
		return nil, err
	}
	return starlark.String(origin.Concat(texts...)), nil
}
