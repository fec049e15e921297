"""Reads a card from a row, so that a style has only to draw it."""

load("@std/internal/card_deck.star", "measure", "sample")
load("@std/internal/card_places.star", "PARTS")
load("@std/internal/fields.star", "label_of", "written")
load("@std/theme.star", "ACCENT", "INK", "cell", "deep", "ink_on", "margins_of", "scale_of")

_PAPER = "#fffdf8"
_ID_SIZE = 7

def _run_on(lines):
    """Joins the lines that are plainly one sentence. Between any others the break stays, as it may mean something."""
    joined = ""
    for line in [line for line in lines if line]:
        opens_small = list(line.codepoints())[0].islower()
        continues = joined.endswith(",") or opens_small and not joined.endswith((".", "!", "?"))
        joined += ("" if not joined else " " if continues else "\n") + line
    return joined

def _paragraph(row, column):
    if type(column) == "list":
        return _run_on([written(row[line]) for line in column])
    return "" if column == "" else written(row[column])

def _paragraphs(row, columns, part):
    if part not in columns:
        paragraphs = [written(cell(row, *PARTS[part]["usual"]))]
    else:
        named = columns[part] if type(columns[part]) == "list" else [columns[part]]
        paragraphs = [_paragraph(row, column) for column in named]
    return [words for words in paragraphs if words]

def _parts(row, columns, fields):
    for part in columns:
        if part not in PARTS:
            fail("columns: a card has no part named {{ part }}; it has {{ listed(PARTS.keys(), '') }}")
    paragraphs = {part: _paragraphs(row, columns, part) for part in PARTS}
    values = [(label_of(fields, column), written(row[column])) for column in fields]
    return dict(
        {part: "\n".join(paragraphs[part]) for part in PARTS},
        paragraphs = paragraphs["text"],
        fields = [pair for pair in values if pair[1] != ""],
    )

def _survey(rows, columns, fields, width, scale):
    cards = [struct(**_parts(row, columns, fields)) for row in sample(rows)]
    labels = list(set([label_of(fields, column) for column in fields]))
    return measure(cards, labels, width, scale) if cards else None

def _color(own, kind, colors):
    if own:
        return colors[own] if own in colors else own
    return colors[kind] if kind in colors else ""

def _corner(card):
    """The id, on a tag that shows only where the ground is not paper."""
    down, across = card.margins
    words = text(card.id, size = card.size(_ID_SIZE), min_size = card.min_size, line_height = 1)
    tag = box(words, fill = card.paper, color = card.strong, padding = (0.5, 2), radius = 2)
    return column(tag, align = "left", valign = "bottom", padding = (down - 0.5, across - 2))

def card_style(draw):
    """Makes a template of draw(card, piece), with the options that every stock card takes."""

    def template(
            row,
            piece,
            accent = ACCENT,
            paper = _PAPER,
            font = None,
            title_font = "Alegreya",
            min_size = 7,
            colors = {},
            columns = {},
            fields = [],
            uniform = False,
            art_fit = "cover",
            paths = {},
            keywords = None,
            lists = False):
        parts = _parts(row, columns, fields)
        color = color_or(_color(parts.pop("color"), parts["type"], colors), accent)
        ink = ink_on(paper)
        scale = scale_of(piece)
        size = lambda points: max(points * scale, min_size)
        down, across = margins_of(piece)
        deck = piece.survey(_survey, columns, fields, piece.width - 2 * across, scale) if uniform else None
        has_id = parts["id"] or deck and "id" in deck.parts
        continued = getattr(piece, "continued", False)
        for part in ("art", "icon"):
            parts[part] = "" if continued else paths.get(parts[part], parts[part])
        card = struct(
            color = color,
            strong = deep(color) if ink == INK else mix(color, ink, 0.7),
            paper = paper,
            ink = ink,
            font = font,
            title_font = title_font,
            min_size = min_size,
            size = size,
            space = mm(1.6) * scale,
            margins = (down, across),
            foot = down + size(_ID_SIZE) * 1.4 if has_id else down,
            art_fit = art_fit,
            keywords = keywords,
            lists = lists,
            deck = deck,
            continued = continued,
            **dict(parts, name = parts["name"] or ("" if "name" in columns else piece.name))
        )
        corner = _corner(card) if card.id else None
        return stack(draw(card, piece), corner, font = font, color = ink, fill = paper, features = ["lnum"])

    return template
