"""The colours that stock templates use unless they are given others."""

ACCENT = "#27496d"
INK = "#1c2430"
PAPER = "#ffffff"
RULE = "#8a939e"

def ink_on(ground):
    """White or near-black, whichever reads better on a colour."""
    return readable_on(ground, dark = INK, light = PAPER)
