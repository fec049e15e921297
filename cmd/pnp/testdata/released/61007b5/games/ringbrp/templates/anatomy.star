"""A figure of each species. Its parts, their letters and which are vital come from data/species.yaml."""

load("templates/style.star", "LEMON", "TINT", "ULTRAMARINE", "WHITE")

PART_KEYS = "ABCDEFGHIJKLMNOP"
_WIDTH = 100
_HEIGHT = 142

def _part(outline, key, detail = None, **placing):
    """An outline, where its letter goes, and the lines drawn inside it."""
    return struct(outline = outline, key = key, detail = detail, placing = placing)

def _mirrored(part):
    return _part(part.outline, (_WIDTH - part.key[0], part.key[1]), part.detail, x = _WIDTH, scale = (-1, 1))

_ARM = _part(
    "M66.5 29.5 C72 30.5 74.5 35 75 41 L78.5 53 C82 58 83 65 85 72 L90 77 L88.8 78.6 L86.5 77.2 L88.5 84.5 Q85 88 81.5 84 " +
    "L79.5 74 C76 68 72 63 70.5 56 L65.3 44 C66 39 65.6 35 66.5 29.5Z",
    (74, 51),
    "M66 41 Q71 42 74.6 38.5 M79.3 73.6 L84.8 71.6",
)
_LEG = _part(
    "M64.3 70.7 C67.5 80 66.5 92 64.5 102 C66.5 110 65 120 63 130 L68.5 135.5 Q69 138.5 65 138.5 L56.8 138.5 L56.6 130 " +
    "C56 121 53.5 112 55 103 C53 95 51.3 87 51.3 79.8Z",
    (59, 88),
    "M56.5 101.5 Q59.7 98.5 63 101.5 Q59.7 107 56.5 101.5 M56.6 130 L63 130",
)
_BASELINE = {
    "Right leg": _mirrored(_LEG),
    "Left leg": _LEG,
    "Abdomen": _part(
        "M38 55.5 Q50 51.5 62 55.5 C61.5 60 63 64 64 69 L52 78 L48 78 L36 69 C37 64 38.5 60 38 55.5Z",
        (50, 63),
        "M37.2 65 Q41 68 45 68.5 M62.8 65 Q59 68 55 68.5",
    ),
    "Chest": _part(
        "M44 26 L56 26 C59 28 62 28.5 65 29.3 C64 35 64.5 40 63.7 45 L62 54 Q50 50 38 54 " +
        "L36.3 45 C35.5 40 36 35 35 29.3 C38 28.5 41 28 44 26Z",
        (50, 41),
        "M39 31 L47 32.5 L50 29.5 L53 32.5 L61 31",
    ),
    "Right arm": _mirrored(_ARM),
    "Left arm": _ARM,
    "Head": _part(
        "M50 1.5 C56 1.5 59 6 59 11 C59 15 57.5 18.5 54.5 21 L55 24.6 L45 24.6 L45.5 21 C42.5 18.5 41 15 41 11 C41 6 44 1.5 50 1.5Z",
        (50, 11.5),
    ),
}

