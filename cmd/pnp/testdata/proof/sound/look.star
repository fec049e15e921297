"""Each ground comes near to a fault, and has none."""

def ground(row, piece):
    white = box(text(row.text, color = "white"))
    black = box(text(row.text))
    if row.name == "gradient":
        return stack(white, fill = linear("navy", "darkred"))
    if row.name == "picture":
        return stack(image("night.png", fit = "cover"), white)
    if row.name == "panel":
        return box(box(text(row.text), fill = "#ffffffcc", padding = 6), fill = "black")
    if row.name == "art":
        return stack(circle(0, 0, 60, fill = "teal"), circle(piece.width - 25, 200, 30, fill = "gold"), black)
    if row.name == "ruled":
        return stack(black, path([(20, 126), (160, 126)], stroke = "black", stroke_width = 0.5), fill = hatch("silver"))
    if row.name == "shadow":
        return stack(at(20.7, 20.7, text(row.text, color = "black")), at(20, 20, text(row.text, color = "white")), size = 24, fill = "teal")
    if row.name == "watermark":
        return stack(box(text("RARE", size = 60, color = "#eee"), decor = True), black)
    return column(text(row.text), text(row.text), size = 20, line_height = 0.9, padding = mm(6))
