"""The cut face: soil, strata and the Groundwater recess."""

load(
    "templates/basin_colors.star",
    "BEDROCK", "CLAY", "FOAM", "FOREST", "LOAM", "OCHRE", "PAPER",
    "RIVER", "ROOF", "SAND", "SHALLOWS", "STRAW", "TEAL",
)
load("templates/basin_geometry.star", "LEFT", "RIGHT", "between", "curve", "fill_below", "height_at", "noise", "ribbon")

_SEABED = curve([(LEFT, 179), (30, 180), (66, 177), (96, 167), (118, 154), (134, 148.5), (150, 148)])
_TURF = curve([(150, 148), (190, 147.5), (240, 146), (300, 145), (360, 143), (RIGHT, 141)])

# Each stratum is (colour, its upper edge), from the top down.
_STRATA = [
    (OCHRE, [(74, 184), (104, 170), (134, 158), (180, 155), (250, 155), (330, 151), (RIGHT, 151)]),
    (CLAY, [(98, 184), (124, 172), (156, 165), (210, 166), (300, 163), (380, 161), (RIGHT, 163)]),
    (BEDROCK, [(124, 184), (150, 176), (190, 174), (260, 177), (340, 175), (400, 172), (RIGHT, 173)]),
]

_RECESS = """M178 167 C190 162 200 157 220 157 C244 157 256 154.5 280 155 C304 155.5 318 158 340 155
    C362 152 384 150.5 400 154 C412 156.5 416 160 424 162 C416 167 410 173 392 174.5 C370 176.5 356 172.5 334 174.5
    C310 177 284 178 258 176.5 C236 175 226 176 208 174 C196 172.5 190 169 178 167 Z"""

def _pebbles(line, left, right, spacing, color):
    """Stones of uneven size strewn along a line."""
    stones, seed = [], len(line) + left
    for x in range(left, right, spacing):
        size = between(0.5, 1.3, noise(x, seed))
        stones.append(group(
            path("M-1.4 .2 Q-1.3-.9 0-.9 Q1.5-.8 1.4.2 Q1.1.9-.2.8 Q-1.3.8-1.4.2 Z", fill = color),
            x = x + spacing * noise(x, seed + 1) / 2,
            y = height_at(line, x) + between(2, 6, noise(x, seed + 2)),
            scale = size,
            rotate = between(-30, 30, noise(x, seed + 3)),
        ))
    return stones

def _roots(x, size):
    """Branching roots that hang from the turf."""
    branches = [
        (0.9, [(0, 0), (0.4, 3), (-0.4, 6), (0.3, 9)]),
        (0.6, [(0, 0.5), (-1.8, 2), (-2.4, 4.5), (-4, 6.5)]),
        (0.6, [(0.2, 1.5), (2, 3), (2.4, 5), (3.6, 7)]),
        (0.35, [(-1.8, 2), (-3.5, 2.4), (-5, 3.6)]),
    ]
    roots = [path(ribbon(curve(course, 3), width, 0.1), closed = True, fill = STRAW) for width, course in branches]
    return group(roots, x = x, y = height_at(_TURF, x), scale = (size if x % 2 else -size, size))

def _recess():
    """Groundwater: hatched and outlined, with a shadow under its lip so that it reads as sunken."""
    shadow = group(path(_RECESS, stroke = TEAL, stroke_width = 3.5, opacity = 0.3), y = 1)
    return [
        path(_RECESS, stroke = STRAW, stroke_width = 3),
        path(_RECESS, fill = hatch(RIVER, spacing = 2.4, width = 0.45, background = mix(SHALLOWS, FOAM, 0.45))),
        group(shadow, clip = _RECESS),
        path(_RECESS, stroke = TEAL, stroke_width = 1.1),
    ]

def _seepage(x):
    """A dotted trickle from the turf down to the recess."""
    trickle = path("M0 1.5 q-1 2 0 4 t0 4.5", stroke = SHALLOWS, stroke_width = 0.8, dash = [0.5, 1.5])
    return group(trickle, x = x, y = height_at(_TURF, x))

def _well(x):
    """A roofed well whose shaft reaches the groundwater."""
    return group(
        path("M0 0 V21", stroke = TEAL, stroke_width = 2.8, cap = "butt"),
        path("M0 0 V21", stroke = SHALLOWS, stroke_width = 1.6, cap = "butt"),
        path("M-2 0 V-6 M2 0 V-6 M0-6 V-3.5", stroke = LOAM, stroke_width = 0.45),
        path("M-2.8 .5 V-2.3 H2.8 V.5 Z", fill = mix(PAPER, BEDROCK, 0.3)),
        path("M-3.6-5.2 L0-8 L3.6-5.2 Z", fill = ROOF),
        x = x,
        y = height_at(_TURF, x),
        decor = True,
    )

def ground():
    """The whole cut face, in front of the land and the sea."""
    strata = [(color, curve(edge)) for color, edge in _STRATA]
    shore = _SEABED[-8:-1] + _TURF
    topsoil = shore + curve([(RIGHT, 147), (360, 148.5), (300, 150), (240, 151), (190, 152), (160, 151), shore[0]])
    return [
        fill_below(_SEABED[:-1] + _TURF, SAND),
        [fill_below(edge, color) for color, edge in strata],
        path(topsoil, closed = True, fill = LOAM),
        group(
            _pebbles(_SEABED, 70, 134, 6, OCHRE),
            [_pebbles(edge, 108 + 13 * i, RIGHT, 7 - i, mix(color, PAPER, 0.35)) for i, (color, edge) in enumerate(strata)],
            [_roots(x, between(0.7, 1, noise(x))) for x in (175, 213, 222, 275, 290, 413, 424)],
            decor = True,
        ),
        path(ribbon(shore, 1, 1.6), closed = True, fill = FOREST),
        [_seepage(x) for x in (246, 252, 258, 264, 330, 336, 342, 348)],
        _recess(),
        _well(391),
    ]
