# Every number in the game. Change one here, and the cards, tokens and rulebook all follow.
# To try a change without making it: pnp build --set DAMAGE=3

PLAYERS = 2  # How many can play.
HAND_SIZE = 3  # The cards that a player holds.
HEALTH = knob(10, 5, 20)  # What each player starts with. A value outside the range is a warning.
INCOME = 2  # The power gathered each turn.
MOST_POWER = 5  # The most power that a player may keep.
DAMAGE = 2  # What a plain hit deals.
BLOCK = 1  # What a parry takes off each hit.
HEALING = DAMAGE + 1  # A tonic undoes a little more than a hit.

def heavy(damage):
    """What a hit deals when it is a spell."""
    return damage * 3

def hits_to_win(damage):
    """How many hits of one strength end the game."""
    return ceil_div(HEALTH, damage)
