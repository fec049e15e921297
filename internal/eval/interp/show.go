package interp

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
)

// shownFigures is how much of an inexact number is printed when nothing says otherwise.
const shownFigures = 6

// Printable is a value of a library's own that can stand in text.
type Printable interface{ Print() string }

// Show writes a value as it is printed in text, with a true minus sign.
func Show(v starlark.Value) (string, error) {
	switch v := v.(type) {
	case nil:
		return "", nil
	case starlark.String:
		return string(v), nil
	case marked:
		text, err := Show(v.Value)
		return v.credit(text), err
	case starlark.Bool:
		return v.String(), nil
	case Printable:
		return v.Print(), nil
	case starlark.Int, exact.Fraction:
		return strings.Replace(v.String(), "-", "−", 1), nil
	case starlark.Float:
		if r, finite := exact.Rat(v); finite {
			return Show(exact.Of(exact.Round(r, max(0, shownFigures-1-exact.Magnitude(r)))))
		}
		return "", diag.New(diag.Pos{}, diag.BadValue, "%s cannot be printed", v).WithHint("check the arithmetic that led to it")
	}
	fault := diag.New(diag.Pos{}, diag.BadValue, "a %s cannot be printed as text", v.Type())
	switch v.(type) {
	case starlark.NoneType:
		fault.Message, fault.Hint = "None cannot be printed as text", `check that the function returns a value; "" prints nothing`
	case starlark.Mapping, starlark.HasAttrs:
		fault.Hint = "pick one value out of it, or join a list with listed()"
	case starlark.Callable:
		fault.Hint = "call it, with brackets and its arguments"
	default:
		fault.Hint = "pick one value out of it, or join a list with listed()"
	}
	return "", fault
}
