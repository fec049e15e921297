"""The rulebook's worked round. Only the situation and the dice are chosen, in data/example.yaml; the rules do the rest."""

load("rules/agents.star", "agent_record")
load("rules/body.star", "major_wound")
load("rules/coherence.star", "FULL_COHERENCE")
load("rules/combat.star", "COVER", "DELIBERATE_AIMED", "DELIBERATE_PIERCE", "WEAPONS", "damage_taken", "landed", "range_modifier")
load("rules/reaction.star", "AIM_FULL", "EDGE", "REACTION_DIE", "clip_at", "lane_reaction", "rail_box")
load("rules/rolls.star", "circumstance", "final_chance", "grade")
load("rules/wounds.star", "WOUNDS", "location_hit", "location_points", "location_state", "penalty")

def _shot(rolls, chance, victim, defence = "failure", ignored = 0):
    level = grade(chance, rolls["attack"])
    lands = landed(level, defence)
    taken = 0 if lands == "stopped" else damage_taken(rolls["damage"], victim.armour, lands, ignored)
    part = location_hit("Baseline", "ranged", rolls["location"])
    points = location_points(victim.hp, part["kind"])
    return struct(
        rolls = rolls,
        chance = chance,
        level = level,
        defence = defence,
        lands = lands,
        taken = taken,
        part = part,
        points = points,
        state = location_state(taken, points),
        major = taken >= major_wound(victim.hp),
        left = victim.hp - taken,
    )

def _turn_order(reaction, shift, below_top):
    die = REACTION_DIE - below_top
    return struct(
        shift = shift,
        clip = clip_at(shift),
        box = rail_box(reaction, shift),
        die = die,
        total = rail_box(reaction, shift) + die,
    )

def worked_round():
    """The round, played out."""
    scene = data("data/example.yaml")
    hers, his = scene["agent_rolls"], scene["foe_rolls"]
    agent = agent_record(data(scene["agent"]))
    foe = [foe for foe in data("data/opposition.csv") if foe.name == scene["foe"]][0]
    weapon = WEAPONS[scene["weapon"]]
    modifier = DELIBERATE_AIMED + range_modifier(weapon, scene["metres"]) + circumstance([COVER])
    shot = _shot(hers, final_chance(agent.chances[weapon.skill], modifier = modifier), foe, ignored = DELIBERATE_PIERCE)
    wound = WOUNDS[hers["wound"] - 1]
    hindrance = range_modifier(WEAPONS[foe.weapon], scene["metres"]) + penalty("Ranged", [wound.effect])
    return struct(
        agent = agent,
        foe = foe,
        weapon = weapon,
        metres = scene["metres"],
        her = _turn_order(agent.reaction, AIM_FULL + EDGE, hers["reaction_below_top"]),
        him = _turn_order(lane_reaction(foe.lane), 0, his["reaction_below_top"]),
        shot = shot,
        wound = wound,
        reply = _shot(his, final_chance(foe.attack, modifier = hindrance), agent, grade(agent.chances["Dodge"], hers["dodge"])),
        coherence = FULL_COHERENCE - weapon.coherence,
    )
