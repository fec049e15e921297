"""An opponent's card, with its rail down the right-hand edge. What is not known is left to write in."""

load("templates/rail.star", "rail_fill")
load("templates/style.star", "FORM_TYPE", "HAIRLINE", "LEMON", "LINE", "OUTLINE", "RULE", "ULTRAMARINE", "WHITE")
load("templates/style.star", "display", "entry", "label", "ledger", "ruled", "stamp")
load("templates/emblem.star", "graph_paper", "seal")
load("templates/words.star", "SAMPLES", "die", "face", "mark")

_FORM = "Form CU-3"
_SIZE = 8
_RAIL_WIDTH = mm(12)
_RAIL_SIZE = 15
_RAIL_LABEL_HEIGHT = 12
_TRACK_COLUMNS = 7

def _rail(row, piece):
    offsets = rail_offsets()[::-1]

    height = (piece.height - 2 * piece.safe) / len(offsets)
    size = min(_RAIL_SIZE, floor(height - _RAIL_LABEL_HEIGHT))

    def cell(offset):
        number = entry(rail_box(lane_reaction(row.lane), offset), size, align = "center") if row.lane else None
        inside = column(label(signed(offset), size = _SIZE), number, height = height, padding = (mm(0.4), 0, 0, mm(1)))
        ends = (piece.safe if offset == offsets[0] else 0, piece.safe, piece.safe if offset == offsets[-1] else 0, 0)
        line = dict(stroke = ULTRAMARINE, stroke_width = OUTLINE, sides = "bottom") if offset != offsets[-1] else {}
        return column(inside, padding = ends, fill = rail_fill(offset), **line)

    return stack(
        column([cell(offset) for offset in offsets]),
        box(stroke = ULTRAMARINE, stroke_width = OUTLINE * 1.5, sides = "left"),
        width = _RAIL_WIDTH + piece.safe,
    )

def _figures(figures):
    values = [box(entry(value, 12), height = mm(5.5)) for value in figures.values()]
    return ruled(grid([label(name, size = _SIZE, align = "center") for name in figures] + values, columns = len(values)), sides = "bottom")

def _write_in(name):
    return ruled(label(name, size = _SIZE), grow = 1, min_height = LINE, sides = "bottom")

def _weapon(row):
    weapon = WEAPONS.get(row.weapon)
    if not weapon:
        return [_write_in("Weapon, damage"), _write_in("Wounds")]
    limits = range_limits(weapon)
    chances = ["**{{ final_chance(row.attack, modifier = range_modifier(weapon, limit)) }}**" for limit in limits]
    bands = [["Metres" + mark(weapon, "range")] + limits, ["Hit %"] + chances]
    return [
        column(
            text("**{{ weapon.name }}** {{ weapon.damage }}{{ mark(weapon, 'damage') }}", size = 10),
            "{{ weapon.rounds }}{{ mark(weapon, 'rounds') }} rounds" if weapon.rounds else None,
            ledger(bands, ["auto"] + ["1fr"] * len(limits), cell_padding = (1.5, 2.5)) if limits else None,
            gap = mm(0.5),
        ),
        _write_in("Wounds"),
    ]

def _track(hp):
    def cell(points):
        down = condition(points) == "down"
        return box(points, height = mm(5), stroke = RULE, stroke_width = HAIRLINE, fill = LEMON if down else None, bold = down)

    return grid(
        [cell(points) for points in range(hp or SAMPLES.blank_card_hit_points, 0, -1)],
        columns = _TRACK_COLUMNS,
    )

def _heading(row, piece):
    title = display(row.name, 12, min_size = 9, max_lines = 1, caps = True) if row.kind != "Blank" else box(fill = WHITE, height = mm(7))
    kind = "Opposition tier" if row.kind == "Tier" else "Opposition"
    return column(
        label(kind, size = _SIZE, color = LEMON),
        title,
        gap = mm(0.6),
        fill = ULTRAMARINE,
        color = WHITE,
        padding = (piece.safe + mm(0.5), mm(2), mm(2), piece.safe + mm(0.5)),
    )

def front(row, piece):
    """The figures that a fight needs."""
    attack = row.attack
    rolls = [face(band(attack)) if attack else "" for band in (special_to, critical_to)]
    brawl = "{{ fallback_brawl(attack) }}%" if attack else ""
    body = column(
        _figures({"Attack": "{{ attack }}%" if attack else "", "Special": rolls[0], "Critical": rolls[1]}),
        _weapon(row),
        _figures({"Armour": row.armour, "Brawl": brawl, "Major": major_wound(row.hp) if row.hp else ""}),
        column(
            text(label("Hit points", size = _SIZE), " · down at {{ most_when_down() }}"),
            _track(row.hp),
            gap = mm(0.6),
        ),
        text("*{{ row.note }}*") if row.note else None,
        text("**Reaction:** clip's box + {{ die(REACTION_DIE) }} :arrow-right:", align = "right"),
        gap = mm(1.2),
        grow = 1,
        padding = (mm(1.8), mm(2), piece.safe + mm(0.5), piece.safe + mm(0.5)),
    )
    return row(column(_heading(row, piece), body, grow = 1), _rail(row, piece), fill = WHITE, **dict(FORM_TYPE, size = _SIZE))

def back(row, piece):
    """The same for every card, so that it gives nothing away."""
    words = column(
        display(game.title, 11, caps = True, color = WHITE),
        seal(mm(36)),
        stamp("Restricted", 10, angle = -6),
        label(_FORM, size = _SIZE, color = WHITE),
        align = "center",
        valign = "spread",
        padding = (piece.safe + mm(6), piece.safe),
    )
    return stack(graph_paper(mm(4)), words, fill = ULTRAMARINE)
