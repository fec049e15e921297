"""The basin's open water, in the order it flows: rills, river, lake, dam, estuary, sea."""

load("templates/basin_colors.star", "BEDROCK", "FOAM", "GRASS", "PAPER", "RIVER", "SAND", "SEA", "SHALLOWS", "STRAW", "TEAL")
load("templates/basin_geometry.star", "BOTTOM", "LEFT", "between", "curve", "fill_below", "meander", "noise", "ribbon", "scatter")
load("templates/basin_life.star", "boat", "boulder", "fish", "kelp", "reeds")

_HORIZON = 117
_SEA_LEVEL = 149

# Each stream is (width at its mouth, course), and ends on a point of the one it joins.
_RILLS = [
    (2.6, [(391, 83), (388, 90), (389, 96), (382, 103), (380, 110), (372, 116)]),
    (1.6, [(424, 84), (416, 90), (407, 92), (400, 99), (389, 103), (380, 110)]),
    (1.5, [(366, 78), (364, 86), (369, 93), (370, 100), (377, 104), (380, 110)]),
    (0.9, [(377, 80), (378, 86), (383, 91), (389, 96)]),
    (0.9, [(403, 83), (400, 88), (393, 91), (389, 96)]),
    (0.8, [(413, 83), (410, 87), (407, 92)]),
    (0.9, [(424, 95), (416, 97), (408, 96.5), (400, 99)]),
    (0.7, [(372, 82), (372, 88), (369, 93)]),
    (0.9, [(350, 90), (356, 95), (363, 96), (370, 100)]),
    (0.7, [(376, 92), (378, 98), (382, 103)]),
    (1.6, [(346, 99), (353, 103), (355, 109), (350, 113), (344, 115)]),
    (0.7, [(365, 102), (361, 106), (355, 109)]),
    (1.8, [(407, 107), (398, 107), (390, 111), (381, 115), (372, 116)]),
]
_RIVER = [(375, 114), (368, 118), (358, 119.5), (344, 115), (332, 117), (320, 121), (306, 118), (290, 119)]
_LOWER_RIVER = [(206, 124), (199, 133), (190, 139), (180, 138), (171, 134.5), (158, 135)]

_LAKE = """M198 112 C208 107 220 109 230 106.5 C244 103 254 108 266 107 C282 106 286 114 300 115
    L300 121.5 C290 122 290 130 274 132 C260 134 252 131 240 133.5 C230 135.5 223 131 218 127 Q202 124 198 112 Z"""
_LAKE_DEPTHS = "M205 115 C214 111 230 112 244 110.5 C262 110 284 111 284 119 C284 129 258 127 242 129 C226 131 203 122 205 115 Z"

# The shore runs from the horizon, round the estuary, to the cut face.
_SHORE = """M108 117 C100 119.5 106 121 116 121.5 C132 122 142 123 152 127 C157 129 161 131 165 131.5
    L165 137.5 C161 138 158 141 152 143.5 C146 146 138 146 134 150"""
_OPEN_SEA = " H%d V%d Z" % (LEFT, _HORIZON)
_BELOW_HORIZON = "M0 %d H200 V%d H0 Z" % (_HORIZON, BOTTOM)

# Bands of ever shallower water, each closed off beyond the shore.
_SHOALS = [
    "M50 117 C90 121 58 128 74 134 C88 140 62 144 66 151 H172 V117 Z",
    "M92 117 C84 123 110 125 102 132 C96 139 104 143 96 151 H172 V117 Z",
    "M102 117 C92 123 124 125 118 132 C114 139 108 144 116 151 H172 V117 Z",
]

# The river's three mouths, fading out between the sandbars.
_MOUTHS = [
    [(171, 134), (160, 132.5), (148, 130), (136, 132), (122, 130)],
    [(171, 134.5), (161, 136), (152, 140), (141, 140), (134, 144), (122, 146)],
    [(156, 131.5), (146, 127), (136, 124.5), (122, 124.5)],
]
_SANDBAR = "M-10 0 C-6-2.6 4-2.4 10 0 C5 2.2-6 2.4-10 0 Z"

def _ripple(x, y, size):
    """Two small wave crests."""
    crests = path("M-4 0 Q-2.6 0-2-1 Q-1.4 0 0 0 Q1.4 0 2-1 Q2.6 0 4 0", stroke = SHALLOWS, stroke_width = 0.35)
    return group(crests, x = x, y = y, scale = size)

def _channels(streams, extra_width, color):
    """Tapering streams, each (first width, last width, course)."""
    return [
        path(ribbon(line, first + extra_width, last + extra_width), closed = True, fill = color)
        for first, last, line in streams
    ]

def _glints(line):
    """Streaks of current on alternate sides of a river; one centre line would read as a road."""
    streaks = []
    for i in range(12, len(line) - 6, 4):
        side = 1.1 if i % 8 else -1.1
        streaks.append(path(ribbon([(x, y + side) for x, y in line[i:i + 6]], 0.1, 0.6), closed = True, fill = SHALLOWS))
    return streaks

