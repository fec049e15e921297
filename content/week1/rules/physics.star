"""The gun, in SI units. formulas.star prints each function from its source."""

EARTH_RADIUS = 6.4e6  # In m.
EARTH_MU = 3.99e14  # The Earth's gravitational parameter, in m³/s².
BARREL_LENGTH = 274  # In m.
BASE_AREA = 5.9  # The area of the projectile's base, in m².
PROJECTILE_MASS = 8732  # In kg.
THIN_WALL_RATIO = 0.1  # The thickest thin wall, as a share of the inner radius.
CAST_IRON_YIELD = 200  # In MPa.
BESSEMER_YIELD = 500  # In MPa.
COLUMBIAD_YIELD = 1500  # The usual figure for the fictional steel, in MPa.

_MEGA = 1000000
_SLACK = 1e-9

# Each material's yield strength, in MPa.
MATERIALS = {"Cast Iron": CAST_IRON_YIELD, "Bessemer Steel": BESSEMER_YIELD, "Columbiad Steel": COLUMBIAD_YIELD}

def inner_radius():
    """The bore's radius, in m."""
    return sqrt(BASE_AREA / PI)

INNER_RADIUS = inner_radius()  # The bore's radius, in m.

def thin_wall_limit():
    """The thickest thin wall, in m."""
    return THIN_WALL_RATIO * INNER_RADIUS

THIN_WALL_LIMIT = thin_wall_limit()  # The thickest thin wall, in m.

def escape_velocity():
    """The speed that leaves the Earth for good, in m/s."""
    return sqrt(2 * EARTH_MU / EARTH_RADIUS)

ESCAPE_VELOCITY = escape_velocity()  # In m/s.

def muzzle_velocity(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The speed at which the projectile must leave the gun, in m/s."""
    return v_esc + dv_loss

def acceleration(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The steady acceleration along the barrel, in m/s²."""
    return pow(muzzle_velocity(dv_loss, v_esc), 2) / (2 * BARREL_LENGTH)

def force(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The force on the projectile, in N."""
    return PROJECTILE_MASS * acceleration(dv_loss, v_esc)

def pressure(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The pressure in the barrel, in Pa."""
    return force(dv_loss, v_esc) / BASE_AREA

def megapascals(pascals):
    """A pressure or stress in MPa."""
    return pascals / _MEGA

def thin_stress(p, t = THIN_WALL_LIMIT, r_i = INNER_RADIUS):
    """Hoop stress in a thin wall t metres thick, in the unit of p."""
    return p * r_i / t

def outer_radius(t):
    """The radius of a barrel whose wall is t metres thick, in m."""
    return INNER_RADIUS + t

def thick_stress(p, t):
    """Lamé's greatest hoop stress in a wall t metres thick, in the unit of p."""
    outer = pow(outer_radius(t), 2)
    inner = pow(INNER_RADIUS, 2)
    return p * ((outer + inner) / (outer - inner))

def least_thickness(p, strength):
    """The thinnest wall that survives by Lamé, in m, or None if none does. Both arguments are in one unit."""
    if strength <= p:
        return None
    return INNER_RADIUS * (sqrt((strength + p) / (strength - p)) - 1)

def is_fictional(material):
    """Whether a material is the story's own, and no metal of the day."""
    return material == "Columbiad Steel"

def agree(x, y):
    """Whether two figures are the same, but for the error of floating point."""
    return abs(x - y) <= _SLACK * max(abs(x), abs(y), 1)

def follows_binder():
    """Whether the givens are still those of the campaign binder."""
    gun = (EARTH_RADIUS, EARTH_MU, BARREL_LENGTH, BASE_AREA, PROJECTILE_MASS) == (6.4e6, 3.99e14, 274, 5.9, 8732)
    return gun and (THIN_WALL_RATIO, MATERIALS.values()) == (0.1, [200, 500, 1500])
