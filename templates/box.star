"""A box for a shelf: a cover, a back that lists the contents, and spines. It fits every box that pnp knows."""

load("@std/internal/box_parts.star", "blurb_text", "contents", "facts", "medal", "title")
load("@std/internal/offer.star", "figure", "offer", "style", "symbol", "words")
load("@std/pattern.star", "rays")
load("@std/theme.star", "ACCENT", "deep", "ink_on")

def front(
        row,
        piece,
        cover = None,
        label = None,
        tagline = None,
        blurb = None,
        players = None,
        time = None,
        age = None,
        credit = None,
        accent = ACCENT,
        emblem = "star",
        title_font = "Alegreya"):
    """Draws whichever panel, or wrap, it is asked for."""
    top, right, bottom, left = piece.margins
    width, height = piece.width - left - right, piece.height - top - bottom
    if min(width, height) < _LEAST_ROOM:
        return None
    ink = ink_on(accent)
    minutes = _with_unit(time, "\u00a0" + wording("minutes"))
    figures = [("person", players), ("clock", minutes), (None, _with_unit(age, "+"))]
    look = struct(
        cover = cover,
        name = label or game.title,
        tagline = tagline,
        blurb = blurb,
        credit = credit,
        facts = [fact for fact in figures if fact[1]],
        ground = accent,
        ink = ink,
        faint = mix(accent, ink, 0.08),
        strong = deep(accent),
        emblem = emblem,
        font = title_font,
        width = width,
        height = height,
        scale = sqrt(width * height / _POKER_ROOM),
    )
    return _role(piece)(look, piece)

# A panel with less room than a line of small type has only the ground.
_LEAST_ROOM = 9
_POKER_ROOM = mm(58) * mm(76)

def _with_unit(value, unit):
    return "{{ value }}" + unit if type(value) == "int" else value

def _role(piece):
    if piece.panel == piece.wrap:
        return _picture
    if piece.side == "back" or piece.panel in ("tuck", "left_wing", "right_wing"):
        return _nothing
    if piece.box == "display":  # which lies on its largest panel
        return {"top": _cover, "bottom": _back}.get(piece.panel, _spine)
    return {"front": _cover, "back": _back, "back_flap": _flap}.get(piece.panel, _spine)

def _nothing(look, piece):
    return None

def _picture(look, piece):
    art = image(look.cover, fit = "cover") if look.cover else rays(look.ground, look.faint, count = 24)
    return stack(art, fill = look.ground)

def _cover(look, piece):
    space = mm(3) * look.scale
    heading = title(look, 25 * look.scale)
    strip = facts(look, clamp(8.5 * look.scale, 8, 20))
    if "back" not in piece.panels:  # or these would be printed nowhere
        size = _reading_size(look)
        heading, strip = [heading, blurb_text(look, size)], [strip, _credit(look, size)]
    if look.cover:
        under = None if piece.wrap else _picture(look, piece)
        return stack(under, _over_picture(look, piece, heading, strip, space), color = look.ink)
    side = min(look.width * 0.56, look.height * (0.4 if "back" in piece.panels or not look.blurb else 0.25))
    emblem = medal(look, side, shine = 0 if piece.wrap else piece.width + piece.height)
    middle = column(emblem, heading, align = "center", valign = "middle", gap = space, grow = 1)
    ground = None if piece.wrap else look.ground
    return column(middle, strip, gap = space, padding = _padding(look, piece), fill = ground, color = look.ink)

def _over_picture(look, piece, heading, strip, space):
    """The words stand on a band at the foot, so that they read on any picture."""
    _, right, bottom, left = _padding(look, piece)
    band = column(heading, strip, gap = space, padding = (space, right, bottom, left), fill = look.ground)
    return column(spacer(), band)

def _reading_size(look):
    return clamp(8.5 * sqrt(look.scale), 8, 16)

def _credit(look, size):
    return look.credit and text(look.credit, size = size * 0.82, min_size = 6, align = "center")

def _flap(look, piece):
    """The upper half of a hook box's back."""
    size = _reading_size(look) * 1.1
    words = blurb_text(look, size) if look.blurb else title(look, 20 * look.scale)
    return _backed(look, piece, column(words, valign = "middle", grow = 1), size)

def _back(look, piece):
    size = _reading_size(look)
    credit = _credit(look, size)
    if piece.box == "hook":
        listed = column(contents(look, size, look.width), valign = "middle", grow = 1)
        return _backed(look, piece, [listed, credit], size)
    size = min(size * max(sqrt(look.scale), 1), 20)
    wide = look.width > 1.25 * look.height
    roomy = look.scale > 1.5 and not wide
    pitch = column(
        box(medal(look, min(look.width, look.height) * 0.3, shine = 0), padding = (0, 0, size, 0)) if roomy else None,
        title(look, size * 2, tagline = not look.blurb),
        blurb_text(look, size),
        gap = size * 0.6,
        valign = "middle",
        grow = 1,
    )
    if wide:
        listed = column(contents(look, size, look.width / 2), valign = "middle", grow = 1)
        body = row(pitch, listed, gap = 2 * size, grow = 1)
    else:
        body = column(pitch, contents(look, size, look.width), gap = size * 0.7, grow = 1)
    return _backed(look, piece, [body, credit], size)

def _padding(look, piece):
    """A large panel has wider margins than it needs."""
    spare = mm(0.8) + max(look.scale - 1, 0) * mm(4)
    return [margin + spare for margin in piece.margins]

def _backed(look, piece, children, size):
    return column(children, gap = size * 0.5, padding = _padding(look, piece), fill = look.ground, color = look.ink)

def _spine(look, piece):
    """The title along the panel's length. On an upright spine it reads downwards, as on a book."""
    upright = look.height > look.width
    length, depth = max(look.width, look.height), min(look.width, look.height)
    on_picture = piece.wrap and look.cover
    size = min(depth / (1.7 if on_picture else 1.25), length / 9)
    name = text(look.name, font = look.font, size = size, min_size = 6, bold = True, line_height = 1.1, max_lines = 1)
    mark = icon(look.emblem, size = size * 0.8) if len(look.name) * size / 2 < length * 0.8 else None
    backing = dict(fill = look.ground, padding = (size * 0.2, size * 0.5), radius = size * 0.2) if on_picture else {}
    plate = row(mark, name, gap = size * 0.4, valign = "middle", **backing)
    return stack(
        box(plate, padding = (0, max(length - inch(3), 0) / 16), rotate = 90 if upright else 0),
        padding = piece.margins,
        fill = None if piece.wrap else look.ground,
        color = look.ink,
    )

_OFFER = offer(
    "box",
    dict(front = style("Box")),
    emblem = symbol("Emblem"),
    cover = words("Cover picture", "A file in the game’s folder, such as art/cover.png."),
    label = words("Title", "The game’s title, if this is blank."),
    tagline = words("Tagline"),
    players = figure("Players"),
    time = figure("Minutes to play"),
    age = figure("Youngest age"),
    credit = words("Credit"),
)
