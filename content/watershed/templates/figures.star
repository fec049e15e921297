"""The rulebook's tables and pictures, made from the rules and from the pieces themselves."""

load("@std/book_parts.star", "listing", "ruled_table")
load("@std/track.star", "track")
load("templates/basin_colors.star", "HAZE", "TEAL")
load("templates/book.star", "LOOK")
load("templates/style.star", "METER_COLORS", "RUST", "meter_badge")

_CORNER = mm(3)

def _part(picture, count, name):
    return row(box(picture, width = mm(15), height = mm(19)), text("**{{ count }}** {{ name }}", line_height = 1.15), gap = mm(2), valign = "middle")

def _only(component, name, **size):
    return _part(printed(component, **size), not_a_rule("One"), name)

def parts():
    """What is in the box."""
    phases, tokens = len(data("phases.csv")), data("tokens.csv")
    markers = [token for token in tokens if token.meter]
    loose = [token for token in tokens if not token.meter]

    def card(component):
        return printed(component, side = "back", height = mm(16), corner = _CORNER)

    def token(row):
        return printed("tokens/" + row.name, width = mm(13))

    return grid(
        _only("basin-mat", "basin mat", width = mm(15)),
        _part(card("phase-cards"), phases, "phase cards"),
        _part(card("action-cards"), phases, "action cards"),
        _part(card("seed-cards"), len(data("seeds.yaml")), "seed cards"),
        _part(token(markers[0]), len(markers), "track markers"),
        [_part(token(kind), kind.quantity, plural(kind.quantity, kind.part)) for kind in loose if kind.quantity],
        _only("trace-strip", "trace strip", height = mm(16)),
        _only("player-aid", "player aid", height = mm(16)),
        columns = 3,
        gap = mm(2),
        row_gap = mm(1.5),
        size = 9.5,
    )

def token_named(name):
    """A row of tokens.csv."""
    return {token.name: token for token in data("tokens.csv")}[name]

def markers():
    """Each track marker."""
    return grid([printed("tokens/" + token.name, width = mm(16)) for token in data("tokens.csv") if token.meter], columns = 4, gap = mm(3), align = "center")

def card_pair(phase):
    """A phase's cards, side by side."""
    return row([printed("{{ deck }}/{{ phase }}", width = mm(49), corner = _CORNER) for deck in ("phase-cards", "action-cards")], align = "spread")

def seed_row():
    """The seed cards, with the first large enough to scan."""
    names = ["seed-cards/" + seed.name for seed in data("seeds.yaml")]
    return row(
        printed(names[0], width = mm(66), corner = _CORNER),
        column([printed(name, width = mm(32), corner = _CORNER) for name in names[1:]], valign = "spread"),
        align = "spread",
    )

def action_order():
    """The steps on the player aid."""
    return listing(LOOK, data("aid.yaml").order, 1)

def full_track(meter):
    """A meter's whole track, as on the mat."""
    values = range(METER_MIN, METER_MAX + 1)
    cell = min(mm(11), mm(86) / len(values) - mm(1.5))
    return row(meter_badge(meter, mm(10)), track(values, cell = cell, color = METER_COLORS[meter]), gap = mm(3), valign = "middle", align = "center")

def strip_on_its_side():
    """The trace strip, turned to fit the page."""
    return box(printed("trace-strip", height = mm(102), rotate = -90))

def changes():
    """What each playable action needs and does."""
    return ruled_table(LOOK, [["Phase", "Needs", "Changes"]] + [
        [
            "**{{ phase }}**",
            needed(phase),
            listed(["{{ capital(meter) }}\u00a0{{ signed(change) }}" for meter, change in action.changes.items()], last = ""),
        ]
        for phase, action in ACTIONS.items()
    ], size = 9.5, cell_padding = (3, 3))

def turn_table(turn):
    """One action, with the meters before and after it."""
    before, after, success = turn.before, turn.after, turn.success

    def cell(meter):
        changed = after[meter] != before[meter]
        return text(after[meter], bold = changed, fill = mix("white", METER_COLORS[meter], 0.18) if changed else None)

    outcome = "on to {{ after['phase'] }}" if success else "blocked"
    return column(
        text("**{{ turn.phase }}**, {{ outcome }}", color = TEAL if success else RUST, size = 11),
        ruled_table(
            LOOK,
            [
                [""] + [meter_badge(meter, mm(7)) for meter in METERS],
                ["Before"] + [before[meter] for meter in METERS],
                ["After"] + [cell(meter) for meter in METERS],
            ],
            columns = ["auto"] + ["1fr"] * len(METERS),
            align = ["left", "center"],
        ),
        text("Record:  `{{ turn.line }}`", fill = HAZE, padding = (mm(1.2), mm(1.4))),
        gap = mm(1.5),
    )
