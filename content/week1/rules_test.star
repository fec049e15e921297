"""Figures worked out apart from the rules, which the rules must reproduce."""

# Δv_loss, v₀, a, F, P, thin-wall stress, least Bessemer wall, least Columbiad wall, and P from a rounded v_esc.
_TABLE = [
    (300, 11466.36, 239922, 2.0950e9, 355.08, 3551, 1.958, 0.374, 357.17),
    (600, 11766.36, 252641, 2.2061e9, 373.91, 3739, 2.237, 0.397, 376.05),
    (900, 12066.36, 265688, 2.3200e9, 393.22, 3932, 2.593, 0.422, 395.41),
]

def test_givens():
    expect(escape_velocity(), 11166.36, within = 0.005)
    expect(ROUNDED_ESCAPE, 11200)
    expect(inner_radius(), 1.3704, within = 0.00005)
    expect(thin_wall_limit(), 0.137, within = 0.0005)
    expect(POLICIES.values(), [line[0] for line in _TABLE])

def test_table():
    for loss, v0, a, f, p, sigma, bessemer, columbiad, rounded in _TABLE:
        found = megapascals(pressure(loss))
        expect(muzzle_velocity(loss), v0, within = 0.005, note = "v₀")
        expect(acceleration(loss), a, within = 0.5, note = "a")
        expect(force(loss), f, within = 0.00005e9, note = "F")
        expect(found, p, within = 0.005, note = "P")
        expect(thin_stress(found), sigma, within = 0.5, note = "thin-wall stress")
        expect(least_thickness(found, CAST_IRON_YIELD), None, note = "cast iron")
        expect(least_thickness(found, BESSEMER_YIELD), bessemer, within = 0.0005, note = "Bessemer")
        expect(least_thickness(found, COLUMBIAD_YIELD), columbiad, within = 0.0005, note = "Columbiad")
        expect(thick_stress(found, bessemer), 500, within = 0.1, note = "Lamé")
        expect(answers(loss, ROUNDED_ESCAPE)["P"], rounded, within = 0.005, note = "rounded chain")

def test_marking():
    expect(accepted(600, "P"), (370.17, 379.81), within = 0.01)
    expect(slips(600)[0][1]["v_esc"], 7895.8, within = 0.05)
    for loss in POLICIES.values():
        for slip, wrong in slips(loss):
            for gate, value in wrong.items():
                low, high = accepted(loss, gate)
                expect(low <= value and value <= high, False, note = slip)

def test_dice():
    expect(percent(success_chance(10), 1), "50.0%")
    expect(percent(success_chance(12), 1), "74.1%")

def test_supply():
    expect(CLOCK_SPACES, ["0", "1", "2", "3", "3+"])
    expect((GATE_COUNT, MOMENTUM_SUPPLY, GC_SUPPLY), (6, 2, 14))

def test_wording():
    expect([gc(2), clock(-1), modifier(1), modifier(0)], ["2 GC", "Clock -1", "+1", "±0"])
    expect([change(1), change(0), players(), at_or_under()], ["+1", "—", "3–4", "at or under"])
    expect([the_first(1, "roll"), the_first(2, "roll")], ["the first roll", "each of the first two rolls"])
    expect(exact_percent(0.005), "0.5%")
    expect(yield_list().split("; ")[0], "Cast Iron 200 MPa")

def test_clock():
    expect([breaks_from(rise) for rise in (1, 2, 9)], [3, 2, 0])

def test_commitments():
    cards = {card.name: card for card in data("commitments.yaml")}
    expect(effect_now(cards["Peer Review"]), "Pay 1 GC. Clock +1. Take 1 Safety token.")
    expect(effect_now(cards["Press Deadline"]), "Gain 1 GC and 1 Momentum. Clock -1 (min 0). Arm Backlash.")
    expect(effect_now(cards["Certified Lot"]), "Pay 1 GC. If you cannot, you must take the Mixed Lot.")
    expect(effect_in_full(cards["Standard"]).endswith("at Gate B."), True)
    expect((sources_of("safety"), does_more(cards["Minimal"])), (["Peer Review"], False))
    expect(station("Engineer").station, "Station 4")

def test_verdicts():
    expect([thinnest_kind(strength) for strength in (200, 1500, 3740)], [None, "thick", "thin"])
    expect((period_yield(), hardest_slip()), (500, "$v_{esc}$ used for $v_0$"))
    expect((allows_rounding(), follows_binder()), (True, True))
