"""Each look plants one fault."""

def _body(row):
    if row.look == "cramped":
        return text(row.text, width = mm(20), height = mm(6))
    if row.look == "unsafe":
        return at(-mm(4), mm(20), text(row.text))
    if row.look == "collision":
        return stack(text("Words that were here first."), text(row.text))
    if row.look == "hidden":
        return stack(text(row.text), box(fill = "tan"))
    if row.look == "small":
        return text(row.text, size = 4)
    if row.look == "hairline":
        return column(text(row.text), box(height = 4, stroke = "black", stroke_width = 0.1, sides = "bottom"))
    if row.look == "pale":
        return text(row.text, color = "#bbb")
    if row.look == "night":
        return box(text(row.text), fill = "#223", padding = 6)
    return text(row.text)

def card(row, piece):
    band = None
    if row.look == "band":
        band = path([(0, 0), (piece.width, 0), (piece.width, 10), (0, 10)], closed = True, fill = "teal")
    return stack(band, column(text(row.name, size = 16), _body(row), gap = 6, padding = mm(5)))

def marker(row, piece):
    return box(icon("star", size = 24, color = "white"), fill = row.color)

def board(row, piece):
    return box(text("Across the fold", size = 40))
