# Every number in the game. Change one here, and the cards, tokens and rulebook all follow.
# To try a change without making it: pnp build --set DAMAGE=3
# knob(value, low, high) gives a number a range. To try every range: pnp sweep

PLAYERS = 2  # How many can play.
HAND_SIZE = knob(3, 1, 5)  # The cards that a player holds.
HEALTH = knob(10, 5, 20)  # What each player starts with.
INCOME = knob(2, 1, 4)  # The power gathered each turn.
MOST_POWER = knob(5, 4, 8)  # The most power that a player may keep.
DAMAGE = knob(2, 1, 4)  # What a plain hit deals.
BLOCK = knob(1, 1, 3)  # What a parry takes off each hit.
HEALING = DAMAGE + 1  # A tonic undoes a little more than a hit.

def heavy(damage):
    """What a hit deals when it is a spell."""
    return damage * 3

def parried(damage):
    """What is left of a hit after a parry."""
    return max(damage - BLOCK, 0)

def hits_to_win(damage):
    """How many hits of one strength end the game."""
    return ceil_div(HEALTH, damage)
