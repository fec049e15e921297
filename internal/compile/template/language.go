// Package template is the template language: the Starlark functions that make boxes.
package template

import (
	"fmt"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/picture"
	"github.com/pnp/pnp/internal/art/svg"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/parallel"
	"github.com/pnp/pnp/internal/read/icons"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// Language is the template functions for one game. It is safe for concurrent use.
type Language struct {
	Runtime *interp.Runtime
	Fonts   *text.Library
	Printer Printer
	// OnCredit is told of each call of credits().
	OnCredit func(*starlark.Thread)
	// Tongue is the game's language. IsWord is nil unless there is a word list for it.
	Tongue string
	IsWord func(string) bool
	// LenientPictures makes a picture that is missing, or is a URL, a warning and a marked gap.
	LenientPictures bool

	icons *icons.Library
	// usedSets has each *icons.Set that has given an icon, and credited says that credits() was called.
	usedSets sync.Map
	credited atomic.Bool
	drawings parallel.Once[string, *svg.Icon]
	// doubtful has each *svg.Icon that has warnings.
	doubtful sync.Map
	pictures parallel.Once[string, *picture.File]
	paths    parallel.Once[string, scene.Path]
}

type function func(*call) (starlark.Value, error)

func functions() map[string]function {
	return map[string]function{
		"row": row, "column": column, "stack": stack, "box": plainBox, "shape": shape, "spacer": spacer, "around": around,
		"grid": grid, "table": table, "text": paragraph, "formula": displayFormula, "icon": icon, "image": image, "qr": qrCode, "printed": printed,
		"fillable": fillable, "credits": credits,
		"canvas": canvas, "at": at, "group": group, "path": path, "circle": circle, "ellipse": ellipse,
		"linear": gradient, "radial": gradient, "hatch": hatch, "mix": mix, "color_or": colorOr, "readable_on": readableOn,
		"mm": unit(scene.Millimetre), "cm": unit(10 * scene.Millimetre), "inch": unit(scene.Inch),
	}
}

// Install gives a runtime's templates and holes the template functions.
func Install(rt *interp.Runtime, fonts *text.Library) *Language {
	l := &Language{Runtime: rt, Fonts: fonts, icons: icons.New(rt.Folder)}
	rt.Drawing = starlark.StringDict{}
	for name, f := range functions() {
		rt.Drawing[name] = l.builtin(name, f)
	}
	rt.StockOnly = starlark.StringDict{"measured": l.builtin("measured", measured)}
	return l
}

func (l *Language) builtin(name string, f function) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		room := roomToAsk.Get().(*[usualAsks]string)
		c := &call{Language: l, thread: thread, name: name, args: args, kwargs: kwargs, asked: room[:0]}
		v, err := f(c)
		if err == nil {
			err = c.finish()
		}
		c.asked = nil // a box may keep the call
		roomToAsk.Put(room)
		return v, err
	})
}

// boxValue is a box in Starlark's hands.
type boxValue struct {
	interp.Opaque
	box *box.Box
}

func (*boxValue) String() string { return "box" }
func (*boxValue) Type() string   { return "box" }

// BoxValue hands a box to Starlark.
func BoxValue(b *box.Box) starlark.Value { return &boxValue{box: b} }

// Box returns the box that a template made.
func Box(v starlark.Value) (*box.Box, error) {
	if b, ok := v.(*boxValue); ok {
		return b.box, nil
	}
	return nil, diag.New(diag.Pos{}, diag.Script, "the template returned %s, not a box", describe(v)).
		WithHint("end the function with return column(…), or another box")
}

// describe names a value in a message, briefly.
func describe(v starlark.Value) string {
	const longest = 40
	switch v.(type) {
	case starlark.String, starlark.Int, starlark.Float, starlark.Bool, starlark.NoneType:
		if text := v.String(); len(text) <= longest {
			return text
		}
	}
	return fmt.Sprintf("a %s", v.Type())
}
