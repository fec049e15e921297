"""Cards: a plain one that needs only game.yaml, and the parts to build your own from."""

load("@std/theme.star", "ACCENT", "INK", "PAPER", "ink_on")

_icon = icon

def banner(label, title, icon = None, fill = ACCENT, color = None, font = None, size = 15, padding = inch(1 / 8)):
    """A band across the top of a card: a title, with a small label above it and an icon beside it."""
    return row(
        column(
            text(label, size = 8, bold = True, tracking = 0.06),
            text(title, font = font, size = size, min_size = size * 0.6, max_lines = 1, bold = True, line_height = 1.05),
            grow = 1,
        ),
        _icon(icon, size = size * 1.5),
        valign = "middle",
        gap = mm(2),
        padding = (padding + mm(0.5), padding + mm(1), mm(2), padding + mm(1)),
        fill = fill,
        color = color or ink_on(fill),
    )

def field(label, content, color = ACCENT, **options):
    """A small heading over some text or boxes. Blank content gives nothing."""
    if content == "" or content == None:
        return None
    heading = text(label, size = 7, bold = True, caps = True, tracking = 0.06, color = color)
    return column(heading, content, gap = mm(0.3), **options)

def front(row, piece, accent = ACCENT, paper = PAPER, title_font = None):
    """A card from the columns name, type, icon and text. Only name is needed."""
    symbol = row.get("icon", "")
    return column(
        banner(row.get("type", ""), piece.name, fill = accent, font = title_font, padding = piece.safe),
        box(_icon(symbol, size = piece.width / 3), color = accent, fill = mix(paper, accent, 0.12), grow = 1) if symbol else None,
        text(row.get("text", ""), size = 11, min_size = 8, valign = "middle", padding = piece.safe + mm(1), grow = 1),
        fill = paper,
        color = INK,
    )

def back(row, piece, accent = ACCENT, title_font = None, emblem = "star", label = None):
    """A card back with an emblem and the game's title."""
    ink = ink_on(accent)
    return stack(
        box(fill = hatch(mix(accent, ink, 0.08), spacing = mm(3), width = mm(1.2), background = accent), decor = True),
        column(
            shape("circle", _icon(emblem, size = piece.width / 4), width = piece.width * 0.45, height = piece.width * 0.45, fill = ink, color = accent),
            text(label or game.title, font = title_font, size = 16, min_size = 9, bold = True, color = ink),
            align = "center",
            valign = "middle",
            gap = mm(4),
            padding = piece.safe + mm(2),
        ),
    )
