"""The tables of the teacher's key. Nothing for students may load this file."""

load("templates/quantities.star", "QUANTITIES", "gates_of")
load("templates/style.star", "ledger")

_PRESSURES = [answers(loss)["P"] for loss in POLICIES.values()]

def _shown(key, value):
    if value >= 1e7:
        return sci(value, 4)
    return fixed(value, 1 if key == "P" else 0)

def _by_policy(heads, rows):
    policies = [text(name + "\n" + unit(loss, "m/s"), align = "right") for name, loss in POLICIES.items()]
    align = ["left"] * len(heads) + ["right"]
    columns = ["auto"] * len(heads) + ["1fr"] * len(policies)
    return ledger([heads + policies] + rows, columns = columns, align = align, cell_padding = (3.6, 4), size = 10.5)

def _named(key):
    return QUANTITIES[key].symbol + ", " + QUANTITIES[key].units

def _answer(loss, key):
    low, high = accepted(loss, key)
    exact, rounded = [_shown(key, answers(loss, v_esc)[key]) for v_esc in (ESCAPE_VELOCITY, ROUNDED_ESCAPE)]
    lowest = _shown(key, low).split("\u00a0")[0] if floor(log10(low)) == floor(log10(high)) else _shown(key, low)
    return text("**%s** (%s)\n*%s*" % (exact, rounded, span(lowest, _shown(key, high))), align = "right")

def answer_table():
    """Each gate's exact answer, its rounded chain and its accepted range."""
    rows = [
        [column(text(role + ", " + gate, bold = True), _named(key) + (", at the thin limit" if key == "sigma" else ""))] +
        [_answer(loss, key) for loss in POLICIES.values()]
        for role in GATES
        for gate, key in gates_of(role)
    ]
    return _by_policy(["Gate"], rows)

def slip_table():
    """The wrong answers that each slip gives."""
    found = [slips(loss) for loss in POLICIES.values()]
    rows = [
        [slip if place == 0 else None, _named(key)] + [_shown(key, policy[index][1][key]) for policy in found]
        for index, (slip, wrong) in enumerate(found[0])
        for place, key in enumerate(wrong)
    ]
    return _by_policy(["Slip", "Gives"], rows)

def least_wall(p, strength):
    """The thinnest wall that survives, with its unit."""
    least = least_thickness(p, strength)
    return unit(fixed(least, 3), "m") if least else "none survives"

def wall_table():
    """The least wall in each material, and the stress in some walls that students may try."""
    least = [
        ["Least $t$ in " + name] + [least_wall(p, strength) for p in _PRESSURES]
        for name, strength in MATERIALS.items()
    ]
    thin = [["Least $σ_y$ for a thin wall"] + [unit(ceil(thin_stress(p)), "MPa") for p in _PRESSURES]]
    trials = [
        ["$σ_{max}$ at $t$ = " + unit(fixed(t, 2), "m")] + [unit(fixed(thick_stress(p, t), 0), "MPa") for p in _PRESSURES]
        for t in TRIAL_WALLS
    ]
    return _by_policy(["Wall"], least + thin + trials)
