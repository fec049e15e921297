"""The sky over the basin: sun, clouds, rain, rising vapour and birds."""

load("templates/basin_colors.star", "CLOUD_SHADE", "HAZE", "PAPER", "RAINCLOUD", "RIVER", "SKY", "SUN", "TEAL")
load("templates/basin_geometry.star", "BOTTOM", "LEFT", "RIGHT", "TOP", "between", "fill_below", "noise")

# A cloud 100 wide, centred on its flat base.
_CLOUD = """M-43 0 A7 7 0 0 1-43.5-14 A11 11 0 0 1-26-21 A15.5 15.5 0 0 1 2-28
    A11.5 11.5 0 0 1 21-22 A10.5 10.5 0 0 1 38.5-14.5 A7.5 7.5 0 1 1 42.5 0 Z"""
_CLOUD_BELLY = "M-52-7 Q-42-2-33-6 Q-20 0-6-5 Q6-1 16-8 Q28-3 36-10 Q45-7 52-13 V1 H-52 Z"
_WISP = "M-14 0 A2 2 0 0 1-13-4 H-9 A5.5 5.5 0 0 1 1-6 A4 4 0 0 1 7.5-3.5 H14 A1.75 1.75 0 0 1 14 0 Z"

def _sun(x, y):
    """A disc with two haloes and alternating rays."""
    rays = [
        group(path([(0, -13.5), (0, -16 if i % 2 else -18.5)], stroke = SUN, stroke_width = 0.9), rotate = 15 * i)
        for i in range(24)
    ]
    haloes = group([circle(0, 0, radius, fill = PAPER, opacity = 0.3) for radius in (25, 21)], decor = True)
    return group(haloes, rays, circle(0, 0, 11, fill = SUN), circle(0, 0, 8.5, fill = mix(SUN, PAPER, 0.3)), x = x, y = y)

def _cloud(x, y, size, fill, shade):
    """A heaped cloud standing on y. The size is a scale, or a pair of them."""
    belly = group(path(_CLOUD_BELLY, fill = shade), clip = _CLOUD)
    return group(path(_CLOUD, fill = fill), belly, x = x, y = y, scale = size)

def _wisp(x, y, size):
    """A small, faint, faraway cloud."""
    return group(path(_WISP, fill = PAPER, opacity = 0.75), x = x, y = y, scale = size)

def _bird(x, y, size, tilt):
    """A gull in flight."""
    wings = "M-3-.6 Q-1.2-2 0-.3 Q1.2-2 3-.6 Q1.2-1.1 0 .5 Q-1.2-1.1-3-.6 Z"
    return group(path(wings, fill = TEAL), x = x, y = y, scale = size, rotate = tilt)

def sky():
    """Everything behind the land."""
    return [
        group(fill_below([(LEFT, TOP), (RIGHT, TOP)], linear(SKY, (0.6, HAZE), HAZE), BOTTOM), decor = True),
        _sun(115, 29),
        group(_wisp(178, 68, 0.8), _wisp(133, 82, 0.6), _wisp(326, 46, 0.7), decor = True),
    ]

def _rain(left, top, columns):
    """Slanting dashed streaks of uneven length."""
    streaks = []
    for i in range(columns):
        x, y, fall = left + 3.6 * i, top + 3 * noise(i, 1), between(19, 28, noise(i, 2))
        streaks.append(path([(x, y), (x + fall / 5, y + fall)], stroke = RIVER, stroke_width = 0.5, dash = [2.4, 2.6]))
    return group(streaks, opacity = 0.75)

def _vapour(x, y):
    """A thread of water vapour rising from y."""
    return group(path("M0 0 q-2-2.5 0-5 t0-5 t0-5", stroke = SKY, stroke_width = 0.9), x = x, y = y)

def weather():
    """Everything in the air in front of the land."""
    return [
        [_vapour(x, y) for x, y in [(88, 114), (90, 95), (103, 113)]],
        _rain(228, 47, 16),
        _cloud(247, 50, (-0.86, 0.98), RAINCLOUD, mix(RAINCLOUD, TEAL, 0.22)),
        _cloud(194, 55, (1.14, 1.22), PAPER, mix(RAINCLOUD, CLOUD_SHADE, 0.5)),
        group(_bird(146, 76, 1.1, -10), _bird(154, 71, 0.8, 6), _bird(157, 79, 0.65, -4), decor = True),
    ]
