"""Small things that live in the basin. Each stands on its (x, y)."""

load("templates/basin_colors.star", "CRAG", "CRAG_SHADE", "FOREST", "GRASS", "INK", "LOAM", "MOSS", "OCHRE", "PAPER", "ROOF", "SAND", "SUN", "TEAL")
load("templates/basin_geometry.star", "between", "noise", "scatter")

# Each kind of tree is a crown and the part of it in shade. The sun is at the left.
FIR = (
    "M0-9 L1.5-6 H.9 L2.2-3.6 H1.4 L2.9-1 H-2.9 L-1.4-3.6 H-2.2 L-.9-6 H-1.5 Z",
    "M0-9 L1.5-6 H.9 L2.2-3.6 H1.4 L2.9-1 H0 Z",
)
OAK = (
    "M-1.6-1.6 A1.8 1.8 0 0 1-2.3-5 A2.35 2.35 0 0 1 2.3-5 A1.8 1.8 0 0 1 1.6-1.6 Z",
    "M-1.6-1.6 Q1.7-2.2 2.3-5 A1.8 1.8 0 0 1 1.6-1.6 Z",
)
POPLAR = (
    "M0-9 C2-7 2.4-1.2 0-1.2 C-2.4-1.2-2-7 0-9 Z",
    "M0-9 C2-7 2.4-1.2 0-1.2 Z",
)

_EVERGREENS = [FOREST, mix(FOREST, MOSS, 0.4), mix(FOREST, TEAL, 0.5)]
_LEAVES = [MOSS, mix(MOSS, FOREST, 0.5), mix(MOSS, GRASS, 0.3), MOSS, mix(OCHRE, MOSS, 0.25)]

def tree(x, y, kind, size = 1, color = MOSS):
    """A FIR, OAK or POPLAR with its shadow."""
    crown, shade = kind
    return group(
        ellipse(0.9, 0, 2.3, 0.5, fill = TEAL, opacity = 0.16),
        path("M0 0 V-2", stroke = LOAM, stroke_width = 0.55, cap = "butt"),
        path(crown, fill = color),
        path(shade, fill = mix(color, INK, 0.25)),
        x = x,
        y = y,
        scale = size,
    )

def wood(x, y, rx, ry, count, kinds, size = 1):
    """An oval of trees of mixed kinds, heights and greens."""
    trees = []
    for i, (across, down) in enumerate(scatter(x, y, rx, ry, count)):
        kind = kinds[i % len(kinds)]
        colors = _EVERGREENS if kind == FIR else _LEAVES
        trees.append(tree(across, down, kind, size * between(0.78, 1.15, noise(i, x)), colors[(i + x) % len(colors)]))
    return group(trees, decor = True)

def reeds(x, y, size = 1):
    """A clump of bulrushes."""
    return group(
        path("M0 0 V-5 M-.5 0 Q-.7-2.5-1.5-4 M.5 0 Q.8-2 2-3.2 M-1 0 Q-1.4-1.5-2.5-2.2", stroke = FOREST, stroke_width = 0.3),
        path("M0-3.6 V-4.7 M-1.15-3.2 L-1.5-4", stroke = LOAM, stroke_width = 0.7),
        x = x,
        y = y,
        scale = size,
        decor = True,
    )

def tuft(x, y):
    """Three blades of grass."""
    return group(path("M0 0 V-1.3 M-.6 0 L-1-.9 M.6 0 L1-.9", stroke = MOSS, stroke_width = 0.25), x = x, y = y)

def house(x, y, size = 1):
    """A white cottage with a tiled roof."""
    return group(
        path("M-4 0 V-3 L-2-5.2 L0-3 V0 Z", fill = PAPER),
        path("M0 0 V-3 H4.5 V0 Z", fill = mix(PAPER, TEAL, 0.2)),
        path("M-2.2-5.4 H2.9 L5.1-2.8 H0 Z", fill = ROOF),
        path("M-2.5 0 V-1.9 H-1.5 V0 Z M1-1 V-2 H1.8 V-1 Z M2.8-1 V-2 H3.6 V-1 Z", fill = TEAL),
        x = x,
        y = y,
        scale = size,
        decor = True,
    )

def lighthouse(x, y):
    """A striped tower on its rock."""
    return group(
        path("M-1.9 0 L-1.2-10 H1.2 L1.9 0 Z", fill = PAPER, stroke = CRAG_SHADE, stroke_width = 0.25),
        path("M-1.76-2 L-1.62-4 H1.62 L1.76-2 Z M-1.48-6 L-1.34-8 H1.34 L1.48-6 Z M-1.5-12 L0-13.6 L1.5-12 Z", fill = ROOF),
        path("M-.9-10 V-12 H.9 V-10 Z", fill = SUN),
        path("M-1.7-10 H1.7", stroke = TEAL, stroke_width = 0.5),
        boulder(0, 1.2, 1.3),
        x = x,
        y = y,
        decor = True,
    )

def boulder(x, y, size = 1):
    """A grey rock, lit from the left."""
    return group(
        path("M-3 0 L-2-1.6 L.2-2.2 L2-1.4 L3 0 Z", fill = CRAG),
        path("M.2-2.2 L2-1.4 L3 0 H.6 Z", fill = CRAG_SHADE),
        x = x,
        y = y,
        scale = size,
    )

def boat(x, y, size = 1):
    """A sailing boat with its wake."""
    return group(
        path("M-6 .6 H3 M5 .6 H8", stroke = PAPER, stroke_width = 0.3),
        path("M-4.5-1.7 H4.5 L3.3 0 H-3 Z", fill = ROOF),
        path("M0-11 Q3.8-7 4.2-2.3 H0 Z", fill = PAPER),
        path("M-.6-9.5 V-2.3 H-4.3 Z", fill = SAND),
        x = x,
        y = y,
        scale = size,
        decor = True,
    )

def fish(x, y, color, size = 1):
    """A fish swimming to the right."""
    body = "M3 0 Q.5-2.3-2-.3 L-3.5-1.3 L-3 0 L-3.5 1.3 L-2 .3 Q.5 2.3 3 0 Z"
    return group(path(body, fill = color), circle(1.7, -0.2, 0.22, fill = TEAL), x = x, y = y, scale = size)

def kelp(x, y, size = 1):
    """Three swaying fronds."""
    fronds = "M0 0 q-1.6-2.5 0-5 t0-5 M2 0 q1.6-2 .3-4 t.5-3.5 M-2 0 q-1.5-1.5-.6-3 t-.6-3"
    return group(path(fronds, stroke = mix(MOSS, TEAL, 0.25), stroke_width = 0.8), x = x, y = y, scale = size)
