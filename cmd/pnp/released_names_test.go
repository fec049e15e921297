package main

import (
	"fmt"
	"go/ast"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/templates"
)

// Each list describes today's pnp, a name to a line. It may grow, but may never lose a line that a release had.
func TestReleasedNamesAreKept(t *testing.T) {
	t.Parallel()
	for kind, list := range map[string]func(*testing.T) []string{
		"commands": commandNames, "codes": codeNames, "json": jsonFields, "game-yaml": gameYAMLKeys,
		"functions": functionNames, "stock": stockNames, "book-and-piece": givenNames,
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			today := list(t)
			eachRelease(t, func(t *testing.T, r release) {
				for _, name := range missingFrom(today, r.recordedLines(t, "names/"+kind+".txt", today)) {
					t.Errorf("this was released, and is gone or changed: %s", name)
				}
			})
		})
	}
}

func prefixed(prefix string, names []string) (all []string) {
	for _, name := range names {
		all = append(all, prefix+name)
	}
	return all
}

func commandNames(*testing.T) []string {
	names := slices.Concat(prefixed("pnp build --target ", build.TargetNames()), prefixed("pnp build --paper ", geom.PaperNames()))
	eachCommand(rootCommand(), func(command *cobra.Command) {
		names = append(names, command.CommandPath())
		command.InitDefaultHelpFlag()
		command.InitDefaultVersionFlag()
		command.Flags().VisitAll(func(f *pflag.Flag) {
			names = append(names, fmt.Sprintf("%s --%s: %s, default %q", command.CommandPath(), f.Name, f.Value.Type(), f.DefValue))
			if f.Shorthand != "" {
				names = append(names, fmt.Sprintf("%s -%s is --%s", command.CommandPath(), f.Shorthand, f.Name))
			}
		})
	})
	return names
}

func codeNames(t *testing.T) []string {
	names := []string{fmt.Sprintf("exit statuses: done %d, fault %d, usage %d", exitDone, exitFault, exitUsage)}
	for _, code := range diagnosticCodes(t) {
		names = append(names, fmt.Sprintf("%s: %s", code, diag.Code(code).Severity()))
	}
	return names
}

// gameYAMLKeys reads the schema, which another test holds equal to the reader.
func gameYAMLKeys(t *testing.T) (names []string) {
	type node struct {
		Properties, Definitions map[string]node
		Enum                    []any
	}
	top := decodeJSON[node](t, []byte(testkit.Run(t, "pnp", "schema")))
	top.Definitions["game"] = top
	for level, definition := range top.Definitions {
		for key, property := range definition.Properties {
			names = append(names, level+" "+key)
			for _, value := range property.Enum {
				names = append(names, fmt.Sprintf("%s %s: %v", level, key, value))
			}
		}
	}
	for _, product := range pnpJSON[struct{ Products []struct{ ID string } }](t, exitDone, "products").Products {
		names = append(names, "component product: "+product.ID)
	}
	return append(names, prefixed("component shape: ", geom.ShapeNames())...)
}

var keywordLike = regexp.MustCompile(`^[a-z][a-z_0-9]*$`)

