"""Phrases that the book, the sheets and the cards all use."""

load("rules/physics.star", "THIN_WALL_LIMIT", "THIN_WALL_RATIO")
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

GATE_REWARD = "{{ gc(GATE_GC) }} and {{ counted(GATE_TOKENS, 'Gate Bonus token') }}"  # What an APPROVED gate earns.
TUTORING_PRICE = "{{ gc(TUTORING_GC) }} and {{ unit(TUTORING_TIME, 'Teacher Time') }}"  # What Tutoring costs.
SWITCH_PRICE = gc(SWITCH_GC) + (" and " + clock(SWITCH_CLOCK) if SWITCH_CLOCK else "")  # What the Emergency Model Switch costs.
VALIDITY = "$t ≤ {{ THIN_WALL_RATIO }} · r_i$ ({{ unit(sig(THIN_WALL_LIMIT), 'm') }})"  # When a wall counts as thin.
