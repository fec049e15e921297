"""The percentile roll."""

def rolls_figures():
    """Checks each figure against the rules."""

    # Bands
    expect([critical_to(59), special_to(59), fumble_from(59)], [3, 12, 98])
    expect([critical_to(39), special_to(39), fumble_from(39)], [2, 8, 97])
    expect([critical_to(9), special_to(9), fumble_from(9)], [1, 2, 96])

    # Fumble
    expect(fumble_from(60), 98)
    expect(fumble_from(20), 96)
    expect(max([chance for chance in range(1, 101) if fumble_from(chance) < 100]), 80)

    # Special
    expect(special_to(60), 12)
    expect(special_to(58), 12)

    # Grade
    expect(grade(15, 6), "success")
    expect(grade(43, 2), "critical")
    expect(grade(34, 2), "critical")
    expect(grade(0, 1), "critical")
    expect(grade(100, 100), "fumble")

    # Ceiling
    expect(success_odds(100), 95.00 / 100, within = 0.00005)

    # Floor
    expect(final_chance(1, "Difficult"), 1)

    # Difficulty
    expect(final_chance(72, "Difficult", -20), 16)
    expect(final_chance(60, "Difficult", -20), 10)
    expect(final_chance(71, "Difficult"), 35)
    expect(final_chance(55, "Difficult"), 27)
    expect(final_chance(46, "Difficult"), 23)
    expect([final_chance(40, "Difficult", modifier) for modifier in (0, -5, -10, -15, -20)], [20, 15, 10, 5, 1])
    expect([final_chance(55, "Difficult", modifier) for modifier in (0, -5, -10, -15, -20)], [27, 22, 17, 12, 7])
    expect([final_chance(70, "Difficult", modifier) for modifier in (0, -5, -10, -15, -20)], [35, 30, 25, 20, 15])
    expect([final_chance(85, "Difficult", modifier) for modifier in (0, -5, -10, -15, -20)], [42, 37, 32, 27, 22])

    # Familiarity
    expect([device_chance(60, kind) for kind in ("Familiar", "Analogous", "Alien")], [60, 40, 10])

    # Gear and talent
    expect(assisted(78, [20], []), 98)
    expect(assisted(78, [20, 20], []), 98)
    expect(assisted(78, [20], [20]), 118)
    expect(assisted(41, [], [20]), 61)
    expect(assisted(44, [10], []), 54)
    expect(assisted(41, [10], [20]), 71)

    # Modifiers
    expect(held(118), 100)
    expect(circumstance([10, -20, 20, 10]), 0)
    expect(circumstance([-30, -20]), -40)
    expect(grades(59).exactly("special"), 0.09)
    expect(stretch_chance(60, 2), 20)
