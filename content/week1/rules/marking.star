"""What the Teacher accepts, and the wrong answers to expect."""

load("rules/commitments.star", "POLICIES")
load("rules/physics.star", "BARREL_LENGTH", "EARTH_MU", "EARTH_RADIUS", "ESCAPE_VELOCITY", "INNER_RADIUS", "MATERIALS")
load("rules/physics.star", "acceleration", "agree", "escape_velocity", "force", "is_fictional", "megapascals")
load("rules/physics.star", "least_thickness", "muzzle_velocity", "pressure", "thin_stress")

FIGURES = 3  # Significant figures to which a student may round.
TOLERANCE = provisional(0.01)  # How far outside either chain an answer may lie, as a share.
TRIAL_WALLS = [0.25, 0.5, 1, 1.5, 2, 2.5, 3]  # Walls that students may try, in m.

# Escape velocity as a student would round it, in m/s.
ROUNDED_ESCAPE = number(sig(ESCAPE_VELOCITY, FIGURES).replace(",", ""))

def answers(dv_loss, v_esc = ESCAPE_VELOCITY):
    """Every gate's answer, with P and the stress at the thin-wall limit in MPa."""
    p = megapascals(pressure(dv_loss, v_esc))
    return {
        "v_esc": v_esc,
        "v_0": muzzle_velocity(dv_loss, v_esc),
        "a": acceleration(dv_loss, v_esc),
        "F": force(dv_loss, v_esc),
        "P": p,
        "sigma": thin_stress(p),
    }

def accepted(dv_loss, gate):
    """The lowest and highest answers to approve: the exact and the rounded chain, and the tolerance beyond them."""
    both = [answers(dv_loss, v_esc)[gate] for v_esc in (ESCAPE_VELOCITY, ROUNDED_ESCAPE)]
    return min(both) * (1 - TOLERANCE), max(both) * (1 + TOLERANCE)

def allows_rounding():
    """Whether the tolerance covers any rounding to FIGURES."""
    return TOLERANCE >= 5 * pow(10, -FIGURES)

def _slip(name, wrong, *gates):
    return name, {gate: wrong[gate] for gate in gates}

def slips(dv_loss):
    """Common mistakes, each with the wrong answers that it gives. Each claims the formula that it is a slip in."""
    right, bare_root = answers(dv_loss), sqrt(EARTH_MU / EARTH_RADIUS)
    at_escape, over_length = answers(0), answers(0, sqrt(2) * right["v_0"])
    has_factor = agree(escape_velocity(), sqrt(2) * bare_root)
    has_two_lengths = agree(over_length["a"], pow(right["v_0"], 2) / BARREL_LENGTH) and over_length["a"] > right["a"]
    return [
        _slip(claim(has_factor, "No factor of 2 under the root"), answers(dv_loss, bare_root), "v_esc", "P"),
        _slip(claim(agree(at_escape["v_0"], ESCAPE_VELOCITY), "$v_{esc}$ used for $v_0$"), at_escape, "a", "P"),
        _slip(claim(has_two_lengths, "$L$ used for $2L$"), over_length, "a", "P"),
        ("Pa written as MPa", {"P": pressure(dv_loss)}),
        ("Diameter used for $r_i$", {"sigma": thin_stress(right["P"], r_i = 2 * INNER_RADIUS)}),
    ]

def hardest_slip():
    """The name of the slip that comes nearest to a right answer, on the Standard policy."""
    loss = POLICIES["Standard"]
    right = answers(loss)
    misses = [(abs(ln(wrong[gate] / right[gate])), name) for name, wrong in slips(loss) for gate in wrong]
    return min(misses)[1]

def standard_pressure():
    """The pressure on the Standard policy, in MPa."""
    return answers(POLICIES["Standard"])["P"]

def period_yield():
    """The yield strength of the best real metal, in MPa."""
    return max([strength for name, strength in MATERIALS.items() if not is_fictional(name)])

def thinnest_kind(strength):
    """The thinnest kind of wall that a yield strength allows on the Standard policy: "thin", "thick" or None."""
    p = standard_pressure()
    if thin_stress(p) <= strength:
        return "thin"
    return "thick" if least_thickness(p, strength) else None
