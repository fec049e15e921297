package rules

import (
	"encoding/json"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/origin"
)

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
	switch v := interp.Bind(c.thread, v).(type) {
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
			text = origin.Concat(quoteJSON(plain(member[0])), ":", indent[:min(1, len(indent))], text)
		}
		parts[i] = origin.Concat(newline(depth+1), text)
	}
	return origin.Concat(brackets[:1], origin.Join(parts, ","), newline(depth), brackets[1:]), nil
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
	if quoted := strings.TrimSuffix(b.String(), "\n"); len(quoted) != len(text)+len(`""`) {
		return quoted
	}
	return origin.Concat(`"`, text, `"`)
}
