"""The rulebook's theme."""

load("@std/book.star", stock = "theme")
load("templates/anatomy.star", "anatomy")
load("templates/emblem.star", "graph_paper", "seal")
load("templates/style.star", "FORM_TYPE", "HAIRLINE", "LEMON", "OUTLINE", "TINT", "ULTRAMARINE", "WHITE")
load("templates/style.star", "display", "label", "ledger", "stamp", "writing")
load("templates/words.star", "die")

_FORM = "Form CU-5"
_INK = "#15183a"
_SIZE = 10
_MARGIN = mm(16)

def _heading(target):
    if target.level == 1:
        tab = box(display(target.number, 15, color = LEMON), width = mm(14), fill = ULTRAMARINE) if target.number else None
        title = box(display(target.title, 15, caps = True), align = "left", grow = 1, padding = (mm(2.5), mm(4)), fill = LEMON)
        return column(row(tab, title, color = ULTRAMARINE), padding = (0, 0, mm(3), 0))
    line = row(text(target.number, bold = True, size = 9.5), display(target.title, 10, grow = 1), gap = mm(2), valign = "baseline")
    underlined = column(line, padding = (0, 0, mm(1), 0), stroke = ULTRAMARINE, stroke_width = OUTLINE, sides = "bottom")
    return column(underlined, color = ULTRAMARINE, padding = (0, 0, mm(1.6), 0))

def _callout(kind, title, content):
    head = label(title or kind, size = 9.5, color = ULTRAMARINE)
    return column(
        head,
        content,
        gap = mm(1),
        padding = mm(3),
        fill = TINT,
        stroke = ULTRAMARINE,
        stroke_width = 2,
        sides = "top",
        min_height = 1,
    )

def _ground(*children):
    words = column(children, valign = "spread", padding = _MARGIN, color = WHITE)
    return stack(graph_paper(mm(6.35)), words, fill = ULTRAMARINE)

def _cover(page):
    article, name = game.title.split(" ", 1)
    title = column(
        display(article, 22, caps = True),
        display(name, 49, min_size = 30, max_lines = 1, caps = True, color = LEMON),
        gap = mm(1),
    )
    figures = [anatomy(name, keyed = False, ink = WHITE, skin = ULTRAMARINE, height = mm(78), decor = True) for name in SPECIES]
    fields = [("Subject", "Other places, other times"), ("System", "RingBRP"), ("Contents", "The whole of the rules")]
    cells = [
        column(label(name, size = 8, color = LEMON), text(value, size = 12), padding = mm(3), stroke = WHITE, stroke_width = HAIRLINE)
        for name, value in fields
    ]
    return _ground(
        row(
            seal(mm(26)),
            column(display(_FORM, 12, caps = True), label("Field manual", size = 10), align = "right"),
            align = "spread",
            valign = "middle",
        ),
        title,
        grid(figures, columns = len(figures), gap = mm(2)),
        row(stamp("Filed in error", 17, angle = -5), align = "right"),
        grid(cells, columns = len(cells)),
    )

def _back_cover(page):
    blurb = column(
        display("A crossing is a filing error, made on purpose.", 20, color = LEMON),
        "Anybody can make one. The department sends its officers through to other places and other times, to put right what has " +
        "gone astray, and it keeps count of how much error they bring home.",
        "Each round: move the clip, roll a {{ die(REACTION_DIE) }}, add.",
        size = 13,
        gap = mm(6),
        padding = (0, mm(14)),
    )
    notice = "Basic Roleplaying is a trademark of Chaosium Inc. This game reproduces none of its text."
    foot = column(display(game.title, 12, caps = True), "Version {{ game.version }}", notice, gap = mm(2), padding = (0, mm(14)))
    return _ground(box(seal(mm(60)), padding = (mm(18), 0, 0, 0)), blurb, foot)

def theme(book):
    """The stock theme, dressed as a registry manual."""
    usual = stock(book, accent = ULTRAMARINE, ink = _INK, size = _SIZE)
    return dict(
        usual,
        notes = lambda page: column(_heading(struct(level = 1, number = "", title = "Notes")), writing(), padding = page.margins),
        type = dict(usual["type"], features = FORM_TYPE["features"], line_height = 1.28),
        heading = _heading,
        heading_gaps = (mm(9), mm(5), mm(4)),
        table = lambda rows, align: ledger(rows, ["auto", "1fr"] + ["auto"] * (len(align) - 2), align, valign = "top"),
        callout = _callout,
        cover = _cover,
        back_cover = _back_cover,
    )
