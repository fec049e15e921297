"""What commitments.yaml offers, and the words for it on the cards, the sheets and the book's pages."""

load("rules/shared.star", "CLOCK_FLOOR")
load("rules/stations.star", "gate_for")
load("rules/wording.star", "clock", "gc", "sentences")

def commitments_of(role):
    """The cards that a role chooses between."""
    return [card for card in data("commitments.yaml") if card.role == role]

def sources_of(token):
    """The names of the commitments that give some "gc", "momentum" or "safety"."""
    return [card.name for card in data("commitments.yaml") if (getattr(card, token) or 0) > 0]

POLICIES = {card.name: card.loss for card in commitments_of("Astronomer")}  # Each policy's allowance.

def if_short(card):
    """What is left to a team that cannot pay for a card, if it costs anything."""
    cheaper = ["the " + other.name for other in commitments_of(card.role) if (other.gc or 0) > card.gc]
    return "If you cannot, you must take {{ listed(cheaper, last = 'or') }}." if card.gc < 0 else ""

def _effects(card):
    gains = [gc(card.gc)] if card.gc > 0 else []
    if card.momentum:
        gains.append(unit(card.momentum, "Momentum"))
    return sentences(
        card.gc < 0 and "Pay {{ gc(-card.gc) }}.",
        gains and "Gain {{ listed(gains) }}.",
        card.clock and clock(card.clock) + (" (min {{ CLOCK_FLOOR }})." if card.clock < 0 else "."),
        card.safety and "Take {{ counted(card.safety, 'Safety token') }}.",
    )

def effect_now(card):
    """What a commitment does as it is locked."""
    nothing = "No change to GC or the Clock." if card.loss else "Free."
    return sentences(_effects(card) or nothing, card.also)

def effect_later(card):
    """What a commitment does for the rest of the week."""
    return sentences(
        card.loss and "Use $Δv_{loss}$ = {{ unit(card.loss, 'm/s') }} for the speed lost to the air.",
        card.loss and "Add it to $v_{esc}$ at {{ gate_for('v_0') }}.",
        card.later,
    )

def does_more(card):
    """Whether a policy has more to it than its allowance, its GC and its move of the Clock."""
    return any([card.momentum, card.safety, card.also, card.later, card.book])

def effect_in_full(card):
    """A commitment as the rulebook tells it."""
    return sentences(effect_now(card), card.book or effect_later(card))
