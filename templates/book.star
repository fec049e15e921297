"""The stock theme for books. Start your own from it: dict(stock(book, …), cover = my_cover)."""

load("@std/book_pages.star", "back_cover", "cover", "notes", "running")
load("@std/book_parts.star", "callout", "code", "contents", "figure", "heading", "listing", "reference", "ruled_table")
load("@std/theme.star", "ACCENT", "INK", "deep")

def look(accent = ACCENT, ink = INK, font = "Source Sans 3", heading_font = None, size = 10):
    """The colours and type that the parts of a book share."""
    return struct(
        accent = accent,
        ink = ink,
        font = font,
        heading_font = heading_font or font,
        size = size,
        tint = mix("white", accent, 0.08),
        rule = mix("white", ink, 0.35),
    )

def theme(book, accent = ACCENT, ink = INK, font = "Source Sans 3", heading_font = None, size = 10, columns = None, subtitle = "Rulebook", covers = True):
    """One column on a small page and two on a large one, with a cover and running heads."""
    style = look(deep(accent), ink, font, heading_font, size)
    side = clamp(book.width * 0.075, mm(5), mm(17))
    return dict(
        margins = (max(side * 1.3, book.safe + mm(9)), side, max(side * 1.2, book.safe + mm(9)), side * 1.2),
        columns = columns or (2 if book.width > inch(7) else 1),
        column_gap = mm(7),
        gap = size * 0.55,
        block_gap = size * 0.9,
        heading_gaps = (size * 2.2, size * 1.4, size),
        numbered = 2,
        new_page = 0,
        type = dict(font = font, size = size, color = ink, line_height = 1.32),
        heading = lambda target: heading(style, target),
        list = lambda items, start: listing(style, items, start),
        table = lambda rows, align: ruled_table(style, rows, align = align),
        callout = lambda kind, title, content: callout(style, kind, title, content),
        figure = lambda content, target: figure(style, content, target),
        formula = lambda content: text(content, align = "center", size = size * 1.1, min_size = size * 0.8),
        code = lambda content: code(style, content),
        rule = lambda: box(height = 0.6, fill = style.rule),
        reference = reference,
        contents = lambda entries: contents(style, entries),
        page = lambda page: running(style, book, page),
        notes = lambda page: notes(style, book, page),
        cover = (lambda page: cover(style, book, subtitle)) if covers else None,
        back_cover = (lambda page: back_cover(style, book)) if covers else None,
    )
