"""What the game's own data must satisfy."""

_NEEDED = ["name", "role", "species", "style", "characteristics", "skills", "kit"]
_OPTIONAL = ["talents", "arts", "bundles", "provisional"]

def _items():
    named = [name for group in data("data/catalogue.yaml") for name in group.names]
    return list(WEAPONS) + list(ARMOUR) + list(GEAR) + named

def _require_numbers(agent, column):
    for name, value in dict(agent.get(column, "") or {}).items():
        require(type(value) in ("int", "fraction") and value >= 0, "%s needs a number" % name, agent, column, name)

def check_agents():
    """An agent names only things that exist, and is trained in every weapon carried."""
    for agent in data("agents/"):
        if not require_columns(agent, _NEEDED, _OPTIONAL):
            continue
        require_known(agent, "species", SPECIES, "species")
        require_known(agent, "style", STYLES, "marksmanship style")
        require_known(agent, "characteristics", CHARACTERISTICS, "characteristic")
        require_known(agent, "skills", SKILLS, "skill")
        require_known(agent, "talents", TALENTS, "talent")
        require_known(agent, "arts", ARTS, "Art")
        require_known(agent, "kit", _items(), "item")
        for name in CHARACTERISTICS:
            require(name in agent.characteristics, "%s is missing" % name, agent, "characteristics", hint = "give it a value")
        for column in ("characteristics", "skills", "bundles"):
            _require_numbers(agent, column)
        for weapon in [WEAPONS[name] for name in agent.kit if name in WEAPONS]:
            message = "%s has no skill to use the %s" % (agent.name, weapon.name)
            hint = "add %s under skills, or take the weapon out" % weapon.skill
            require(weapon.skill not in SKILLS or weapon.skill in agent.skills, message, agent, "kit", weapon.name, hint)

def check_equipment():
    """Every weapon has a skill, and every bonus is to a real one."""
    for skill in SKILLS.values():
        require_known(skill, "category", CATEGORIES, "category")
    for weapon in WEAPONS.values():
        require(weapon.skill, "the %s has no skill to use it" % weapon.name, weapon, "skill", hint = "name one from data/skills.csv")
    for thing in WEAPONS.values() + GEAR.values() + TALENTS.values():
        require_known(thing, "skill", SKILLS, "skill")
    for foe in data("data/opposition.csv"):
        require_known(foe, "weapon", WEAPONS, "weapon")
    for posting in data("data/postings.csv"):
        require_known(posting, "trains", SKILLS, "skill")

def check_injuries():
    """Every injury has an effect."""
    for wound in WOUNDS:
        require_known(wound, "effect", EFFECTS, "effect")
        require_known(wound, "other", EFFECTS, "effect")
    for kind in LOCATION_KINDS.values():
        require_known(kind, "disabled", EFFECTS, "effect")
        require_known(kind, "destroyed", EFFECTS, "effect")

def check_species():
    """Every face of the location die hits one part."""
    for species in SPECIES.values():
        for column in ("melee", "ranged"):
            faces = sum([part[column] for part in species.parts])
            require(faces == LOCATION_DIE, "the %s column covers %d faces of %d" % (column, faces, LOCATION_DIE), species, "parts")
