"""Tokens."""

load("@std/theme.star", "ACCENT", "ink_on")

_icon = icon

def token(piece, label = "", icon = "", fill = ACCENT, color = None, label_size = 7, icon_size = None, drop = 0):
    """An icon over a label, on a ground that fills any outline. Drop moves both down, to suit a pointed top."""
    room = min(piece.width, piece.height) - 2 * piece.safe
    return box(
        column(
            _icon(icon, size = icon_size or room * (0.46 if label else 0.7)),
            text(label, size = label_size, weight = 600, line_height = 0.95),
            align = "center",
            gap = mm(0.2),
            padding = (max(drop, 0) * 2, piece.safe, max(-drop, 0) * 2, piece.safe),
        ),
        fill = fill,
        color = color or ink_on(fill),
    )

def front(row, piece, accent = ACCENT):
    """A token from the columns label, icon and color. All are optional."""
    return token(piece, row.get("label", ""), row.get("icon", ""), row.get("color", "") or accent)

def back(row, piece, accent = ACCENT):
    """The same as the front."""
    return front(row, piece, accent)
