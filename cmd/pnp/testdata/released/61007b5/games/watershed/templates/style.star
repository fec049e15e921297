"""The look that every Watershed piece shares."""

load("templates/basin_colors.star", "INK", "PAPER", "TEAL")

DISPLAY = "Alegreya"
WHITE = "#ffffff"
DEEP_RIVER = "#1f6795"
DEEP_MOSS = "#3f6b3a"
RUST = "#9c4126"
RULE = mix(TEAL, WHITE, 0.45)

METER_COLORS = {
    "health": DEEP_MOSS,
    "flow": DEEP_RIVER,
    "cloud": "#4d6b7c",
    "pollution": "#4b3a4f",
    "energy": "#8a5f0a",
    "groundwater": "#6b4a30",
    "reservoir": TEAL,
    "pressure": RUST,
}

# The outline of each meter's marker, which its track and the player aid repeat.
METER_SHAPES = {token.meter: token.shape for token in data("tokens.csv") if token.meter}

def title(content, size, **options):
    """Large type in the display face."""
    return text(content, font = DISPLAY, size = size, bold = True, line_height = 1.05, features = ["lnum"], **options)

def label(content, color = TEAL, size = 7, **options):
    """A small heading in spaced capitals."""
    return text(content, size = size, bold = True, caps = True, tracking = 0.06, color = color, **options)

def meter_badge(meter, size):
    """A meter's icon on the outline of its marker."""
    return shape(METER_SHAPES[meter], icon(meter, size = size * 0.54), width = size, height = size, fill = METER_COLORS[meter], color = WHITE)

def sheet(*children, **options):
    """A column of dark text on the off-white ground."""
    return stack(box(fill = PAPER, decor = True), column(children, color = INK, **options))
