"""Things to write on with a pencil."""

load("@std/theme.star", "INK", "RULE")

LINE_SPACING = mm(7)
TICK_SIZE = mm(3.6)

def lines(count, spacing = LINE_SPACING, color = RULE, **options):
    """Writing lines. Given more room, they spread out to fill it."""
    rule = box(min_height = spacing, grow = 1, stroke = color, stroke_width = 0.5, sides = "bottom")
    return column([rule] * count, **options)

def blank(label = None, value = None, after = None, color = RULE, height = LINE_SPACING, **options):
    """A line to write on, with a label before it and a unit after. A value fills it in."""
    line = box(value, grow = 1, min_height = height, valign = "bottom", stroke = color, stroke_width = 0.5, sides = "bottom")
    return row(label, line, after, valign = "bottom", gap = mm(1.2), **options)

def tick(label = None, checked = False, size = TICK_SIZE, color = INK, round = False):
    """A box to tick, with a label after it."""
    mark = icon("check", size = size * 0.8) if checked else None
    square = box(mark, width = size, height = size, stroke = color, stroke_width = 0.7, radius = size / 2 if round else 0)
    return row(square, label, valign = "middle", gap = mm(1.2))

def ticks(count, size = TICK_SIZE, color = INK, round = False):
    """A row of boxes to tick."""
    return row([tick(size = size, color = color, round = round)] * count, gap = mm(1))
