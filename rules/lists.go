package rules

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
)

// Starlark's own min, max and sorted cannot order a fraction against an int.
var listLibrary = functions{
	"min": extreme, "max": extreme, "sorted": sorted, "sum": sum,
	"struct": func(c call) (starlark.Value, error) {
		return starlarkstruct.FromKeywords(starlarkstruct.Default, c.kwargs), starlark.UnpackPositionalArgs(c.name, c.args, nil, 0)
	},
}.library()

type keyed struct{ key, value starlark.Value }

func (c call) keyed(values starlark.Iterable, key starlark.Callable) ([]keyed, error) {
	items := make([]keyed, 0, min(max(starlark.Len(values), 0), 64))
	for v := range starlark.Elements(values) {
		item := keyed{v, v}
		if key != nil {
			var err error
			if item.key, err = starlark.Call(c.thread, key, starlark.Tuple{v}, nil); err != nil {
				return nil, err
			}
		}
		item.key = interp.Plain(c.thread, item.key)
		items = append(items, item)
	}
	return items, nil
}

func extreme(c call) (starlark.Value, error) {
	var key starlark.Callable
	var best keyed
	if err := starlark.UnpackArgs(c.name, nil, c.kwargs, "key??", &key, "default?", &best.value); err != nil {
		return nil, err
	}
	var values starlark.Iterable = c.args
	if len(c.args) == 1 {
		if err := starlark.UnpackPositionalArgs(c.name, c.args, nil, 1, &values); err != nil {
			return nil, err
		}
	}
	items, err := c.keyed(values, key)
	if err != nil {
		return nil, err
	}
	for i, item := range items {
		a, b := item.key, best.key
		if c.name == "max" {
			a, b = b, a
		}
		better := i == 0
		if !better {
			if better, err = exact.Less(a, b); err != nil {
				return nil, c.errorf("%v", err)
			}
		}
		if better {
			best = item
		}
	}
	if best.value == nil {
		return nil, c.errorf("the list is empty; give a default")
	}
	return best.value, nil
}

func sorted(c call) (starlark.Value, error) {
	var values starlark.Iterable
	var key starlark.Callable
	var reverse bool
	if err := c.unpack("values", &values, "key??", &key, "reverse?", &reverse); err != nil {
		return nil, err
	}
	items, err := c.keyed(values, key)
	less := func(a, b keyed) bool {
		below, failure := exact.Less(a.key, b.key)
		if failure != nil {
			err = c.errorf("%v", failure)
		}
		return below
	}
	slices.SortStableFunc(items, func(a, b keyed) int {
		if reverse {
			a, b = b, a
		}
		switch {
		case less(a, b):
			return -1
		case less(b, a):
			return 1
		}
		return 0
	})
	result := make([]starlark.Value, len(items))
	for i, item := range items {
		result[i] = item.value
	}
	return starlark.NewList(result), err
}

func sum(c call) (starlark.Value, error) {
	var values starlark.Iterable
	var total starlark.Value = starlark.MakeInt(0)
	if err := c.unpack("values", &values, "start?", &total); err != nil {
		return nil, err
	}
	for v := range starlark.Elements(values) {
		var err error
		if total, err = interp.Add(c.thread, total, v); err != nil {
			return nil, fmt.Errorf("%s: %w", c.name, err)
		}
	}
	return total, nil
}
