"""Dividers, whose tabs stand above a deck."""

load("@std/internal/fields.star", "label_of", "written")
load("@std/internal/offer.star", "labelled", "offer", "style")
load("@std/theme.star", "ACCENT", "INK", "PAPER", "cell", "deep")

# The shapes tab-left, tab-center and tab-right have the same figures.
_TAB_HEIGHT = mm(10)
_TAB_SHARE = 0.36
_ALONG = {"tab-left": 0, "tab-center": 0.5, "tab-right": 1}

_SMALLEST = 7

def _tab(piece, name):
    """The name, on the tab wherever that is seen from this side. With no tab, it has the whole top edge."""
    along = _ALONG.get(piece.shape, 0)
    spare = piece.width * (1 - _TAB_SHARE) if piece.shape in _ALONG else 0
    left = spare * (1 - along if piece.side == "back" else along)
    return column(
        text(name, size = 12, min_size = _SMALLEST, bold = True, line_height = 0.95, align = "center"),
        valign = "middle",
        height = min(_TAB_HEIGHT, piece.height / 3),
        padding = (piece.safe, spare - left + piece.safe, mm(0.5), left + piece.safe),
    )

def _fields(data, fields, color):
    def pair(heading):
        name = text(label_of(fields, heading), size = _SMALLEST, caps = True, tracking = 0.08, weight = 600)
        return column(text(written(data[heading]), size = 14, bold = True, line_height = 1), name, align = "center")

    pairs = [pair(heading) for heading in fields if data[heading] != ""]
    return row(pairs, gap = mm(5), align = "center", color = color) if pairs else None

def front(row, piece, accent = ACCENT, font = None, title_font = "Alegreya", fields = []):
    """The name on the tab, and below it the columns icon and text, and those named in fields. Color tints it."""
    ground = deep(color_or(cell(row, "color", "colour"), accent))
    name = cell(row, "name", "title") or piece.name
    words = cell(row, "text", "description", "body")
    side = min(piece.width, piece.height - _TAB_HEIGHT)
    heading = dict(font = title_font, bold = True, align = "center", color = ground)
    body = column(
        icon(cell(row, "icon"), size = side * (0.24 if words else 0.4), color = ground),
        text(name, size = side / 8, min_size = 9, line_height = 1, **heading),
        text(words, size = 10, min_size = _SMALLEST, align = "center", color = INK) if words else None,
        _fields(row, fields, ground),
        align = "center",
        valign = "middle",
        gap = mm(2),
        grow = 1,
        padding = piece.safe + mm(1),
        fill = mix(PAPER, ground, 0.07),
    )

    # The colour runs below the shoulders, so that a cut that drifts leaves no pale sliver on the tab.
    head = column(_tab(piece, name), fill = ground, color = PAPER, padding = (0, 0, mm(3), 0))
    return column(head, body, font = font, features = ["lnum"])

def back(row, piece, accent = ACCENT, font = None, title_font = "Alegreya", fields = []):
    """The same as the front, with the name where the tab is from behind."""
    return front(row, piece, accent, font, title_font, fields)

_OFFER = offer("divider", dict(front = style("Divider"), back = style("Divider")), fields = labelled())
