"""Curves and repeatable scatter for the basin. A point is an (x, y) pair in millimetres."""

# The picture runs past its view on every side, into the bleed.
LEFT = -4
TOP = -4
RIGHT = 436
BOTTOM = 184

def noise(index, seed = 0):
    """A number from 0 to 1 that looks random and is the same in every build."""
    n = index * 7919 + seed * 104729 + 12345
    return (n * n * n // 1013 % 1000) / 1000

def between(low, high, share):
    """The number a share of the way from low to high."""
    return low + (high - low) * share

def _spline(before, start, end, after, t):
    """One coordinate of a Catmull-Rom curve, t of the way from start to end."""
    bend = 2 * before - 5 * start + 4 * end - after
    twist = 3 * (start - end) + after - before
    return start + t * (end - before + t * (bend + t * twist)) / 2

def curve(points, steps = 10):
    """Closely spaced points on a smooth line through the given ones."""
    padded = [points[0]] + points + [points[-1]]
    line = []
    for i in range(len(points) - 1):
        a, b, c, d = padded[i:i + 4]
        for step in range(steps):
            t = step / steps
            line.append((_spline(a[0], b[0], c[0], d[0], t), _spline(a[1], b[1], c[1], d[1], t)))
    return line + [points[-1]]

def meander(line, sway):
    """The same line with small wanders in it. Its ends stay put."""
    seed = len(line)
    middle = [(x + sway * sin(70 * i + 40 * seed), y + sway * cos(55 * i + 40 * seed)) for i, (x, y) in enumerate(line[1:-1])]
    return line[:1] + middle + line[-1:]

def ribbon(line, first_width, last_width):
    """The outline of a band that follows a line, changing width evenly."""
    last = len(line) - 1
    left, right = [], []
    for i, (x, y) in enumerate(line):
        behind, ahead = line[max(i - 1, 0)], line[min(i + 1, last)]
        dx, dy = ahead[0] - behind[0], ahead[1] - behind[1]
        reach = between(first_width, last_width, i / last) / 2 / sqrt(dx * dx + dy * dy)
        left.append((x + dy * reach, y - dx * reach))
        right.append((x - dy * reach, y + dx * reach))
    return left + right[::-1]

def fill_below(line, fill, floor = BOTTOM):
    """Fills everything from a line down to the floor."""
    return path(line + [(line[-1][0], floor), (line[0][0], floor)], closed = True, fill = fill)

def height_at(line, x):
    """The y of a left-to-right line at x."""
    for (x0, y0), (x1, y1) in zip(line, line[1:]):
        if x <= x1:
            return between(y0, y1, (x - x0) / (x1 - x0))
    return line[-1][1]

def scatter(x, y, rx, ry, count):
    """Points spread evenly over an ellipse, from back to front so that near things overlap far ones."""
    points = []
    for i in range(count):
        down = (2 * i + 1) / count - 1

        # Steps of the golden ratio never bunch up.
        across = ((i + x) * 618 % 1000) / 500 - 1
        points.append((x + rx * across * sqrt(1 - down * down), y + ry * down))
    return points
