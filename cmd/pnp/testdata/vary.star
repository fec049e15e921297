"""Ways to change a constant, from the likeliest to leave the rules working."""

_NUMBERS = ("int", "fraction", "float", "dice")

def _leaves(value, change):
    kind = type(value)
    if kind in ("list", "tuple"):
        items = [_leaves(item, change) for item in value]
        return items if kind == "list" else tuple(items)
    if kind == "dict":
        return {key: _leaves(item, change) for key, item in value.items()}
    if kind in ("struct", "row"):
        return struct(**{key: _leaves(getattr(value, key), change) for key in dir(value)})
    return change(value)

def _each(kinds, change, only = None):
    """Changes the values of some kinds: all of them, or only the one at an index."""

    def way(value):
        seen = []

        def leaf(v):
            if type(v) not in kinds:
                return v
            seen.append(v)
            return change(v) if only in (None, len(seen) - 1) else v

        changed = _leaves(value, leaf)
        return changed if len(seen) > (only or 0) else fail("nothing to change")

    return way

def _entries(change):
    return lambda value: dict(change(value.items())) if type(value) == "dict" else change(value)

_WAYS = [
    _each(_NUMBERS, lambda n: n + 1),
    _each(_NUMBERS, lambda n: n - 1),
    _each(_NUMBERS, lambda n: n * 2),
    _each(_NUMBERS, lambda n: n / 10),
    _each(["bool"], lambda b: not b),
    _each(["string"], lambda s: s + "x"),
    _each(["string"], lambda s: s + "+1"),
    _entries(lambda items: items[::-1]),
    _entries(lambda items: items[:-1]),
    _entries(lambda items: items[1:]),
] + [
    way
    for index in range(6)
    for way in (_each(_NUMBERS, lambda n: n + 1, index), _each(["string"], lambda s: s + "x", index))
]

def varied_for_test(value, way):
    return _WAYS[way](value) if way < len(_WAYS) else fail("no more ways")
