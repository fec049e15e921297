"""The basin's surface, from the far peaks to the near meadows."""

load(
    "templates/basin_colors.star",
    "CLAY", "CRAG", "CRAG_SHADE", "DISTANCE", "FOREST", "GRASS", "HAZE", "MEADOW",
    "MOSS", "OCHRE", "PAPER", "SAGE", "SAND", "STRAW", "TEAL",
)
load("templates/basin_geometry.star", "RIGHT", "between", "curve", "fill_below", "height_at", "noise", "scatter")
load("templates/basin_life.star", "FIR", "OAK", "POPLAR", "boulder", "house", "lighthouse", "tree", "tuft", "wood")

# The land's layers all end here, behind the cut face.
_FLOOR = 152

# A mountain 100 wide and 50 high, hanging from its summit.
_PEAK = "M0 0 L6 5 L10 6 L19 17 L24 19 L50 50 H-50 L-28 24 L-22 21 L-13 10 L-8 8 Z"
_PEAK_SHADE = "M0 0 L-1 8 L3 14 L0 22 L7 32 L4 50 H50 V0 Z"
_SNOW = "M-30 0 H30 V16 L17 15 L15 20 L10 14 L7 21 L3 14 L-3 19 L-5 13 L-12 19 L-11 13 L-20 17 Z"
_SNOW_SHADE = "M0 0 H30 V16 L17 15 L15 20 L10 14 L7 21 L3 14 L-1 8 Z"
_GULLIES = "M-12 22 L-22 36 L-14 29 Z M-5 23 L-9 40 L-4 31 Z"

_FAR_RIDGE = [(112, 118), (134, 100), (156, 92), (178, 80), (200, 82), (224, 69), (256, 72), (290, 62), (330, 70)]
_WOODED_RIDGE = [(124, 118), (146, 104), (170, 99), (196, 89), (222, 90), (270, 84), (326, 72), (370, 74), (RIGHT, 62)]
_SLOPE = [(300, 112), (326, 91), (352, 78), (382, 69), (410, 65), (RIGHT, 67)]
_SLOPE_FOLDS = [
    [(318, 106), (344, 90), (364, 90), (384, 96), (404, 88), (RIGHT, 80)],
    [(330, 112), (352, 101), (376, 108), (400, 103), (RIGHT, 96)],
]
_VALLEY = [(106, 119), (120, 113), (140, 108), (172, 106), (204, 101), (250, 102), (300, 103), (345, 110), (385, 115), (RIGHT, 111)]
_NEAR_BANK = [(176, 150), (204, 141), (236, 138), (280, 138), (330, 131), (384, 128), (RIGHT, 122)]

_FARM_HILL = "M196 106 C224 98 238 72 278 72 C308 72 322 90 346 112 Z"

# Each field is (outline, colour, angle of its furrows).
_FIELDS = [
    ("M196 106 L236 72 H258 Q246 88 240 108 Z", STRAW, 55),
    ("M258 72 H296 Q300 82 300 92 Q272 88 245 94 Q250 82 258 72 Z", SAND, 86),
    ("M296 72 H330 V97 Q316 93 300 92 Q300 82 296 72 Z", mix(OCHRE, SAND, 0.3), 140),
    ("M245 94 Q260 91 276 90.5 L274 108 H240 Z", mix(OCHRE, SAND, 0.3), 20),
    ("M276 90.5 Q304 91 330 97 L346 112 H274 Z", STRAW, 100),
]

def _peak(x, y, size, haze = 0):
    """A snowy mountain with its summit at (x, y). Haze, from 0 to 1, pushes it into the distance."""
    shade = mix(CRAG_SHADE, HAZE, haze)
    faces = group(
        path(_PEAK_SHADE, fill = shade),
        path(_GULLIES, fill = shade, opacity = 0.6),
        path(_SNOW, fill = PAPER),
        path(_SNOW_SHADE, fill = mix(PAPER, CRAG_SHADE, 0.36)),
        clip = _PEAK,
    )
    return group(path(_PEAK, fill = mix(CRAG, HAZE, haze)), faces, x = x, y = y, scale = size)

