"""What the book says in words about how the rules work, each tried against them. A claim names one of these.

When one fails, a rule has changed its shape: rewrite the sentence, and then the fact."""

load("rules/authority.star", "RED_FLAG", "stretch_chance")
load("rules/body.star", "BASE_MOV", "BURDENED", "BURDEN_MOV", "BURDEN_PENALTY", "BURDEN_STEP_KG", "DAMAGE_MODIFIERS")
load("rules/body.star", "DAMAGE_MODIFIER_STEP", "bulk_modifier", "burden_penalty", "burdened_mov", "is_major")
load("rules/body.star", "major_wound")
load("rules/cases.star", "DIFFICULT_PHASE", "PHASES", "PHASE_COSTS", "RAMP_CAP", "RAMP_STEP", "phase_chance", "ramp")
load("rules/cases.star", "start_resources")
load("rules/coherence.star", "BANDS", "FULL_COHERENCE", "WORLDS", "art_chance", "flux_face", "return_modifier")
load("rules/combat.star", "ARMOUR_SHARE", "RANGE_MODIFIERS", "RANKS", "REPEAT_DEFENCE", "MORALE_DIVISOR", "WEAPONS")
load("rules/combat.star", "armour_against", "breaks_at", "damage_taken", "defence_chance", "landed", "range_limits")
load("rules/combat.star", "range_modifier")
load("rules/reaction.star", "LOAD_PER_KG", "MIN_REACTION", "RAIL_CAP", "REACTION_DIE", "awareness", "clip_at", "lane")
load("rules/reaction.star", "load_cost", "rail_box", "rail_offsets", "reflex")
load("rules/rolls.star", "BEST_SUCCESS", "CIRCUMSTANCE_CAP", "CIRCUMSTANCE_COUNT", "DIFFICULTIES", "MIN_CHANCE")
load("rules/rolls.star", "PERCENTILE", "assisted", "circumstance", "critical_to", "final_chance", "fumble_from")
load("rules/rolls.star", "grade", "held", "special_to")
load("rules/wounds.star", "CRAWL_MOV", "EFFECTS", "HURT_SHARE", "LAMED_MOV", "condition", "location_steps", "penalty")
load("rules/wounds.star", "wounded_mov")

_CHANCES = (7, 58, 99)
_SMALL = range(1, 16)

def levels_are_as_listed():
    """A roll has the best level whose limit it is within, unless it is a fumble or too high to succeed."""
    for chance in _CHANCES:
        top, worst = min(held(chance), BEST_SUCCESS), fumble_from(chance)
        limits = [(critical_to(chance), "critical"), (special_to(chance), "special"), (top, "success")]
        for roll in [limit + over for limit in [worst - 1] + [limit for limit, _ in limits] for over in (0, 1)]:
            within = [level for limit, level in limits if roll <= min(limit, top)] + ["failure"]
            if grade(chance, roll) != ("fumble" if roll >= worst else within[0]):
                return False
    return True

def chance_is_found_in_order():
    """Difficulty, rounding down; then modifiers; then the bounds."""
    return all([
        final_chance(rating, name, modifier) == clamp(floor(rating * factor) + modifier, MIN_CHANCE, PERCENTILE)
        for rating in _CHANCES
        for name, factor in DIFFICULTIES.items()
        for modifier in (-30, 20)
    ])

def largest_circumstances_count():
    """Only so many count, the largest first, and their sum is capped."""
    largest = circumstance([1] + [-2] * CIRCUMSTANCE_COUNT) == max(-2 * CIRCUMSTANCE_COUNT, -CIRCUMSTANCE_CAP)
    return largest and circumstance([CIRCUMSTANCE_CAP + 1]) == CIRCUMSTANCE_CAP

def best_aids_add_up():
    """The best item and the best talent count, and no others."""
    return assisted(0, [1, 2], [10, 20]) == 22

def low_coherence_is_worse():
    """No band has a lighter penalty than the one above it, and the last is worse than the first."""
    totals = [sum(dict(band.penalties or {}).values()) for band in BANDS]
    return totals == sorted(totals, reverse = True) and totals[-1] < totals[0]

def lane_is_the_better():
    """Lane is Reflex or Awareness, whichever is higher."""
    return all([lane(dex, ready) == max(reflex(dex), awareness(ready)) for dex, ready in ((3, 90), (18, 10))])

def boxes_add_their_offsets():
    """Each box of a rail is Reaction plus its offset."""
    home = MIN_REACTION + RAIL_CAP
    return all([rail_box(home, offset) == home + offset for offset in rail_offsets()])

def clip_stays_on_rail():
    """The clip goes no further than either end."""
    return [clip_at(-RAIL_CAP - 1), clip_at(RAIL_CAP + 1)] == [-RAIL_CAP, RAIL_CAP]

def limits_are_inside():
    """A target on a range limit is in that band, and past the last there is no shot."""
    weapon = [weapon for weapon in WEAPONS.values() if range_limits(weapon)][0]
    limits = range_limits(weapon)
    on_limits = [range_modifier(weapon, limit) for limit in limits[:len(RANGE_MODIFIERS)]]
    return on_limits == RANGE_MODIFIERS.values() and range_modifier(weapon, limits[-1] + 1) == None

def repeats_add_up():
    """Each defence of a round is worse than the last by the same step."""
    return all([defence_chance(90, n + 1) == held(90 + n * REPEAT_DEFENCE) for n in range(4)])

def defence_subtracts():
    """A defence takes its rank off the blow's."""
    ranks = list(enumerate(RANKS))
    return all([
        landed(blow, guard) == (RANKS[i - j] if i > j else "stopped")
        for i, blow in ranks
        for j, guard in ranks
    ])

