"""Coherence, returns and phases."""

# A case with one more obstacle, whose last phase meets the ramp's cap.
_LONG_CASE = ["Approach", "Obstacle", "Obstacle", "Containment", "Extraction"]

def cases_figures():
    """Checks each figure against the rules."""

    # Coherence band
    expect(coherence_band(10).name, "Anchored")
    expect(coherence_band(8).name, "Anchored")
    expect(coherence_band(7).name, "Loose")
    expect(coherence_band(5).name, "Loose")
    expect(coherence_band(4).name, "Adrift")
    expect(coherence_band(3).name, "Adrift")
    expect(coherence_band(2).name, "Unmoored")
    expect(coherence_band(1).name, "Unmoored")
    expect(coherence_band(0).name, "Displaced")

    # Art chance
    expect([art_chance(30, coherence) for coherence in (10, 4, 1)], [30, 25, 20])

    # Art cost
    expect(7 - art_cost("Hollow", pushed = True), 4)
    expect(6 - art_cost("Thread"), 5)
    expect(art_cost("Thread") + art_cost("Hollow", pushed = True), 4)

    # Art rating
    expect([art_rating(11), art_rating(13)], [22, 26])

    # Return
    expect(final_chance(32, modifier = return_modifier("Near", 10)), 32)
    expect(final_chance(68, modifier = return_modifier("Near", 10)), 68)
    expect(final_chance(28, modifier = return_modifier("Near", 2)), 1)
    expect(final_chance(35, modifier = return_modifier("Near", 10)), 35)
    expect(return_modifier("Wrong", 10, aimed = False), -20)
    expect(return_modifier("Wrong", 2, aimed = False), -50)
    expect(return_modifier("Wrong", 2, aimed = True), -20)

    # Phase ramp
    expect([phase_chance(40, index, phases = _LONG_CASE) for index in range(5)], [40, 35, 30, 20, 25])
    expect([phase_chance(55, index, phases = _LONG_CASE) for index in range(5)], [55, 50, 45, 27, 40])
    expect([phase_chance(70, index, phases = _LONG_CASE) for index in range(5)], [70, 65, 60, 35, 55])
    expect([phase_chance(41, index, phases = _LONG_CASE) for index in range(3)], [41, 36, 31])
    expect([phase_chance(41, index, -20, phases = _LONG_CASE) for index in (2, 3)], [11, 1])

    # Tracks
    expect([ramp(index) for index in range(4)], [0, -5, 0, -15])
    expect([phase_chance(55, index) for index in range(4)], [55, 50, 27, 40])
    expect(phase_chance(55, 2, hard = True), 27)
    expect(start_resources("Wrong"), 8)
