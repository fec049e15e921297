"""What follows from the characteristics, and from the weight carried."""

CHARACTERISTICS = ["STR", "CON", "SIZ", "INT", "POW", "DEX", "CHA", "EDU"]  # In the order of the sheet.
HIT_POINT_DIVISOR = knob(2, 2, 3)  # Hit points are CON plus SIZ over this, rounded up.
MAJOR_WOUND_DIVISOR = knob(2, 1, 4)  # The Major Wound threshold is hit points over this, rounded up.
MIN_DYING_ROUNDS = 2  # Nobody's dying count is shorter.
DODGE_PER_DEX = knob(2, 1, 3)  # Dodge is never below DEX times this.
BASE_MOV = 10  # Everyone's MOV when unhurt and unburdened.
METRES_PER_MOV = 3  # How far a point of MOV goes in a round.
ATTACKING_MOVE = 1 / 2  # The share of a move that is left to someone who attacks.
BURDEN_STEP_KG = 10  # Each full step over free carry is one step of burden.
BURDEN_PENALTY = -5  # What a step of burden does to the skills that it hinders.
BURDEN_MOV = -1  # What a step of burden does to MOV.
BURDENED = ["Physical", "Manipulation", "Melee", "Ranged"]  # The categories that burden hinders.

# The damage modifier, by the highest STR plus SIZ that has it.
DAMAGE_MODIFIERS = provisional({12: "-1d6", 16: "-1d4", 24: "0", 32: "1d4", 40: "1d6", 56: "2d6"})

# Past the end of that table, each step of so many points adds these dice.
DAMAGE_MODIFIER_STEP = provisional({"points": 16, "dice": "1d6"})

def hit_points(con, siz):
    """Full hit points."""
    return ceil_div(con + siz, HIT_POINT_DIVISOR)

def major_wound(hp):
    """The least damage from one blow that is a Major Wound."""
    return ceil_div(hp, MAJOR_WOUND_DIVISOR)

def is_major(taken, hp):
    """Whether a blow is a Major Wound to someone with these full hit points."""
    return taken >= major_wound(hp)

def dying_count(hp):
    """How many rounds someone with these full hit points takes to die."""
    return max(MIN_DYING_ROUNDS, major_wound(hp))

def dodge_base(dex):
    """The least that Dodge can be."""
    return dex * DODGE_PER_DEX

def bulk(strength, siz):
    """What the damage modifier is looked up by."""
    return strength + siz

def damage_modifier(strength, siz):
    """The dice added to melee and unarmed damage."""
    return bulk_modifier(bulk(strength, siz))

def bulk_modifier(total):
    """The damage modifier for a bulk."""
    for top, notation in DAMAGE_MODIFIERS.items():
        if total <= top:
            return dice(notation)
    return bulk_modifier(total - DAMAGE_MODIFIER_STEP["points"]) + dice(DAMAGE_MODIFIER_STEP["dice"])

def bulk_spans():
    """The least and greatest bulk of each line of the damage modifier's table, after the first."""
    tops = list(DAMAGE_MODIFIERS)
    return [(below + 1, top) for below, top in zip(tops, tops[1:])]

def free_carry(strength, siz):
    """The kilograms that cost nothing to carry."""
    return strength + siz

def overload(kg, free):
    """The kilograms carried beyond free carry."""
    return max(0, kg - free)

def burden_penalty(over_kg, category):
    """What an overload does to a category of skill."""
    return floor(over_kg / BURDEN_STEP_KG) * BURDEN_PENALTY if category in BURDENED else 0

def burdened_mov(over_kg):
    """MOV under an overload."""
    return max(0, BASE_MOV + floor(over_kg / BURDEN_STEP_KG) * BURDEN_MOV)