def fumbled_defence_fails():
    """A fumbled defence is no worse than a failed one."""
    return all([landed(blow, "fumble") == landed(blow, "failure") for blow in RANKS])

def armour_rounds_down():
    """The armour that counts is its share, rounded down."""
    return all([armour_against(n, level) == floor(n * part) for n in _SMALL for level, part in ARMOUR_SHARE.items()])

def armour_subtracts():
    """Damage is the roll less the armour that counts."""
    return all([
        damage_taken(n, 5, level) == max(0, n - armour_against(5, level))
        for n in _SMALL
        for level in ARMOUR_SHARE
    ])

def load_is_by_the_kilogram():
    """Each kilogram over, or part of one, costs the same."""
    return all([load_cost(kg) == ceil(kg) * LOAD_PER_KG for kg in (0.1, 1, 7.5, 30)])

def burden_is_by_full_steps():
    """Only a whole step of overload is a burden."""
    loads = [(BURDEN_STEP_KG * part, floor(part)) for part in (0.9, 1, 2.5)]
    slowed = [burdened_mov(kg) == max(0, BASE_MOV + steps * BURDEN_MOV) for kg, steps in loads]
    hindered = [burden_penalty(kg, name) == steps * BURDEN_PENALTY for kg, steps in loads for name in BURDENED]
    return all(slowed + hindered)

def morale_rounds_up():
    """A group breaks at a fixed part of it, rounded up."""
    return all([breaks_at(group) == ceil_div(group, MORALE_DIVISOR) for group in _SMALL])

def modifier_goes_on_by_steps():
    """Past its table, the damage modifier gains the same dice at each step."""
    top, step = list(DAMAGE_MODIFIERS)[-1], DAMAGE_MODIFIER_STEP
    gains = [bulk_modifier(top + n * step["points"]).mean - bulk_modifier(top).mean for n in (1, 2)]
    return gains == [n * dice(step["dice"]).mean for n in (1, 2)]

def penalties_add_up():
    """Injuries' penalties add, and those to all rolls add to those for a category."""
    return penalty("Physical", list(EFFECTS)) == _total("all") + _total("Physical")

def _total(category):
    return sum([effect.penalties.get(category, 0) for effect in EFFECTS.values()])

def manipulation_spills():
    """What hinders Manipulation hinders Melee and Ranged."""
    shared = _total("all") + _total("Manipulation")
    return all([penalty(name, list(EFFECTS)) == shared + _total(name) for name in ("Melee", "Ranged")])

def lamed_only_once():
    """However many injuries lame, MOV is cut as for one, rounding down."""
    laming = [name for name, effect in EFFECTS.items() if effect.gait == "lamed"] * 2
    return not laming or all([wounded_mov(laming, mov) == max(CRAWL_MOV, floor(mov * LAMED_MOV)) for mov in _SMALL])

def locations_fail_by_shares():
    """Any damage grazes a location, a share of its points hurts it, and all of them disable it."""
    steps = [(n, location_steps(n)) for n in _SMALL]
    return all([[at["grazed"], at["hurt"], at["disabled"]] == [1, ceil(n * HURT_SHARE), n] for n, at in steps])

def threshold_is_major():
    """A blow of exactly the threshold is a Major Wound, and a lesser one is not."""
    return all([is_major(major_wound(hp), hp) and not is_major(major_wound(hp) - 1, hp) for hp in _SMALL])

def dying_is_at_none():
    """Only a fighter with no hit points is dying."""
    return condition(0) == "dying" and condition(1) != "dying"

def flux_keeps_the_odds():
    """Flux only rearranges the faces of the die."""
    faces = list(range(1, REACTION_DIE + 1))
    return all([sorted([flux_face(face, left) for face in faces]) == faces for left in range(FULL_COHERENCE + 1)])

def returns_are_modified(aimed):
    """The world modifies every return, and the band modifies one that is not aimed."""
    return all([
        return_modifier(name, band.least, aimed) == world.modifier + (0 if aimed else band.alone)
        for name, world in WORLDS.items()
        for band in BANDS
    ])

def arts_take_the_penalty():
    """An Art is rolled under its user's penalty to all rolls."""
    return all([art_chance(50, band.least) == held(50 + dict(band.penalties or {}).get("all", 0)) for band in BANDS])

def resources_cover_the_phases():
    """Resources start at the phases' cost plus the world's slack."""
    return all([start_resources(name) == sum(PHASE_COSTS) + world.slack for name, world in WORLDS.items()])

def ramp_is_by_steps():
    """Each phase but the Difficult one is a step worse for each before it, down to the cap."""
    steps = [0 if name == DIFFICULT_PHASE else max(RAMP_CAP, RAMP_STEP * i) for i, name in enumerate(PHASES)]
    return [ramp(i) for i in range(len(PHASES))] == steps

def hard_phases_keep_the_ramp():
    """In a hard case each phase is Difficult, no more than that, and keeps its ramp."""
    return all([phase_chance(80, i, hard = True) == final_chance(80, "Difficult", ramp(i)) for i in range(len(PHASES))])

def red_flags_add_up():
    """Each red flag costs a stretch the same."""
    return all([stretch_chance(90, flags) == held(90 + flags * RED_FLAG) for flags in range(4)])

def has_equal_parts(species):
    """Every part of a species is of the same kind, and as likely to be hit."""
    return len({(part["kind"], part["melee"], part["ranged"]): None for part in species.parts}) == 1

def has_vital_part(species):
    """Some part of a species is vital."""
    return any([part["kind"] == "vital" for part in species.parts])
