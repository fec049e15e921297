"""Wounds and healing."""

def wounds_figures():
    """Checks each figure against the rules."""

    # Location size
    expect(location_points(13, "leg"), 6)
    expect(location_points(12, "head"), 5)

    # Location state
    expect(location_state(4, 6), "hurt")
    expect(location_state(13, 5), "destroyed")
    expect(location_state(100, 6), "destroyed")

    # MOV
    expect(wounded_mov([LOCATION_KINDS["leg"].disabled]), 5)
    expect(wounded_mov([LOCATION_KINDS["leg"].destroyed]), 1)

    # Wound penalty
    expect(final_chance(59, modifier = penalty("Ranged", ["arm"])), 29)
    expect(final_chance(45, modifier = penalty("Ranged", ["arm"])), 15)
    expect(final_chance(59, modifier = penalty("Ranged", ["concussed"])), 39)
    expect(final_chance(59, modifier = penalty("Ranged", ["concussed", "manipulation"])), 9)
    expect(final_chance(43, modifier = penalty("Ranged", ["manipulation"])), 13)
    expect(final_chance(55, modifier = penalty("Ranged", ["manipulation"])), 25)
    expect(final_chance(43, modifier = penalty("Ranged", ["concussed"])), 23)
    expect(final_chance(47, modifier = penalty("Ranged", ["concussed"])), 27)
    expect(final_chance(34, modifier = penalty("Melee", ["manipulation"])), 4)
    expect(final_chance(60, modifier = penalty("Mental", ["unit", "unit", "unit"])), 30)
    expect(final_chance(45, modifier = penalty("Ranged", ["arm"]) - 10), 5)
    expect(final_chance(55, modifier = penalty("Ranged", ["arm", "manipulation"]) - 10), 1)

    # Penalty stacking
    expect(penalty("Mental", ["concussed", "concussed"]), -40)
    expect(penalty("Physical", ["concussed", "leg"]), -50)
    expect(penalty("Perception", ["ridge"]), -30)
    expect(penalty("Mental", ["unit"]), -10)
    expect(penalty("Mental", ["unit", "unit"]), -20)
    expect(penalty("Mental", ["unit", "unit", "concussed"]), -40)
    expect(penalty("Manipulation", ["grasp", "ridge"]), -30)
    expect([penalty_terms(["concussed", "arm"], 2)[term] for term in ("all", "Manipulation", "Communication")], [-30, -30, -20])

    # Deep bleeding
    expect(staunch_odds(15, 23), 87.64 / 100, within = 0.00005)
    expect(staunch_odds(15, 46), 99.28 / 100, within = 0.00005)
    expect(staunch_odds(12, 23), 79.16 / 100, within = 0.00005)
    expect(staunch_odds(12, 46), 97.52 / 100, within = 0.00005)
    expect(staunch_odds(10, 23), 72.93 / 100, within = 0.00005)
    expect(staunch_odds(10, 46), 95.41 / 100, within = 0.00005)
    expect(staunch_odds(5, 23), 54.35 / 100, within = 0.00005)
    expect(staunch_odds(5, 46), 84.25 / 100, within = 0.00005)
    expect(after_bleeding(15, "deep bleeding"), 13)
    expect([after_bleeding(8, "deep bleeding", rounds) for rounds in (1, 2)], [6, 4])

    # Healing
    expect(5 + healing(first_aid = True, weeks = 2, care = "Trauma unit", hours = 12), 16)
    expect(5 + healing(first_aid = True, triage = True), 9)

    # Dying
    expect([condition(hp) for hp in (3, 2, 0)], ["up", "down", "dying"])

    # Location tables
    expect(location_steps(5).values(), [1, 3, 5, 10])
    expect(location_rolls("Baseline", "ranged")[3], [11, 15])
    expect(location_hit("Vesh", "melee", 12)["name"], "Trunk")
