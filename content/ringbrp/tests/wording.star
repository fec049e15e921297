"""What the book takes for granted, and the rules that only serve its sentences and tables."""

def wording_figures():
    for fact in [
        levels_are_as_listed,
        chance_is_found_in_order,
        largest_circumstances_count,
        best_aids_add_up,
        low_coherence_is_worse,
        lane_is_the_better,
        boxes_add_their_offsets,
        clip_stays_on_rail,
        limits_are_inside,
        repeats_add_up,
        defence_subtracts,
        fumbled_defence_fails,
        armour_rounds_down,
        armour_subtracts,
        load_is_by_the_kilogram,
        burden_is_by_full_steps,
        morale_rounds_up,
        modifier_goes_on_by_steps,
        penalties_add_up,
        manipulation_spills,
        lamed_only_once,
        locations_fail_by_shares,
        threshold_is_major,
        dying_is_at_none,
        flux_keeps_the_odds,
        arts_take_the_penalty,
        resources_cover_the_phases,
        ramp_is_by_steps,
        hard_phases_keep_the_ramp,
        red_flags_add_up,
    ]:
        expect(fact(), True)
    expect([returns_are_modified(aimed) for aimed in (False, True)], [True, True])
    expect([has_equal_parts(species) for species in SPECIES.values()], [False, False, True])
    expect([has_vital_part(species) for species in SPECIES.values()], [True, True, False])

    expect([spelt(1, "action"), spelt(2, "loss")], ["one action", "two losses"])
    expect(characteristic_chance(13), 65)
    expect(level_rolls(58), [(1, 3), (4, 12), (98, 100)])
    expect([sure_rolls("critical"), sure_rolls("fumble")], [[1], [100]])
    expect(improvement().max, 6)
    expect(new_hit_points(), list(range(6, 19)))
    expect(bulk_spans()[0], (13, 16))
    expect(art_band().name, "Unmoored")
    expect(death_filing(4), "A death with conflicting dates")
    expect(spare_rounds(15), 30)
    expect(later_defences(70), [40, 10])
    expect(lane_gap(), 3)
    expect(weekly_healing(), 1)
    expect([fewest_hit_points("down"), most_when_down(), fewest_hit_points("up")], [1, 2, 3])
