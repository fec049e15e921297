"""The river basin in cut-away, for the mat and the phase cards.

Units are millimetres on the mat, which folds at x = 215.9 and y = 139.7; labels and
badges keep clear of both. The sky is left empty at the left for the card slot and at
the top right for the title.
"""

load("templates/basin_colors.star", "PAPER", "TEAL")
load("templates/basin_geometry.star", "ribbon")
load("templates/basin_ground.star", "ground")
load("templates/basin_land.star", "land", "vegetation")
load("templates/basin_sky.star", "sky", "weather")
load("templates/basin_water.star", "water")

VIEW = (0, 0, 432, 180)

# The centre of each zone's label.
LABELS = {
    "ocean": (50, 128),
    "clouds": (186, 46),
    "soil": (274, 91),
    "streamlines": (401, 75),
    "rivers": (351, 130),
    "lakes": (253, 120),
    "groundwater": (275, 166),
    "return": (146, 116),
}

# Each arrow's tail, middle and the base of its head.
_ARROWS = {
    "W01": ((94, 124), (105, 84), (133, 57)),
    "W02": ((222, 44), (230, 63), (247, 75)),
    "W03": ((271, 44), (286, 57), (290, 76)),
    "W04": ((308, 80), (330, 75), (351, 82)),
    "W05": ((419, 106), (405, 120), (386, 121)),
    "W06": ((340, 110), (318, 106), (297, 110)),
    "W07": ((238, 129), (231, 149), (240, 162)),
    "W08": ((305, 166), (314, 149), (312, 129)),
    "W09": ((195, 127), (181, 125), (167, 130)),
    "W10": ((133, 135), (110, 131), (88, 136)),
}

BADGES = {phase: points[1] for phase, points in _ARROWS.items()}

def _crop(x, y, width):
    """A window twice as wide as it is high, from its top left corner, with picture to spare for a card's bleed."""
    spare = width / 20
    return (clamp(x, spare, VIEW[2] - width - spare), y, width, width / 2)

CROPS = {
    "W01": _crop(2, 4, 284),
    "W02": _crop(141, 9, 190),
    "W03": _crop(214, 34, 140),
    "W04": _crop(292, 35, 140),
    "W05": _crop(300, 66, 132),
    "W06": _crop(190, 64, 162),
    "W07": _crop(166, 102, 156),
    "W08": _crop(250, 102, 156),
    "W09": _crop(102, 90, 128),
    "W10": _crop(2, 98, 164),
}

_HEAD = "M6 0 L-1.5 4.2 L-.3 0 L-1.5-4.2 Z"

# Drawn once, because the mat and every phase card show it.
_LANDSCAPE = group(sky(), land(), water(), ground(), vegetation(), weather())

def landscape():
    """The whole picture, without its arrows."""
    return _LANDSCAPE

def _bow(tail, middle, end, steps = 24):
    """Points on the parabola through three points."""
    line = []
    for step in range(steps + 1):
        t = step / steps
        a, b, c = (1 - t) * (1 - 2 * t), 4 * t * (1 - t), t * (2 * t - 1)
        line.append((a * tail[0] + b * middle[0] + c * end[0], a * tail[1] + b * middle[1] + c * end[1]))
    return line

def arrow(phase_id):
    """One phase's arrow, edged in white so that it shows on any ground."""
    line = _bow(*_ARROWS[phase_id])
    shaft = ribbon(line, 1, 3.2)
    (x0, y0), (x, y) = line[-2:]

    def draw(**style):
        """The shaft and head in one style."""
        head = group(path(_HEAD, **style), x = x, y = y, rotate = atan2(y - y0, x - x0))
        return [path(shaft, closed = True, **style), head]

    return group(
        draw(fill = PAPER, stroke = PAPER, stroke_width = 1.8, join = "round"),
        draw(fill = TEAL, stroke = TEAL, stroke_width = 0.4, join = "round"),
    )
