package template

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/layout/scene"
)

// call is one call of a template function. The function asks for each argument
// by name; the first fault is kept, and finish reports it, or any keyword that was never asked for.
type call struct {
	*Language
	thread *starlark.Thread
	name   string
	args   starlark.Tuple
	kwargs []starlark.Tuple

	asked []string
	taken int
	err   error
	from  *scene.Origin
}

const usualAsks = 48

// roomToAsk lends each call the list of the names that it asks for. New lists were a tenth of all that a deck allocates.
var roomToAsk = sync.Pool{New: func() any { return new([usualAsks]string) }}

// reader converts an argument, or says what was wanted instead.
type reader[T any] func(starlark.Value) (T, error)

// wanted is the error of a reader that was given the wrong kind of value.
type wanted string

func (w wanted) Error() string { return string(w) }

// keyword returns a keyword argument, or nil if it was left out or is None.
func (c *call) keyword(name string) starlark.Value {
	if len(c.kwargs) == 0 {
		return nil
	}
	c.asked = append(c.asked, name)
	for _, pair := range c.kwargs {
		if string(pair[0].(starlark.String)) == name && pair[1] != starlark.None {
			return pair[1]
		}
	}
	return nil
}

// option reads a keyword argument. A blank cell counts as left out.
func option[T any](c *call, name string, read reader[T], otherwise T) T {
	if v := c.keyword(name); v != nil && v != starlark.String("") {
		return convert(c, name, v, read)
	}
	return otherwise
}

// optional is option for a setting that is inherited when it is left out.
func optional[T any](c *call, name string, read reader[T]) *T {
	if v := c.keyword(name); v != nil && v != starlark.String("") {
		return new(convert(c, name, v, read))
	}
	return nil
}

// required reads the next positional argument, which may be given by name too.
func required[T any](c *call, name string, read reader[T]) T {
	v := c.keyword(name)
	if v == nil && c.taken < len(c.args) {
		v = c.args[c.taken]
		c.taken++
	}
	if v == nil {
		c.fail(diag.New(diag.Pos{}, diag.Script, "%s() needs its %s", c.name, name).WithHint("see the template reference for its arguments"))
		return *new(T)
	}
	return convert(c, name, v, read)
}

// rest takes the positional arguments that are left.
func (c *call) rest() starlark.Tuple {
	rest := c.args[c.taken:]
	c.taken = len(c.args)
	return rest
}

func convert[T any](c *call, name string, v starlark.Value, read reader[T]) T {
	result, err := read(v)
	if err == nil {
		return result
	}
	var want wanted
	var one *diag.Diagnostic
	var many diag.List
	switch {
	case errors.As(err, &want):
		err = diag.New(diag.Pos{}, diag.BadValue, "%s of %s() cannot be %s", name, c.name, describe(interp.Bare(v))).WithHint("give %s", want)
	case !errors.As(err, &one) && !errors.As(err, &many):
		err = diag.New(diag.Pos{}, diag.BadValue, "%s of %s(): %v", name, c.name, err)
	}
	// A bad colour or icon that came from a cell is the cell's fault.
	var faults diag.List
	text, _ := starlark.AsString(v)
	if pos := interp.CellPos(text); pos.File != "" {
		faults.Add(err, pos)
		err = faults
	}
	c.fail(err)
	return result
}

func (c *call) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *call) finish() error {
	for _, pair := range c.kwargs {
		if name := string(pair[0].(starlark.String)); !slices.Contains(c.asked, name) {
			fault := diag.New(diag.Pos{}, diag.UnknownKey, "%s() has no option %s", c.name, name).Suggest(name, c.asked)
			if diag.Nearest(name, c.asked) == "" {
				fault.Hint = "its options are " + strings.Join(slices.Compact(slices.Sorted(slices.Values(c.asked))), ", ")
			}
			return fault
		}
	}
	if c.err == nil && c.taken < len(c.args) {
		return diag.New(diag.Pos{}, diag.Script, "%s() was given %s too many", c.name, diag.Plural(len(c.args)-c.taken, "argument")).
			WithHint("give options by name, as in size = 10")
	}
	return c.err
}

// origin is the place of the call in the game's own files.
func (c *call) origin() *scene.Origin {
	if c.from == nil {
		c.from = &scene.Origin{Pos: interp.Caller(c.thread)}
	}
	return c.from
}