def _dam():
    """A curved concrete wall with water falling down its spillway."""
    return [
        path("M198 112 Q202 124 218 127 L216 133 Q199 133 195.5 118 Z", fill = mix(PAPER, BEDROCK, 0.45), stroke = BEDROCK, stroke_width = 0.42),
        path("M199.5 116 l-2.3 6.5 M202 119.5 l-2.3 6.5 M213 126 l-1.8 6.5", stroke = BEDROCK, stroke_width = 0.42),
        path("M204 121.5 L210 125 L206 132.5 L200 129 Z", fill = SHALLOWS),
        path("M205.2 123 l-3.4 6.4 M207 124 l-3.4 6.4 M208.6 125 l-3.4 6.4", stroke = PAPER, stroke_width = 0.45),
        path("M198 112 Q202 124 218 127", stroke = PAPER, stroke_width = 1.7),
        [circle(x, y, radius, fill = PAPER) for x, y, radius in [(200, 129.7, 1.1), (201.7, 131, 1.4), (203.8, 132, 1.2), (205.6, 132.8, 0.9)]],
    ]

def _sandbar(x, y, size, tilt):
    """A grassy islet in the estuary."""
    grass = group(path(_SANDBAR, fill = GRASS), x = 1, y = -0.3, scale = 0.55)
    return group(path(_SANDBAR, fill = STRAW, stroke = FOAM, stroke_width = 0.5), grass, x = x, y = y, scale = size, rotate = tilt)

def _sea():
    """The sea's surface, paling to the shallows of the estuary."""
    outline = _SHORE + _OPEN_SEA
    shoals = [path(band, fill = mix(RIVER, SHALLOWS, i / 2)) for i, band in enumerate(_SHOALS)]
    mouths = _channels([(width, 0.2, curve(course)) for width, course in zip([5.5, 5, 2.5], _MOUTHS)], 0, RIVER)
    ripples = [
        _ripple(x + 12 * (row % 2) + 6 * noise(x, row), y, (y - 100) / 42)
        for row, y in enumerate([121, 126, 132, 138, 144])
        for x in range(0, 90, 24)
    ]
    return [
        path(outline, fill = mix(SEA, RIVER, 0.4)),
        group(shoals, clip = outline),
        mouths,
        group(ripples, decor = True),
        _sandbar(135, 128.2, 0.8, 2),
        _sandbar(146, 135.5, 0.9, -3),
        _sandbar(125, 140.5, 0.9, -8),
    ]

def _undersea():
    """The sea in section, darkening with depth."""
    swell = [(x, _SEA_LEVEL + (0.6 if x % 10 == 1 else -0.6)) for x in range(LEFT, 150, 5)]
    surface = curve(swell, 4)
    shoal = [fish(x, y, SHALLOWS, between(0.6, 0.9, noise(i))) for i, (x, y) in enumerate(scatter(70, 161, 14, 5, 7))]
    return [
        fill_below(surface, linear(SEA, TEAL), BOTTOM),
        path(surface, stroke = FOAM, stroke_width = 0.6),
        group(shoal, fish(22, 164, SAND, 1.2), kelp(11, 181), kelp(48, 180, 0.8), kelp(88, 172, 0.8), decor = True),
    ]

def water():
    """All the surface water. Banks go down first, so that the water joins up over them."""
    rills = [(0.25, width, curve(meander(curve(course, 3), 0.4), 3)) for width, course in _RILLS]
    rivers = [(2.2, 7.5, curve(_RIVER)), (5.5, 6.5, curve(_LOWER_RIVER))]
    return [
        _channels(rills, 0.7, FOAM),
        _channels(rivers, 1.8, STRAW),
        path(_LAKE, stroke = STRAW, stroke_width = 2.4),
        group(path(_SHORE, stroke = STRAW, stroke_width = 5), clip = _BELOW_HORIZON),
        _channels(rills + rivers, 0, RIVER),
        path(_LAKE, fill = RIVER),
        path(_LAKE_DEPTHS, fill = SEA),
        group([_glints(line) for _, _, line in rivers], decor = True),
        group([_ripple(x, y, 0.7) for x, y in [(214, 116), (232, 111), (270, 111), (240, 119), (264, 121), (258, 129), (289, 119)]], decor = True),
        _dam(),
        _sea(),
        _undersea(),
        [boulder(*rock) for rock in [(196, 117, 1.1), (197.5, 113, 0.8), (218.5, 130, 1), (217.5, 134, 1.2), (375, 112.8, 0.7)]],
        boat(14, 138, 1.1),
        boat(250, 111.5, 0.6),
        [reeds(x, y) for x, y in [(136, 128.3), (144, 135.7), (149, 135.5), (124, 140.7), (128, 140), (157, 146), (161, 144.5), (166, 143), (175, 143.5)]],
        [reeds(x, y, 0.9) for x, y in [(262, 135), (266, 135.5), (293, 128), (296, 126), (281, 109)]],
    ]
