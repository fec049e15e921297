"""The styles whose bands are the same on every card of a deck. Each gives None for a card that cannot fit them."""

load("@std/card_parts.star", "badge", "body", "kind", "picture", "title")
load("@std/internal/card_deck.star", "BADGE", "EMBLEM", "badge_width")
load("@std/internal/card_deck.star", "deck_has", "fits_a_line", "name_band", "text_band")
load("@std/pattern.star", "rings")
load("@std/theme.star", "INK", "PAPER", "deep")

# In points on a poker card.
_KIND_LINE = 9
_HEADING_NAME = 17
_HEADING_ROOM = 28
_HEADING_ICON = 18
_LARGE_NAME = 25
_LARGE_ICON = 22

_NO_WORDS = struct(box = None, height = 0, crowded = False)

def _has_words(card):
    return deck_has(card, "text", "flavor", "fields")

def _words(card, least, most, padding, **options):
    """The body, at the deck's height, which is between two limits."""
    if not _has_words(card):
        return _NO_WORDS
    edges = padding[0] + padding[2]
    band = text_band(card, least - edges, most - edges)
    height = max(band.height, 0) + edges
    drawn = body(card, size = band.size, height = height, padding = padding, **options)
    return struct(box = drawn, height = height, crowded = band.crowded)

def _cost_width(card):
    return badge_width(card, card.deck.cost_length) + card.space if deck_has(card, "cost") else 0

def _labels_fit(card, width):
    """Whether the type keeps to one line of a width, and the cost to two lines of its disc."""
    return fits_a_line(card, card.type, width) and fits_a_line(card, card.cost, 2 * _cost_width(card))

def _heading(card, width, padding, **options):
    """The type and name, with the icon and cost beside them."""
    has_icon = deck_has(card, "art") and deck_has(card, "icon")
    width -= _cost_width(card) + (card.size(_HEADING_ICON) + card.space if has_icon else 0)
    band = name_band(card, _HEADING_NAME, width, card.size(_HEADING_ROOM))
    kind_line = card.size(_KIND_LINE) if deck_has(card, "type") else 0
    name = title(card, _HEADING_NAME, size = band.size, height = band.height, valign = "top" if kind_line else "middle")
    height = max(kind_line + band.height, card.size(BADGE if deck_has(card, "cost") else _HEADING_ICON))
    height += padding[0] + padding[2]
    drawn = row(
        column(column(kind(card, max_lines = 1), min_height = kind_line), name, grow = 1),
        icon(card.icon, size = card.size(_HEADING_ICON)) if card.art else None,
        badge(card),
        valign = "middle",
        gap = card.space,
        min_height = height,
        padding = padding,
        color = PAPER,
        **options
    )
    return struct(box = drawn, height = height, crowded = band.needed > band.height or not _labels_fit(card, width))

def uniform_window(card, piece):
    """A title band, a window for the art or icon, and the text."""
    down, across = card.margins
    top = _heading(card, card.deck.width, (down, across, card.space * 1.3, across), fill = deep(card.color))
    has_view = deck_has(card, "art", "icon")
    most = piece.height - top.height - (piece.height * 0.16 if has_view else 0)
    padding = (card.space * 1.4, across, card.foot, across)
    words = _words(card, piece.height * 0.36 if has_view else most, most, padding, align = "center")
    if top.crowded or words.crowded:
        return None
    emblem = min(card.size(EMBLEM), (piece.height - top.height - words.height) * 0.6)
    return column(
        top.box,
        picture(card, emblem, grow = 1, min_height = piece.height * 0.1) if has_view else None,
        box(height = card.space / 2, fill = card.color) if has_view and words.box else None,
        words.box,
    )

def uniform_plate(card, piece, ground):
    """The name and the words of a card with full art, as a `box` with its `height`."""
    corner, edge = card.space, card.space * 1.3
    foot = 0 if _has_words(card) else corner
    look = dict(fill = ground, radius = (corner, corner, foot, foot))
    top = _heading(card, card.deck.width - 2 * edge, (corner, edge, corner, edge), **look)
    most = piece.height * 0.85 - card.margins[0] - card.foot - top.height
    words = _words(card, piece.height * 0.2, most, [edge] * 4, fill = card.paper, radius = (0, 0, corner, corner))
    if top.crowded or words.crowded:
        return None
    return struct(box = column(top.box, words.box), height = top.height + words.height)

def uniform_text_only(card, piece):
    """The name, large, on a field of colour, and the text."""
    down, across = card.margins
    ground = deep(card.color)
    foot = card.space * 2 if _has_words(card) else card.foot
    top_line = card.size(BADGE) if deck_has(card, "cost") else card.size(_KIND_LINE) if deck_has(card, "type") else 0
    icon_line = card.size(_LARGE_ICON) + card.space if deck_has(card, "icon") else 0
    room = piece.height - down - top_line - icon_line - foot - card.space
    padding = (card.space * 1.6, across, card.foot, across)
    words = _words(card, piece.height * 0.5, room - card.size(_HEADING_ROOM), padding, align = "center")
    room -= words.height
    band = name_band(card, _LARGE_NAME, card.deck.width, min(room * 0.85, piece.height * 0.45))
    if words.crowded or band.needed > room or not _labels_fit(card, card.deck.width - _cost_width(card)):
        return None
    name = title(card, _LARGE_NAME, size = band.size, align = "center", line_height = 1.05)
    emblem = icon(card.icon, size = card.size(_LARGE_ICON))
    face = column(
        row(kind(card, max_lines = 1), spacer(), badge(card), valign = "middle", min_height = top_line),
        column(emblem, name, align = "center", valign = "middle", gap = card.space, grow = 1),
        padding = (down, across, foot, across),
        color = PAPER,
        height = piece.height - words.height - (card.space / 2 if words.box else 0),
    )
    return column(
        stack(rings(ground, mix(ground, INK, 0.14)), face, grow = 1),
        box(height = card.space / 2, fill = mix(card.color, card.paper, 0.5)) if words.box else None,
        words.box,
    )
