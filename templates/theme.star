"""The colours that stock templates use unless they are given others."""

ACCENT = "#27496d"
INK = "#1c2430"
PAPER = "#ffffff"
RULE = "#8a939e"

def ink_on(ground):
    """White or near-black, whichever reads better on a colour."""
    return readable_on(ground, dark = INK, light = PAPER)

def deep(color):
    """A colour, darkened until white reads on it, and it reads on pale paper."""
    for step in range(10):
        darker = mix(color, INK, step / 10)
        if readable_on(darker, dark = "black", light = "#d4d4d4") != "#000000":
            return darker
    return INK

def scale_of(piece):
    """How large a piece is beside a poker card, which is 1. On a shaped piece, only the room inside the outline counts."""
    down, across = margins_of(piece)
    return sqrt((piece.width - 2 * across) * (piece.height - 2 * down) / (mm(55) * mm(80)))

def margins_of(piece):
    """Padding, as (vertical, horizontal), that keeps a block of text in the safe zone of a square, round or hexagonal piece."""
    if piece.shape in ("rect", "rounded"):
        margin = piece.safe + min(piece.width, piece.height) / 60
        return (margin, margin)
    share = 0.15 if piece.shape == "circle" else 0.17
    return (piece.height * share + piece.safe * 0.85, piece.width * share + piece.safe * 0.85)

def cell(row, *names):
    """The value of the first of these columns that a row has, in any letter case, or a blank."""
    for name in names:
        for column in row:
            if column.lower() == name.lower():
                return row[column]
    return ""
