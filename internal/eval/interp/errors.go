package interp

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// cellFile names the file of a hole. Starlark counts lines and columns through the hole's
// text, which in a workbook would lead to other cells, so there the name carries the cell.
func cellFile(pos diag.Pos) string {
	if pos.InWorkbook() {
		return fmt.Sprintf("%s\x00%d %d", pos.File, pos.Line, pos.Col)
	}
	return pos.File
}

func position(p syntax.Position) diag.Pos {
	if file, cell, ok := strings.Cut(p.Filename(), "\x00"); ok {
		pos := diag.Pos{File: file}
		_, _ = fmt.Sscan(cell, &pos.Line, &pos.Col)
		return pos
	}
	return diag.Pos{File: p.Filename(), Line: int(p.Line), Col: int(p.Col)}
}

// Caller returns where the game's own code is running. A fault inside a stock
// template is nearly always in what the game gave it.
func Caller(thread *starlark.Thread) diag.Pos {
	pos := blame(thread.CallStackDepth(), thread.CallFrame)
	if site, ok := thread.Local(siteKey).(diag.Pos); ok && (pos.Line == 0 || source.IsStock(pos.File)) {
		return site
	}
	return pos
}

const siteKey = "site"

// Site says what Caller answers while none of the game's own code is running.
func Site(thread *starlark.Thread, pos diag.Pos) { thread.SetLocal(siteKey, pos) }

func blame(depth int, frame func(int) starlark.CallFrame) diag.Pos {
	var stock diag.Pos
	for i := range depth {
		switch pos := position(frame(i).Pos); {
		case pos.Line == 0:
		case !source.IsStock(pos.File):
			return pos
		case stock.Line == 0:
			stock = pos
		}
	}
	return stock
}

// explain turns an error from Starlark into diagnostics.
func explain(err error) error {
	var failed *starlark.EvalError
	var malformed syntax.Error
	switch {
	case errors.As(err, &failed):
		pos := blame(len(failed.CallStack), failed.CallStack.At)
		var faults diag.List
		var one *diag.Diagnostic
		if !errors.As(err, &faults) && !errors.As(err, &one) {
			return fromMessage(pos, diag.Script, failed.Msg)
		}
		var placed diag.List
		placed.Add(err, pos)
		return placed
	case errors.As(err, &malformed):
		return fromMessage(position(malformed.Pos), diag.Syntax, malformed.Msg)
	}
	return err
}

// remedies are hints for the interpreter's commonest messages, by a phrase in each.
var remedies = []struct {
	phrase, hint string
	code         diag.Code
}{
	{"excessive nesting", "give the inner parts names of their own", diag.Limit},
	{"too many outcomes", "work out one part of the roll at a time", diag.Limit},
	{"too many steps", "look for a loop that never ends", diag.Limit},
	{"stack overflow", "look for a function that calls itself without end", diag.Limit},
	{"string + ", `put the value in a hole: "Cost {{ row.cost }}"`, diag.Script},
	{" + string", "one side is text; check the cell, or convert it with number() or str()", diag.Script},
	{"frozen", "values at the top of a file cannot change; copy it first, with dict() or list()", diag.Script},
	{"cannot reassign", "each name at the top of a file is defined once", diag.Syntax},
	{"not within a function", "move it into a function, or use a comprehension", diag.Syntax},
	{"division by zero", "check the divisor for every row and every value of the rules", diag.Script},
	{"got '**'", "write pow(x, y)", diag.Syntax},
}

func fromMessage(pos diag.Pos, code diag.Code, message string) *diag.Diagnostic {
	for _, prefix := range []string{"fail: ", "Starlark computation cancelled: "} {
		message = strings.TrimPrefix(message, prefix)
	}
	message, near, suggested := strings.Cut(message, " (did you mean ")
	fault := diag.New(pos, code, "%s", message)
	if suggested {
		return fault.WithHint("did you mean %q?", strings.TrimPrefix(strings.TrimSuffix(near, "?)"), "."))
	}
	for _, r := range remedies {
		if strings.Contains(message, r.phrase) {
			fault.Code = r.code
			return fault.WithHint("%s", r.hint)
		}
	}
	if code == diag.Syntax {
		return fault.WithHint("look for a missing comma, bracket, colon or quote here or just before")
	}
	return fault
}
