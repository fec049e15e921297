"""Phrases that the book, the sheets and the cards all use."""

load("rules/physics.star", "MATERIALS", "is_fictional")
load("rules/shared.star", "FEWEST_PLAYERS", "ROLL", "success_chance")
load("rules/shared.star", "GATE_GC", "GATE_TOKENS", "TUTORING_GC", "TUTORING_TIME")
load("rules/stations.star", "SWITCH_CLOCK", "SWITCH_GC")

def gc(amount):
    """A sum of Group Currency."""
    return unit(amount, "GC")

def modifier(amount):
    """A change to a roll, with its sign."""
    return signed(amount, zero = "±0")

def clock(change):
    """A move of the Clock."""
    return "Clock\u00a0" + modifier(change)

def change(amount):
    """A gain or loss in a table, with a dash for none."""
    return signed(amount) if amount else "—"

def exact_percent(share):
    """A share in per cent, not rounded."""
    return "{{ share * 100 }}%"

def sentences(*parts):
    """Those of the parts that have something to say, run together."""
    return " ".join([part for part in parts if part])

def the_first(count, noun):
    """The first of something, or each of the first few. Either takes a singular verb."""
    return "the first " + noun if count == 1 else "each of the first {{ words(count) }} {{ plural(count, noun) }}"

def players():
    """How many can play."""
    most = len(data("stations.yaml"))
    return span(FEWEST_PLAYERS, most) if FEWEST_PLAYERS < most else str(most)

def at_or_under():
    """How the dice must stand to effective skill for a roll to succeed."""
    skills = range(ROLL.min, ROLL.max + 1)
    chances = [success_chance(skill) for skill in skills]
    if chances == [ROLL < skill for skill in skills]:
        return "under"
    return claim(chances == [ROLL <= skill for skill in skills], "at or under")

def yield_list():
    """Each material's yield strength, in a line."""
    told = "fictional %s as the Teacher approves, usually %s"
    return "; ".join([
        (told if is_fictional(name) else "%s %s") % (name, unit(strength, "MPa"))
        for name, strength in MATERIALS.items()
    ])

GATE_REWARD = "{{ gc(GATE_GC) }} and {{ counted(GATE_TOKENS, 'Gate Bonus token') }}"  # What an APPROVED gate earns.
TUTORING_PRICE = "{{ gc(TUTORING_GC) }} and {{ unit(TUTORING_TIME, 'Teacher Time') }}"  # What Tutoring costs.
SWITCH_PRICE = gc(SWITCH_GC) + (" and " + clock(SWITCH_CLOCK) if SWITCH_CLOCK else "")  # What the Emergency Model Switch costs.
