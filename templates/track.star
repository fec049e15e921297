"""Numbered tracks for a marker to move along."""

load("@std/theme.star", "ACCENT", "PAPER", "ink_on")

def track(values, start = None, cell = mm(18), gap = mm(1.5), outline = "rounded", color = ACCENT, fill = PAPER, start_label = "start"):
    """A row of cells, one for each value. The starting value is solid and labelled, so it shows in grey too."""

    def one(value):
        starts = value == start
        return shape(
            outline,
            column(
                text(value, size = cell * 0.42, bold = True, line_height = 1, features = ["lnum"]),
                text(start_label, size = 7, bold = True, caps = True, tracking = 0.04) if starts else None,
                align = "center",
            ),
            width = cell,
            height = cell,
            fill = color if starts else fill,
            color = ink_on(color) if starts else color,
            stroke = color,
            stroke_width = 1.1,
        )

    rail = box(box(height = cell / 5, fill = color), align = "stretch", padding = (0, cell / 2))
    return stack(rail, row([one(value) for value in values], gap = gap, valign = "middle"))