def _treeline(ridge, left, right, color):
    """Distant firs in silhouette along a ridge."""
    spires = []
    for x in range(left, right, 2):
        y, tall = height_at(ridge, x) + 1, between(2.5, 5.5, noise(x))
        spires += [(x - 1.4, y), (x, y - tall), (x + 1.4, y)]
    return path(spires + [(x, y + 2) for x, y in spires[::-3]], closed = True, fill = color)

def _mountains():
    """The peaks and the two ridges that fade away below them."""
    wooded = curve(_WOODED_RIDGE)
    green = mix(SAGE, TEAL, 0.12)
    return [
        _peak(314, 51, (0.9, 0.75), 0.35),
        _peak(372, 44, 0.8, 0.35),
        _peak(428, 42, 0.9, 0.3),
        fill_below(curve(_FAR_RIDGE), linear(mix(DISTANCE, CRAG, 0.35), (0.5, DISTANCE), DISTANCE), _FLOOR),
        _peak(346, 47, (0.85, 0.8), 0.1),
        _peak(398, 37, (1.05, 0.9)),
        [_treeline(wooded, left, right, green) for left, right in [(136, 230), (296, 366)]],
        fill_below(wooded, linear(green, (0.5, SAGE), SAGE), _FLOOR),
    ]

def _farm_hill():
    """Soil Surface: a hill of ploughed fields between hedges."""
    fields = [
        path(outline, fill = hatch(mix(color, CLAY, 0.4), spacing = 1.8, width = 0.45, angle = angle, background = color))
        for outline, color, angle in _FIELDS
    ]
    hedges = [path(field[0], stroke = MOSS, stroke_width = 0.8) for field in _FIELDS]
    return [path(_FARM_HILL, fill = SAND), group(fields, hedges, clip = _FARM_HILL)]

def _hedgerow(line, left, right):
    """A row of round bushes along a line."""
    return [
        circle(x, height_at(line, x) - 0.2, between(0.9, 1.6, noise(x)), fill = mix(MOSS, TEAL, noise(x, 1) / 4))
        for x in range(left, right, 2)
    ]

def land():
    """Every layer of ground, from back to front."""
    return [
        _mountains(),
        fill_below(curve(_SLOPE), mix(MOSS, GRASS, 0.15), _FLOOR),
        fill_below(curve(_SLOPE_FOLDS[0]), mix(MOSS, GRASS, 0.55), _FLOOR),
        fill_below(curve(_SLOPE_FOLDS[1]), GRASS, _FLOOR),
        _farm_hill(),
        group(_hedgerow(curve(_VALLEY), 220, 342), decor = True),
        fill_below(curve(_VALLEY), linear(MEADOW, mix(MEADOW, GRASS, 0.5)), _FLOOR),
        fill_below(curve(_NEAR_BANK), GRASS, _FLOOR),
    ]

def vegetation():
    """Woods, farms and grass, placed clear of the water, the labels and the arrows."""
    meadows = [(186, 112, 12, 4, 6), (345, 139, 36, 2, 9), (266, 141, 22, 2, 7), (420, 118, 10, 3, 4)]
    rocks = [(358, 90, 0.7), (396, 113, 0.8), (400, 113.5, 0.5), (405, 104, 0.6)]
    lone_firs = [(358, 81), (361, 79), (394, 98), (413, 103), (416, 104), (364, 113), (367, 112)]
    return [
        group([tuft(x, y) for meadow in meadows for x, y in scatter(*meadow)], decor = True),
        group([boulder(*rock) for rock in rocks], [tree(x, y, FIR, 0.6, FOREST) for x, y in lone_firs], decor = True),
        lighthouse(112, 116),
        wood(432, 90, 5, 16, 12, [FIR], 0.9),
        wood(335, 98, 9, 6, 12, [FIR, FIR, OAK], 0.85),
        wood(200, 102, 22, 4, 24, [FIR, OAK, FIR, POPLAR], 0.9),
        wood(172, 107, 9, 2, 6, [OAK, POPLAR], 0.8),
        group([tree(x, y, POPLAR, 0.7) for x, y in [(231, 92), (234.5, 89.5), (238, 87)]], decor = True),
        house(310, 94, 0.9),
        wood(423, 134, 12, 5, 14, [FIR, OAK, FIR], 1.25),
        wood(284, 141, 13, 2, 6, [OAK, POPLAR, OAK], 1),
        wood(218, 144, 9, 2, 4, [OAK, POPLAR], 1),
    ]
