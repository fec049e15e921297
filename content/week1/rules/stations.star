"""The costs and rewards of each station."""

GATES = {"Astronomer": ["v_esc", "v_0"], "Artillerist": ["a", "F", "P"], "Engineer": ["sigma"]}  # What each role's gates ask for.

SCHOLARLY_COST = 1  # GC paid to try Scholarly Analysis.
SCHOLARLY_MODIFIER = -1  # Its modifier to Merchant.
SCHOLARLY_GC = 2  # GC that it earns on a success.
YELLOW_MODIFIER = -5  # Yellow Journalism's modifier to Merchant.
YELLOW_GC = 1  # GC that it earns on a success.
YELLOW_CLOCK = knob(2, 1, 3)  # The rise of the Clock when it fails.
FUNDING_MOMENTUM = 1  # Momentum earned by either approach on a success.

PEER_REVIEW_COST = knob(1, 0, 2)  # GC paid for Peer Review.
PEER_REVIEW_CLOCK = 1  # The rise of the Clock for Peer Review.
PEER_REVIEW_SAFETY = 1  # Safety tokens that Peer Review earns.
PRESS_GC = 1  # GC that Press Deadline earns.
PRESS_CLOCK = -1  # The change of the Clock for Press Deadline.
PRESS_MOMENTUM = 1  # Momentum that Press Deadline earns.

MINIMAL_LOSS = 300  # The Minimal allowance for losses, in m/s.
MINIMAL_GC = 1  # GC that it earns.
MINIMAL_CLOCK = 1  # The rise of the Clock for it.
STANDARD_LOSS = 600  # The Standard allowance for losses, in m/s.
CONSERVATIVE_LOSS = 900  # The Conservative allowance for losses, in m/s.
CONSERVATIVE_COST = 1  # GC paid for it.
CONSERVATIVE_CLOCK = -1  # The change of the Clock for it.

CERTIFIED_COST = knob(1, 0, 2)  # GC paid for the Certified Lot.
MIXED_GC = knob(1, 0, 2)  # GC that the Mixed Lot earns.
MIXED_CLOCK = 1  # The extra rise of the Clock for a powder failure with the Mixed Lot.
POWDER_CLOCK = 1  # The baseline rise of the Clock for a powder failure.
EXPLOSIVES_DEFAULT = -5  # The modifier to IQ for a character with no Explosives skill.

THICK_WALL_COST = knob(1, 1, 3)  # GC paid to commit to Thick-Wall.
THICK_WALL_USES = 1  # How often its reducer works in a week.
SWITCH_GC = knob(1, 1, 2)  # GC paid for the Emergency Model Switch.
SWITCH_CLOCK = knob(1, 0, 2)  # The rise of the Clock for the Emergency Model Switch.
THIN_PENALTY_CLOCK = 2  # The Clock from which a Thin-Wall Build roll is penalized.
THIN_PENALTY = -1  # The modifier to that roll.
BUILD_CLOCK = 1  # The rise of the Clock when the Build roll fails.

MIXED_FAILURE = POWDER_CLOCK + MIXED_CLOCK  # The whole rise for a powder failure with the Mixed Lot.
LARGE_RISE = max(YELLOW_CLOCK, MIXED_FAILURE)  # The book's example of a rise by several spaces.

def station(role):
    """A role's row of stations.yaml."""
    return [row for row in data("stations.yaml") if row.name == role][0]

def gate_for(quantity):
    """The name of the gate that asks for a quantity."""
    return ["Gate " + "ABCDEF"[asked.index(quantity)] for asked in GATES.values() if quantity in asked][0]
