"""What the Teacher accepts, and the wrong answers to expect."""

load("rules/physics.star", "ESCAPE_VELOCITY", "acceleration", "force", "megapascals", "muzzle_velocity", "pressure", "thin_stress")

FIGURES = 3  # Significant figures to which a student may round.
TOLERANCE = provisional(0.01)  # How far outside either chain an answer may lie, as a share.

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

def slips(dv_loss):
    """Common mistakes, each with the wrong answers that it gives."""
    right, no_root_factor = answers(dv_loss), answers(dv_loss, ESCAPE_VELOCITY / sqrt(2))
    return [
        ("No factor of 2 under the root", {gate: no_root_factor[gate] for gate in ("v_esc", "P")}),
        ("$v_{esc}$ used for $v_0$", {gate: answers(0)[gate] for gate in ("a", "P")}),
        ("$L$ used for $2L$", {gate: 2 * right[gate] for gate in ("a", "P")}),
        ("Pa written as MPa", {"P": pressure(dv_loss)}),
        ("Diameter used for $r_i$", {"sigma": 2 * right["sigma"]}),
    ]
