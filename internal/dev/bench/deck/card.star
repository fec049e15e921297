"""The benchmark card. deck.typ is its twin: change both or neither."""

INK = "#222222"

def front(row, piece):
    art = image(row.photo, fit = "cover") if row.photo else box(icon(row.icon, size = 72))
    return stack(
        column(
            row(
                text(row.title, size = 13.5, bold = True, grow = 1),
                shape("circle", text(row.cost, size = 15, bold = True), width = 24, height = 24, fill = INK, color = "white"),
                valign = "middle",
            ),
            stack(art, height = 81),
            text(row.body, size = 9, min_size = 8, line_height = 1.25),
            gap = 6,
            padding = 9,
            radius = 9,
            fill = "#fffaf0",
            stroke = INK,
            stroke_width = 2,
            color = INK,
        ),
        padding = piece.safe,
        fill = row.color,
    )
