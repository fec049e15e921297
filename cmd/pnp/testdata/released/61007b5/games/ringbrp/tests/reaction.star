"""Reaction and the rail."""

def reaction_figures():
    """Checks each figure against the rules."""

    # Reaction axes
    expect([reflex(10), awareness(71)], [4, 8])
    expect([reflex(18), awareness(34)], [6, 4])
    expect([reflex(14), awareness(58)], [5, 6])
    expect([reflex(11), awareness(47)], [4, 5])

    # Reaction base
    expect(reaction(10, 71, 0), 24)
    expect(reaction(18, 34, 0), 18)
    expect(reaction(14, 58, 0), 18)
    expect(reaction(11, 47, 0), 15)

    # Readiness
    expect(readiness({}, 17), 51)
    expect(readiness({"Tradecraft": 71, "Insight": 46}, 17), 71)

    # Awareness
    expect([awareness(ready) for ready in range(51, 61)], [6] * 10)

    # Load
    expect(load_cost(0.1), 0.1)
    expect(load_cost(1), 0.1)
    expect(load_cost(5), 0.5)
    expect(load_cost(10), 1)
    expect(load_cost(20), 2)
    expect(load_cost(30), 3)
    expect(load_cost(3.4), 0.4)

    # Printed reaction
    expect(lane_reaction(5, 1), 14.9)
    expect(lane_reaction(8, 3.4), 23.6)
    expect(lane_reaction(5, 20), 13)
    expect(lane_reaction(6, 0.2), 17.9)
    expect(lane_reaction(5, 300), 1)
    expect(lane_reaction(5, overload(17.4, 37)), 15)

    # Reaction odds
    expect(order_odds(0).tie, 16.67 / 100, within = 0.00005)
    expect(order_odds(3).first, 83.33 / 100, within = 0.00005)
    expect(order_odds(6).first, 100.00 / 100, within = 0.00005)
    expect(order_odds(2).first, 72.22 / 100, within = 0.00005)
    expect(order_odds(2).first / (1 - order_odds(2).tie), 81.25 / 100, within = 0.00005)
    expect(order_odds(1).first, 58.33 / 100, within = 0.00005)
    expect(order_odds(1).tie, 13.89 / 100, within = 0.00005)
    expect(order_odds(3).tie, 8.33 / 100, within = 0.00005)

    # Aim
    expect(rail_box(13, 2) + 6, 21)

    # Flux
    for coherences, faces in [(range(6, 11), [1, 2, 3, 4, 5, 6]), (range(3, 6), [6, 2, 3, 4, 5, 1]), (range(3), [6, 5, 4, 3, 2, 1])]:
        for coherence in coherences:
            expect([flux_face(face, coherence) for face in range(1, 7)], faces, note = "Coherence %d" % coherence)

    # Rail
    expect(lane(18, 34), 6)
    expect([rail_box(14.9, offset) for offset in rail_offsets()], [11.9, 12.9, 13.9, 14.9, 15.9, 16.9, 17.9])
    expect([clip_at(5), rail_box(2, -3)], [3, 1])
    expect([flux(coherence) for coherence in (6, 5, 3, 2)], ["as rolled", "swapped", "swapped", "mirrored"])