_VESH = {
    "Right leg": _part(
        "M41 76 C32 84 28 94 29 104 L37 123 L29 136 Q28 138.5 32 138.5 L45 138.5 L44.5 122 L40 104 C46 98 51 91 52.5 83.5 Q45 82 41 76Z",
        (39.5, 92),
        "M29 104 Q34 101 40 104 M37 123 L44.5 122 M36 138.5 L38.5 133",
    ),
    "Left leg": _part(
        "M54.3 83.7 C56 93 61 100 66 106 L61 123 L61 138.5 L77 138.5 Q81 138 79 135.5 L69 124 " +
        "L78 105 C78 94 74 84 68 77 Q62 84 54.3 83.7Z",
        (66.5, 93),
        "M66 106 Q72 102.5 78 105 M61 123 L69 124 M72 138.5 L68.5 133",
    ),
    "Trunk": _part(
        "M31 27 C42 21 62 25 73 38 C77 50 72 64 67 75 Q61 83 53 82 Q44 80 41 72 C40 58 31 44 31 27Z",
        (54, 47),
        "M37 34 Q52 31 68 42 M42 58 Q55 64 69 59 M43.5 65 Q55 71 66.5 66 M45 72 Q54 77.5 63.5 73",
    ),
    "Grasp limb": _part(
        "M29.3 27.5 C20 29 15 40 9 61 C7 74 9 88 9.5 101 L4 110 L5 120 L7.5 111 L10.5 107.5 L11 123 L14 108 L18 111 L19.5 118 L21 109 " +
        "L15.5 100.5 C17 88 19 75 18.5 63 C24 56 29 50 32.3 44 Q29.8 36 29.3 27.5Z",
        (21.5, 46),
        "M9 61 Q13 64.5 18.5 63 M9.5 101 L15.5 100.5",
    ),
    "Brace limb": _part(
        "M74.8 39 C85 41 92 50 93 60 L92 72 L96 79 Q88 83 80 79 L82.5 71 L81 63 L73.8 59 Q77 48 74.8 39Z",
        (84, 53),
        "M82.5 71 L92 72 M85.5 80.5 L86 76 M90.5 80.5 L90 76",
    ),
    "Sensory ridge": _part(
        "M31.5 24.8 L29 12 L37 15 L39 4 L47 11 L53 3.5 L58 14 L66 10 L67.5 21 L75 21 L73.2 35.6 C62 23 43 19.5 31.5 24.8Z",
        (50, 16),
        "M36 20 L36.1 20 M41 17.5 L41.1 17.5 M60 20 L60.1 20 M64.5 23 L64.6 23 M69.5 27 L69.6 27",
    ),
}

def _body(x, y):
    """One of a Cadence's small, hooded bodies, with the middle of its chest at x and y."""
    outline = ("M0 -23 C5 -20 6.5 -15 4.5 -10.5 C9 -9 10.5 -6 11.5 0 L13.5 9 L10.5 9.5 L8 1 L8.5 13 L5.5 13.5 L5 21 L7 23 L1.8 23 " +
               "L1.2 14 L-1.2 14 L-1.8 23 L-7 23 L-5 21 L-5.5 13.5 L-8.5 13 L-8 1 L-10.5 9.5 L-13.5 9 L-11.5 0 " +
               "C-10.5 -6 -9 -9 -4.5 -10.5 C-6.5 -15 -5 -20 0 -23Z")
    return _part(outline, (x, y + 2), "M0 -18.5 Q4 -14 0 -11 Q-4 -14 0 -18.5 M-4.5 -10.5 L0 -6.5 L4.5 -10.5", x = x, y = y)

_CADENCE = {
    "First body": _body(50, 25),
    "Second body": _body(84, 60),
    "Third body": _body(70, 115),
    "Fourth body": _body(30, 115),
    "Fifth body": _body(16, 60),
}

_DRAWINGS = {"Baseline": _BASELINE, "Vesh": _VESH, "Cadence": _CADENCE}

def _backdrop(color):
    """A measuring ring and its axes."""
    x, y, pen = _WIDTH / 2, _HEIGHT / 2, dict(stroke = color, stroke_width = 0.5, decor = True)
    spokes = [[(x + r * sin(turn), y + r * cos(turn)) for r in (44, 47)] for turn in range(0, 360, 10)]
    return [circle(x, y, 44, **pen), circle(x, y, 12, dash = [1, 2], **pen), [path(spoke, **pen) for spoke in spokes]]

def anatomy(species, keyed = True, ink = ULTRAMARINE, skin = TINT, **options):
    """A species' figure, with each part lettered as in its table and any vital part in lemon."""
    shapes, keys = [], []
    for i, part in enumerate(SPECIES[species].parts):
        art = _DRAWINGS.get(species, {}).get(part["name"]) or fail("templates/anatomy.star has no drawing of the " + part["name"])
        vital = part["kind"] == "vital"
        detail = path(art.detail, stroke = ULTRAMARINE if vital else ink, stroke_width = 0.55) if art.detail else None
        shapes.append(group(path(art.outline, fill = LEMON if vital else skin, stroke = ink, stroke_width = 0.9), detail, **art.placing))
        letter = box(
            text(PART_KEYS[i], size = 7, bold = True, color = WHITE, line_height = 1),
            width = 9,
            height = 9,
            radius = 4.5,
            fill = ink,
        )
        keys.append(at(art.key[0], art.key[1], letter, anchor = "center"))
    return canvas(_backdrop(mix(skin, ink, 0.3)), shapes, keys if keyed else None, view = (_WIDTH, _HEIGHT), **options)
