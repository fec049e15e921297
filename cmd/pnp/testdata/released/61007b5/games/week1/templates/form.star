"""Fields for a pencil."""

load("@std/form.star", std_blank = "blank", std_tick = "tick")
load("templates/quantities.star", "QUANTITIES")
load("templates/style.star", "GREY", "INK")

_UNIT_WIDTH = mm(8)

def tick(words = None):
    """A box to tick, and its label."""
    return std_tick(words, color = INK)

def choice(*options):
    """A box for each option."""
    return row([tick(option) for option in options], gap = mm(3.5), valign = "middle")

def blank(words, units = None, **options):
    """A line to write on, which takes the spare room unless it has a width."""
    after = text(units, width = _UNIT_WIDTH) if units else None
    return std_blank(words, after = after, color = GREY, height = mm(6), **(options or dict(grow = 1)))

def answer(key, **options):
    """A line for one of QUANTITIES."""
    return blank(QUANTITIES[key].symbol + " =", QUANTITIES[key].units, **options)

def line(*fields, **options):
    """Fields side by side, a pencil's height tall."""
    return row(fields, **dict(dict(gap = mm(4), valign = "middle", min_height = mm(7)), **options))

def verdict():
    """The Teacher's Verdict."""
    return choice("APPROVED", "REJECTED")

def result():
    """How a roll fell."""
    return choice("Pass", "Fail")
