package rules

import (
	"encoding/json"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/exact"
	"github.com/pnp/pnp/internal/star"
	"github.com/pnp/pnp/internal/table"
)

func (r *Rules) dataLibrary() starlark.StringDict {
	return functions{
		"data": r.data,
		"dict": traced, "getattr": traced, "to_json": toJSON,
	}.library()
}

// data takes how to read the file as keywords.
func (r *Rules) data(c call) (starlark.Value, error) {
	var file string
	names := table.OptionNames()
	given := make([]starlark.Value, len(names))
	pairs := []any{"file", &file}
	for i, name := range names {
		pairs = append(pairs, name+"?", &given[i])
	}
	if err := c.unpack(pairs...); err != nil {
		return nil, err
	}
	var options table.Options
	for i, v := range given {
		if v == nil {
			continue
		}
		if err := options.Set(names[i], optionText(v)); err != nil {
			return nil, err
		}
	}
	return r.runtime.Data(c.thread, file, options)
}

func optionText(v starlark.Value) string {
	if text, ok := starlark.AsString(v); ok {
		return text
	}
	list, ok := v.(starlark.Indexable)
	if !ok {
		return v.String()
	}
	texts := make([]string, list.Len())
	for i := range texts {
		texts[i], _ = starlark.AsString(list.Index(i))
	}
	return strings.Join(texts, ",")
}

// traced is Starlark's function of the same name, with its reads of a row noted.
func traced(c call) (starlark.Value, error) {
	args := slices.Clone(c.args)
	if len(args) > 0 {
		args[0] = star.Bind(c.thread, args[0])
	}
	return starlark.Call(c.thread, starlark.Universe[c.name], args, c.kwargs)
}

// toJSON keeps keys in their order, where Starlark's json module would sort them.
func toJSON(c call) (starlark.Value, error) {
	var value starlark.Value
	var indent uint8
	if err := c.unpack("value", &value, "indent?", &indent); err != nil {
		return nil, err
	}
	text, err := c.json(value, strings.Repeat(" ", int(indent)), 0)
	return starlark.String(text), err
}

func (c call) json(v starlark.Value, indent string, depth int) (string, error) {
	const maxDepth = 64
	if depth > maxDepth {
		return "", c.errorf("the value holds itself, or is more than %d levels deep", maxDepth)
	}
	newline := func(depth int) string {
		if indent == "" {
			return ""
		}
		return "\n" + strings.Repeat(indent, depth)
	}
	var members []starlark.Tuple
	brackets := "[]"
	switch v := star.Bind(c.thread, v).(type) {
	case starlark.IterableMapping:
		members, brackets = v.Items(), "{}"
	case starlark.Iterable:
		for item := range starlark.Elements(v) {
			members = append(members, starlark.Tuple{nil, item})
		}
	default:
		return c.jsonScalar(v)
	}
	if len(members) == 0 {
		return brackets, nil
	}
	parts := make([]string, len(members))
	for i, member := range members {
		text, err := c.json(member[1], indent, depth+1)
		if err != nil {
			return "", err
		}
		if member[0] != nil {
			text = quoteJSON(plain(member[0])) + ":" + indent[:min(1, len(indent))] + text
		}
		parts[i] = newline(depth+1) + text
	}
	return brackets[:1] + strings.Join(parts, ",") + newline(depth) + brackets[1:], nil
}

func (c call) jsonScalar(v starlark.Value) (string, error) {
	switch v := v.(type) {
	case starlark.String:
		return quoteJSON(string(v)), nil
	case starlark.NoneType:
		return "null", nil
	case starlark.Bool, starlark.Int:
		return strings.ToLower(v.String()), nil
	}
	if f, ok := exact.Float(v); ok {
		return plain(starlark.Float(f)), nil
	}
	return "", c.errorf("JSON has no form for a %s", v.Type())
}

func quoteJSON(text string) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSuffix(b.String(), "\n")
}
