"""What the stock cards are made of. Each function takes the `card` of @std/card_data.star."""

load("@std/pattern.star", "rays")

_STATS_IN_A_ROW = 4
_MOST_LINES = 7

# Counts of letters: a card whose words need most of it, and one with no room for a second row of figures.
_WORDY = 300
_CROWDED = 600

def _length(words):
    return len(list(words.codepoints()))

def _letters(card):
    return _length(card.text + card.flavor) + sum([_length(label + value) + 12 for label, value in card.fields])

def _type(card, points):
    return dict(size = card.size(points), min_size = card.min_size)

def title(card, points, **options):
    """The card's name. It starts smaller if it is long."""
    shrink = 1 if _length(card.name) < 18 else 0.82 if _length(card.name) < 50 else 0.6
    return text(card.name, font = card.title_font, bold = True, line_height = 1, **dict(_type(card, points * shrink), **options))

def kind(card, **options):
    """The card's type, small and bold."""
    return text(card.type, bold = True, tracking = 0.06, line_height = 1.1, **dict(_type(card, 8), **options)) if card.type else None

def badge(card):
    """The cost, in a disc that stretches to hold it."""
    if card.cost == "":
        return None
    side, length = card.size(23), _length(card.cost)
    words = text(card.cost, bold = True, line_height = 1, align = "center", **_type(card, 14 if length < 3 else 9))
    return box(words, width = side * clamp(length / 3.5, 1, 2.4), min_height = side, radius = side / 2, padding = 1, fill = card.paper, color = card.strong)

def picture(card, **options):
    """The art, or else the icon on a sunburst. It asks for no height of its own."""
    if card.art:
        return column(image(card.art, fit = "cover", grow = 1), fill = mix(card.paper, card.color, 0.15), **options)
    ground = rays(mix(card.paper, card.color, 0.12), mix(card.paper, card.color, 0.2))
    return stack(ground, box(icon(card.icon, size = card.size(52)), color = card.strong, padding = card.space), **options)

def _is_stat(label, value):
    is_figure = _length(value) <= 2 or _length(value) <= 6 and any([letter.isdigit() for letter in value.codepoints()])
    return is_figure and _length(label) <= 14 and max([_length(word) for word in label.split(" ")]) <= 9

def _stats(card, stats):
    cells = [
        column(
            text(value, bold = True, color = card.strong, line_height = 1, **_type(card, 13)),
            text(label, line_height = 1, align = "center", **_type(card, 7)),
            align = "center",
            padding = (card.space * 0.6, 1),
            fill = mix(card.paper, card.color, 0.1),
            radius = card.space * 0.6,
        )
        for label, value in stats
    ]
    return grid(cells, columns = ceil_div(len(cells), ceil_div(len(cells), _STATS_IN_A_ROW)), gap = card.space * 0.6) if cells else None

def _labelled(card, fields):
    pairs = [[text(label, "\u00a0" if label.endswith((":", "?")) else ":\u00a0", bold = True, color = card.strong), value] for label, value in fields]
    if len(pairs) > _MOST_LINES:  # too many for a line each, so they run on
        pairs = [[part for pair in pairs for part in ["\u00a0· "] + pair][1:]]
    return [text(*pair, **_type(card, 9.5)) for pair in pairs]

def body(card, align = "left", **options):
    """The text, the labelled fields and the flavour, with short fields as a row of figures at the foot."""
    stats = [pair for pair in card.fields if _is_stat(*pair)]
    if len(stats) > _STATS_IN_A_ROW * (1 if _letters(card) > _CROWDED else 2) * min(1, card.size(10) / 10):
        stats = []
    others = [pair for pair in card.fields if pair not in stats]
    brief = _length(card.text) < 70 and len(others) < 3
    align = align if _length(card.text) < 130 and len(others) < 3 else "left"
    words = [
        text(card.text, align = align, **_type(card, 12 if brief else 10)) if card.text else None,
        column(_labelled(card, others), gap = card.space * 0.4, align = align) if others else None,
        text(card.flavor, font = card.title_font, italic = True, align = align, color = card.strong, **_type(card, 9.5)) if card.flavor else None,
    ]
    return column(column(words, gap = card.space, valign = "middle", grow = 1), _stats(card, stats), gap = card.space, line_height = 1.17, **options)

def has_body(card):
    """Whether body() would print anything."""
    return bool(card.text or card.flavor or card.fields)

def is_wordy(card):
    """Whether the words need most of the card."""
    return _letters(card) > _WORDY
