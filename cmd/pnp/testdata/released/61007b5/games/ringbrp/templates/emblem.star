"""Ornament for the solid grounds: the covers and the backs of cards."""

load("templates/style.star", "LEMON", "ULTRAMARINE", "WHITE")

_FAINT = mix(ULTRAMARINE, WHITE, 0.13)

def graph_paper(spacing):
    """A faint ruled grid."""
    return [box(fill = hatch(_FAINT, spacing = spacing, width = 0.5, angle = angle), decor = True) for angle in (0, 90)]

def seal(size):
    """The department's seal: a file, and the same file slightly misplaced."""
    teeth = [
        path([(50 + r * sin(turn), 50 + r * cos(turn)) for r in (42, 46)], stroke = LEMON, stroke_width = 1)
        for turn in range(0, 360, 6)
    ]
    sheet = "M-15 -20 L7 -20 L15 -12 L15 20 L-15 20Z"
    writing = path("M-9 -8 L4 -8 M-9 -1 L9 -1 M-9 6 L9 6 M-9 13 L0 13", stroke = ULTRAMARINE, stroke_width = 2, cap = "butt")
    return canvas(
        circle(50, 50, 49, fill = ULTRAMARINE, stroke = LEMON, stroke_width = 1.6),
        circle(50, 50, 39, stroke = LEMON, stroke_width = 0.8),
        teeth,
        group(path(sheet, stroke = WHITE, stroke_width = 1.2, dash = [3, 2.5]), x = 44, y = 47, rotate = -12),
        group(path(sheet, fill = LEMON), writing, x = 54, y = 52, rotate = 6),
        view = (100, 100),
        width = size,
        height = size,
        decor = True,
    )
