"""Seed cards carry a state and nothing else, as JSON and as a QR code of the same JSON."""

load("templates/backs.star", "deck_back", "ripples")
load("templates/basin_colors.star", "INK")
load("templates/cards.star", "header", "inset")
load("templates/style.star", "DEEP_MOSS", "WHITE", "sheet")

_KEYS_A_LINE = [1, 2, 2, 2, 2, 2]

def _listing(state):
    """The JSON with its keys in pairs, which leaves the code room to be large."""
    members = [to_json({key: state[key]}, indent = 1).strip("{}\n ") for key in state]
    lines = []
    for count in _KEYS_A_LINE + [len(members)]:
        if members:
            lines.append(", ".join(members[:count]))
        members = members[count:]
    return "{" + ",\n ".join(lines) + "}"

def front(row, piece):
    return sheet(
        header(piece, "Seed", row.name, "seed", DEEP_MOSS),
        column(
            text(_listing(row.state), markdown = False, align = "left", font = "Source Code Pro", size = 8, tracking = -0.02, line_height = 1.2),
            qr(to_json(row.state), level = "L", color = INK, fill = WHITE, width = mm(42), height = mm(42), radius = mm(2)),
            align = "center",
            valign = "spread",
            padding = (mm(2.5), piece.safe, inset(piece), piece.safe),
            grow = 1,
        ),
    )

def back(row, piece):
    return deck_back(piece, DEEP_MOSS, ripples, "seed", "Seed")
