"""Round chits, the same on both sides."""

load("templates/art.star", "polar")
load("templates/style.star", "CREAM", "HAIRLINE", "INK", "OXBLOOD", "TYPE")

def _milling(radius, color):
    """A coin's edge. It runs into the bleed, so a drifting cut does not show."""
    ends = [[polar(radius * share, angle) for share in (0.84, 1.08)] for angle in range(0, 360, 6)]
    grooves = [path(groove, stroke = color, stroke_width = HAIRLINE) for groove in ends]
    return canvas(grooves, view = (-radius, -radius, 2 * radius, 2 * radius), decor = True)

def front(row, piece):
    """An icon over the token's name."""
    solid = row.solid == "yes"
    name = text(row.name.replace(" ", "\n"), size = 13 if row.name == "GC" else 8, bold = True, line_height = 0.95, align = "center")
    face = column(icon(row.icon, size = mm(7), color = CREAM if solid else OXBLOOD), name, align = "center", valign = "middle", gap = 1)
    lift = (0, 0, mm(1.5), 0)
    ink = CREAM if solid else INK
    ground = OXBLOOD if solid else CREAM
    return stack(_milling(piece.width / 2, ink), stack(face, padding = lift), fill = ground, **dict(TYPE, color = ink))
