"""Attack, defence and damage."""

# By Dodge, the percentages of hits that are stopped, that are reduced, and that land in full.
_DODGED = {
    0: [1.00, 0.00, 99.00],
    18: [14.90, 3.10, 82.00],
    24: [19.85, 4.15, 76.00],
    30: [24.75, 5.25, 70.00],
    47: [38.85, 8.15, 53.00],
    58: [47.85, 10.15, 42.00],
}

def combat_figures():
    """Checks each figure against the rules."""

    # Range
    expect(range_modifier(WEAPONS["Marksman rifle"], 1), 0)
    expect(range_modifier(WEAPONS["Marksman rifle"], 20), 0)
    expect(range_modifier(WEAPONS["Marksman rifle"], 21), -10)
    expect(range_modifier(WEAPONS["Marksman rifle"], 60), -10)
    expect(range_modifier(WEAPONS["Marksman rifle"], 61), -30)
    expect(range_modifier(WEAPONS["Marksman rifle"], 180), -30)
    expect(range_modifier(WEAPONS["Marksman rifle"], 181), -50)
    expect(range_modifier(WEAPONS["Marksman rifle"], 360), -50)
    expect(range_modifier(WEAPONS["Marksman rifle"], 361), None)

    # Repeat defence
    expect(defence_chance(49, 1), 49)
    expect(defence_chance(49, 2), 19)
    expect(defence_chance(49, 3), 1)
    expect(defence_chance(49, 4), 1)

    # Graded defence
    expect(landed("critical", "critical"), "stopped")
    expect(landed("critical", "special"), "success")
    expect(landed("critical", "success"), "special")
    expect(landed("critical", "failure"), "critical")
    expect(landed("special", "critical"), "stopped")
    expect(landed("special", "special"), "stopped")
    expect(landed("special", "success"), "success")
    expect(landed("special", "failure"), "special")
    expect(landed("success", "critical"), "stopped")
    expect(landed("success", "special"), "stopped")
    expect(landed("success", "success"), "stopped")
    expect(landed("success", "failure"), "success")

    # Dodge table
    for dodge, percentages in _DODGED.items():
        expect(defence_odds(48, dodge), [part / 100 for part in percentages], within = 0.00006, note = "Dodge %d" % dodge)

    # Armour
    expect(damage_taken(7, 4, "success"), 3)
    expect(damage_taken(7, 4, "critical"), 7)

    # Critical damage
    expect(dice(WEAPONS["Utility knife"].damage).max, 6)
    expect(dice(WEAPONS["Compact pistol"].damage).max, 8)

    # Service pistol
    expect(dice(WEAPONS["Service pistol"].damage).max, 10)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 6, 7)[0], 50.00 / 100, within = 0.00005)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 6, 7)[1], 0.00 / 100, within = 0.00005)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 7, 7)[0], 37.50 / 100, within = 0.00005)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 7, 8)[1], 0.00 / 100, within = 0.00005)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 3, 7)[0], 87.50 / 100, within = 0.00005)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 3, 6)[1], 28.57 / 100, within = 0.00005)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 2, 7)[0], 100.00 / 100, within = 0.00005)
    expect(harm_odds(WEAPONS["Service pistol"].damage, 2, 7)[1], 25.00 / 100, within = 0.00005)

    # Morale
    expect([down >= breaks_at(6) for down in (2, 1)], [True, False])

    # Brawl fallback
    expect(fallback_brawl(39), 25)
    expect(fallback_brawl(67), 40)

    # Edges
    expect(range_limits(WEAPONS["Marksman rifle"]), [20, 60, 180, 360])
    expect(landed("success", "fumble"), "success")
    expect(armour_against(7, "special"), 3)

    # The worked round, at today's values
    played = worked_round()
    expect(played.her.total > played.him.total, True)
    expect([played.shot.lands, played.shot.state, played.shot.major], ["special", "disabled", True])
    expect([played.reply.level, played.reply.lands, played.reply.major], ["special", "success", False])
