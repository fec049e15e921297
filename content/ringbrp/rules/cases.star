"""A case: its phases, its tracks and first contact."""

load("rules/coherence.star", "WORLDS")
load("rules/rolls.star", "final_chance")

PHASES = ["Approach", "Obstacle", "Containment", "Extraction"]  # In order.
PHASE_COSTS = provisional([1, 2, 2, 2])  # The Resources that each phase costs.
DIFFICULT_PHASE = "Containment"  # The phase that is Difficult, and has no ramp.
RAMP_STEP = -5  # What each earlier phase does to the lead's chance.
RAMP_CAP = -15  # The worst that the ramp gets.
START_CONTAINMENT = knob(10, 8, 12)  # Where the Containment track starts.
START_CLEARANCE = knob(6, 4, 8)  # Where the Clearance track starts.
FAILURE_COSTS = {"Resources": 1, "Containment": 1}  # What a failed phase costs, beyond its own Resources.
FUMBLE_COSTS = {"Containment": 2, "Clearance": 1}  # What a fumbled phase costs, beyond its own Resources.
EMPTY_TRACK_COST = provisional(1)  # The Containment lost each phase while a track is empty.
HIGH_CLEARANCE = provisional(6)  # The least Clearance that helps Status.
CLEARANCE_STATUS = provisional(10)  # What high Clearance adds to Status.
STANDING_CAP = 3  # Impression and Standing run this far on each side of nought.
ENCOUNTER_OFFERS = 1  # The Offers that can be made in an encounter.
READ_BONUS = 20  # What a critical Read adds to a later stage.

# How each level of a Signal or an Offer moves Impression.
IMPRESSION = provisional({"critical": 2, "special": 1, "success": 1, "failure": 0, "fumble": -1})

def ramp(index, phases = PHASES):
    """The modifier to a phase, counting from 0."""
    return 0 if phases[index] == DIFFICULT_PHASE else max(RAMP_CAP, RAMP_STEP * index)

def phase_chance(lead, index, modifier = 0, hard = False, phases = PHASES):
    """The lead's chance in a phase. A rumour or an empty track makes it hard, but Difficult never applies twice."""
    difficulty = "Difficult" if hard or phases[index] == DIFFICULT_PHASE else "Average"
    return final_chance(lead, difficulty, ramp(index, phases) + modifier)

def start_resources(world):
    """Where the Resources track starts."""
    return sum(PHASE_COSTS) + WORLDS[world].slack
