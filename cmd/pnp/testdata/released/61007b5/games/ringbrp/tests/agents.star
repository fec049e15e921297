"""Derived values and encumbrance."""

def _summary(name):
    agent = agent_record(data("agents/%s.yaml" % name))
    return [agent.hp, agent.armour, agent.kg, agent.free, agent.readiness, agent.reaction]

def agents_figures():
    """Checks each figure against the rules."""

    # Hit points
    expect(hit_points(13, 10), 12)
    expect(hit_points(10, 19), 15)
    expect(hit_points(13, 13), 13)

    # Major wound
    expect(major_wound(12), 6)
    expect(major_wound(15), 8)
    expect(major_wound(13), 7)

    # Damage modifier
    expect(signed(damage_modifier(18, 19)), "+1d6")

    # Dodge base
    expect(dodge_base(13), 26)
    expect([dodge_base(dex) for dex in (9, 12, 15)], [18, 24, 30])

    # Free carry
    expect([free_carry(12, 13), overload(15.4, free_carry(12, 13))], [25, 0])
    expect([free_carry(9, 10), overload(8.2, free_carry(9, 10))], [19, 0])
    expect([free_carry(13, 12), overload(7.2, free_carry(13, 12))], [25, 0])
    expect([free_carry(18, 19), overload(38, free_carry(18, 19))], [37, 1])

    # Encumbrance
    expect(47 + burden_penalty(20, "Ranged"), 37)
    expect(31 + burden_penalty(20, SKILLS["Navigate"].category), 31)
    expect([burden_penalty(20, "Physical"), burdened_mov(20)], [-10, 8])
    expect(overload(26.1, 29), 0)

    # Pregenerated agents
    expect(_summary("ceyla"), [13, 6, 15.4, 25, 71, 24])
    expect(_summary("dunn"), [12, 3, 8.2, 19, 34, 18])
    expect(_summary("tomas"), [13, 2, 7.2, 25, 58, 18])
    expect(_summary("rakhi"), [15, 7, 38, 37, 47, 14.9])
    expect(agent_record(data("agents/tomas.yaml")).chances["First Aid"], 118)

    # Limits
    expect([dying_count(hp) for hp in (2, 12, 15)], [2, 6, 8])
    expect(damage_modifier(9, 10).max, 0)
    expect(damage_modifier(30, 30).max, 18)
