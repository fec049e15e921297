"""Reads a card from a row, so that a style has only to draw it."""

load("@std/theme.star", "ACCENT", "INK", "cell", "deep", "ink_on", "margins_of", "scale_of")

_PAPER = "#fffdf8"

# Each part of a card, and the columns that usually hold it.
_USUAL = dict(
    name = ["name", "title"],
    cost = ["cost"],
    type = ["type"],
    text = ["text", "description", "body"],
    flavor = ["flavor", "flavour"],
    icon = ["icon"],
    art = ["art", "image", "picture"],
    color = ["color", "colour"],
    rank = ["rank"],
)

def _written(value):
    if type(value) == "list":
        return ", ".join([_written(item) for item in value])
    if type(value) == "row":
        return ", ".join(["{{ key }} {{ _written(value[key]) }}" for key in value])
    if type(value) == "bool":
        return "yes" if value else "no"
    return value if type(value) == "string" else "{{ value }}"

def _part(row, column):
    return "" if column == "" else row[column]

def _parts(row, columns):
    for part in columns:
        if part not in _USUAL:
            fail("columns: a card has no part named {{ part }}; it has {{ listed(_USUAL.keys()) }}")
    return {part: _written(_part(row, columns[part]) if part in columns else cell(row, *usual)) for part, usual in _USUAL.items()}

def _color(own, kind, colors):
    if own:
        return colors[own] if own in colors else own
    return colors[kind] if kind in colors else ""

def card_style(draw):
    """Makes a template of draw(card, piece), with the options that every stock card takes."""

    def template(row, piece, accent = ACCENT, paper = _PAPER, font = None, title_font = "Alegreya", min_size = 7, colors = {}, columns = {}, fields = []):
        parts = _parts(row, columns)
        color = color_or(_color(parts.pop("color"), parts["type"], colors), accent)
        ink = ink_on(paper)
        scale = scale_of(piece)
        values = [(capital(_written(name).replace("_", " ")), _written(row[name])) for name in fields]
        card = struct(
            color = color,
            strong = deep(color) if ink == INK else mix(color, ink, 0.7),
            paper = paper,
            ink = ink,
            font = font,
            title_font = title_font,
            min_size = min_size,
            size = lambda points: max(points * scale, min_size),
            space = mm(1.6) * scale,
            margins = margins_of(piece),
            fields = [pair for pair in values if pair[1] != ""],
            **dict(parts, name = parts["name"] or ("" if "name" in columns else piece.name))
        )
        return stack(draw(card, piece), font = font, color = ink, fill = paper, features = ["lnum"])

    return template
