"""Action cards say what to do."""

load("@std/card.star", "field")
load("templates/backs.star", "deck_back", "drops")
load("templates/basin_colors.star", "HAZE", "PAPER", "SAND")
load("templates/cards.star", "header", "inset", "reserved", "to_write")
load("templates/style.star", "DEEP_RIVER", "METER_COLORS", "RUST", "meter_badge", "sheet")

def _change(meter, amount):
    """One meter's change, to be read at a glance."""
    sign = "+" if amount > 0 else ""
    return row(meter_badge(meter, mm(6)), text(sign, amount, size = 11, bold = True, color = METER_COLORS[meter]), valign = "middle", gap = mm(0.7))

def _copy(row, piece):
    main = {} if row.then else dict(size = 12, min_size = 8)  # a card with less to say says it larger
    return [
        row(
            [_change(meter, amount) for meter, amount in ACTIONS[row.id].changes.items()],
            gap = mm(2),
            padding = (mm(1.2), inset(piece)),
            fill = HAZE,
        ),
        column(
            field("Action", row.action, color = DEEP_RIVER, **main),
            field("Then", row.then, color = DEEP_RIVER),
            gap = mm(1.6),
            padding = (mm(2.2), inset(piece), mm(1.5), inset(piece)),
            grow = 1,
        ),
        field(":blocked: If blocked", row.blocked, color = RUST, size = 9, fill = mix(SAND, PAPER, 0.55), padding = (mm(2), inset(piece), inset(piece), inset(piece))),
    ]

def _draft(piece):
    return [
        column(
            to_write("Action", 3, DEEP_RIVER),
            to_write("Then", 1, DEEP_RIVER),
            to_write(":blocked: If blocked", 2, RUST),
            gap = mm(2),
            padding = (mm(2.5), inset(piece), mm(3), inset(piece)),
            grow = 1,
        ),
        reserved(piece),
    ]

def front(row, piece):
    return sheet(
        header(piece, "Action", row.name, row.icon, DEEP_RIVER, id = row.id),
        _draft(piece) if piece.draft else _copy(row, piece),
        size = 10,
        min_size = 8.7,
        line_height = 1.17,
    )

def back(row, piece):
    return deck_back(piece, DEEP_RIVER, drops, "drop", "Action")