// functionNames finds each function's keywords by trying every word in the source that could be one.
func functionNames(t *testing.T) (names []string) {
	var words []string
	for _, dir := range []string{"rules", "internal/compile/template", "internal/read/table"} {
		words = append(words, literals(t, dir, func(n ast.Node) []ast.Expr {
			literal, _ := n.(ast.Expr)
			return []ast.Expr{literal}
		})...)
	}
	words = slices.DeleteFunc(words, func(word string) bool { return !keywordLike.MatchString(word) })
	runtime := emptyGame().Rules.Runtime()
	describe := func(name string, v starlark.Value) {
		names = append(names, name)
		if _, isFunction := v.(*starlark.Builtin); !isFunction || takes(runtime, v, "no_such_keyword") {
			return
		}
		for _, word := range words {
			if takes(runtime, v, word) {
				names = append(names, fmt.Sprintf("%s(%s)", name, word))
			}
		}
	}
	for _, set := range []starlark.StringDict{runtime.Library, runtime.Drawing} {
		for name, v := range set {
			describe(name, v)
		}
	}
	roll, err := starlark.Call(runtime.Thread(&interp.Trace{}), runtime.Library["dice"], starlark.Tuple{starlark.String("d6")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range roll.(starlark.HasAttrs).AttrNames() {
		v, _ := roll.(starlark.HasAttrs).Attr(name)
		describe("dice()."+name, v)
	}
	return names
}

var refusal = regexp.MustCompile(`unexpected keyword|has no option`)

func takes(runtime *interp.Runtime, function starlark.Value, keyword string) bool {
	_, err := starlark.Call(runtime.Thread(&interp.Trace{}), function, nil, []starlark.Tuple{{starlark.String(keyword), starlark.None}})
	return err == nil || !refusal.MatchString(err.Error())
}

// stockNames gives each parameter its place, since a caller may leave out its name.
func stockNames(t *testing.T) (names []string) {
	runtime := emptyGame().Rules.Runtime()
	files, _ := fs.Glob(templates.Files, "*.star")
	for _, file := range files {
		module, err := runtime.Load("@std/" + file)
		if err != nil {
			t.Fatal(err)
		}
		for _, global := range module.Globals {
			if global.Name[0] == '_' {
				continue
			}
			name := module.File + ":" + global.Name
			names = append(names, name)
			if fn, isFunction := global.Value.(*starlark.Function); isFunction {
				names = append(names, prefixed(name+" ", parameters(fn))...)
			}
		}
	}
	icons, _ := fs.Glob(templates.Files, "icons/*.svg")
	for _, file := range icons {
		names = append(names, "icon "+strings.TrimSuffix(path.Base(file), ".svg"))
	}
	return names
}

func parameters(fn *starlark.Function) (names []string) {
	count := fn.NumParams()
	if fn.HasKwargs() {
		names, count = append(names, "takes any keyword"), count-1
	}
	if fn.HasVarargs() {
		names, count = append(names, "takes any number of arguments"), count-1
	}
	for i := range count {
		name, _ := fn.Param(i)
		names = append(names, "takes "+name)
		if i < fn.NumParams()-fn.NumKwonlyParams() {
			names = append(names, fmt.Sprintf("takes %s in place %d", name, i+1))
		}
	}
	return names
}

// givenNames has a game say what its template and its theme are given, and call the functions that work only in a book or a check.
func givenNames(t *testing.T) []string {
	folder := gameFolder(t, "game", testkit.Files{
		"game.yaml": "components:\n  card: {size: 3in, front: t.star}\n  book: {size: a4, book: b.md, theme: t.star}\n",
		"b.md": "{{ contents(depth = 1) }}\n\n# A {#a}\n\n{{ figure(content = text('F'), caption = 'C', id = 'f', wide = True) }}\n\n" +
			"{{ printed(piece = 'card', side = 'face', corner = 2, edge = 'red', width = 50) }}\n\n" +
			"{{ wide(content = text('W')) }}\n\n{{ column_break() }}\n\nOn {{ target(id = 'a').page }}.\n\n{{ page_break() }}\n\nEnd.\n",
		"rows.csv": "name\nAce\n",
		"checks.star": `def check_rows():
    row = data("rows.csv")[0]
    require(condition = True, message = "m", row = row, column = "name", value = "Ace", hint = "h")
    require_known(row = row, column = "name", choices = ["Ace"], what = "card")
    require_columns(row = row, needed = ["name"], optional = [])
`,
		"t.star": `load("@std/book.star", stock = "theme")

def tell(name, fields):
    for field in fields:
        print("given: " + name + " " + field)

def front(row, piece):
    tell("piece", dir(piece))
    tell("game", game.keys())
    tell("row", [name for name in ["get", "keys", "values", "items"] if hasattr(row, name)])
    return box()

def theme(book):
    tell("book", dir(book))
    tell("theme", stock(book).keys())
    return dict(page = lambda page: tell("page", dir(page)), heading = lambda target: tell("target", dir(target)) or box())
`,
	}.FS())
	var names []string
	for _, match := range regexp.MustCompile(`given: (.*)`).FindAllStringSubmatch(pnpSays(t, "check", folder), -1) {
		names = append(names, match[1])
	}
	return names
}
