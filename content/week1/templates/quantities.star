"""How each given value and each gate is named and set."""

load("templates/style.star", "ledger")

_MOST_FIGURES = 15

def _in_full(value):
    """Scientific notation with every figure, so that students work from the very value that the key does."""
    enough = [n for n in range(1, _MOST_FIGURES) if agree(number(sig(value, n).replace(",", "")), value)]
    return sci(value, min(enough, default = _MOST_FIGURES))

GIVENS = {
    "R_E": ("Earth radius", "$R_E$", _in_full(EARTH_RADIUS), "m"),
    "mu": ("Gravitational parameter", "$μ$", _in_full(EARTH_MU), "m³/s²"),
    "L": ("Barrel length", "$L$", thousands(BARREL_LENGTH), "m"),
    "A": ("Base area", "$A$", thousands(BASE_AREA), "m²"),
    "m": ("Projectile mass", "$m$", thousands(PROJECTILE_MASS), "kg"),
    "r_i": ("Barrel inner radius", "$r_i$", sig(INNER_RADIUS), "m"),
}

def _quantity(name, symbol, units, *formulas):
    return struct(name = name, symbol = symbol, units = units, formulas = formulas)

QUANTITIES = {
    "v_esc": _quantity("Escape velocity", "$v_{esc}$", "m/s", ESCAPE_TEX),
    "v_0": _quantity("Muzzle velocity", "$v_0$", "m/s", MUZZLE_TEX),
    "a": _quantity("Acceleration", "$a$", "m/s²", ACCELERATION_TEX),
    "F": _quantity("Force", "$F$", "N", FORCE_TEX),
    "P": _quantity("Pressure", "$P$", "MPa", PRESSURE_TEX),
    "sigma": _quantity("Hoop stress", "$σ$", "MPa", THIN_TEX, THICK_TEX),
}

def gates_of(role):
    """A role's gates, as (name, key of QUANTITIES)."""
    return [(gate_for(key), key) for key in GATES.get(role, [])]

def symbols_of(role):
    """What a role's gates ask for, in a line."""
    return listed([QUANTITIES[key].symbol for key in GATES[role]])

def givens_table(keys = GIVENS.keys()):
    """Given values, with their symbols and units."""
    rows = [["Constant", "Symbol", "Value", "Unit"]] + [list(GIVENS[key]) for key in keys]
    return ledger(rows, columns = ["1fr", "auto", "auto", "auto"], align = ["left", "center", "right", "left"], size = 10)
