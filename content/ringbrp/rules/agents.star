"""Making an agent, and deriving a whole sheet from an agent's file."""

load("rules/body.star", "CHARACTERISTICS", "burden_penalty", "dodge_base", "free_carry", "hit_points", "overload")
load("rules/combat.star", "ARMOUR", "SKILLS", "WEAPONS")
load("rules/reaction.star", "reaction", "readiness")
load("rules/rolls.star", "assisted")

# The characteristics that each throw of dice is used for.
CREATION_DICE = provisional({"3d6": ["STR", "CON", "POW", "DEX", "CHA"], "2d6+6": ["SIZ", "INT", "EDU"]})

KEY_ROLLS = 3  # A posting's key characteristic is the best of this many rolls.
PERSONAL_EFFECTS = 1  # The personal effects of a new agent.
AGES = [26, 54]  # The youngest and oldest that a new agent is.
STARTING_TALENTS = 2  # The talents of a new agent.
POSTING_ITEMS = 8  # The items that a posting issues.
CORE_RATING = provisional(55)  # The rating of a posting's core skills.
SUPPORT_RATING = provisional(40)  # The rating of its supporting skills.
SENIORITY = provisional(["Probationary", "Officer", "Senior Officer", "Case Officer"])  # The middle grades are supplied.
OUT_OF_STEP = 3  # The Reaction that Out of Step gives.
OUT_OF_STEP_ROUNDS = 1  # The rounds that Out of Step lasts.
CLEAN_SCENE_LOSSES = 1  # The losses of Containment that Clean Scene cancels.
QUORUM_DELAY = 2  # How much lower in the order Quorum's extra action comes.
REQUISITION_RATE = {"Clearance": 1, "Resources": 2}  # What Requisition trades, in either direction.
ECHO_SENSE_COHERENCE = 1  # What Echo Sense costs.

GEAR = {item.name: item for item in data("data/gear.csv")}  # Every item with a figure or an effect, by name.
TALENTS = {talent.name: talent for talent in data("data/talents.yaml")}  # Every talent, by name.

def new_hit_points():
    """Every total of hit points that the dice of a new agent can give."""
    throws = {name: dice(notation) for notation, names in CREATION_DICE.items() for name in names}
    con, siz = throws["CON"], throws["SIZ"]
    return list(range(hit_points(con.min, siz.min), hit_points(con.max, siz.max) + 1))

def agent_record(agent):
    """All that follows from an agent's raw characteristics, skills and kit."""
    stats = {name: agent.characteristics[name] for name in CHARACTERISTICS}
    ratings = {name: skill.base or 0 for name, skill in SKILLS.items()} | dict(agent.skills)
    ratings["Dodge"] = max(ratings["Dodge"], dodge_base(stats["DEX"]))
    items = [WEAPONS.get(name) or ARMOUR.get(name) or GEAR.get(name) for name in agent.kit]
    kg = sum([item.kg or 0 for item in items if item]) + sum(dict(agent.get("bundles", "") or {}).values())
    free = free_carry(stats["STR"], stats["SIZ"])
    over = overload(kg, free)
    ready = readiness(ratings, stats["INT"])
    gear = [GEAR[name] for name in agent.kit if name in GEAR]
    talents = [TALENTS[name] for name in agent.get("talents", "") or []]
    return struct(
        file = agent,
        stats = stats,
        ratings = ratings,
        chances = {name: _chance(name, rating, gear, talents, over) for name, rating in ratings.items()},
        aids = gear + talents,
        talents = talents,
        weapons = [WEAPONS[name] for name in agent.kit if name in WEAPONS],
        armour = max([ARMOUR[name].points for name in agent.kit if name in ARMOUR], default = 0),
        hp = hit_points(stats["CON"], stats["SIZ"]),
        kg = kg,
        free = free,
        over = over,
        readiness = ready,
        reaction = reaction(stats["DEX"], ready, over),
    )

def _chance(skill, rating, gear, talents, over_kg):
    bonuses = [[aid.bonus for aid in aids if aid.skill == skill] for aids in (gear, talents)]
    return assisted(rating, *bonuses) + burden_penalty(over_kg, SKILLS[skill].category)
