"""The gun, in SI units. Each formula's TeX stands above the function that computes it."""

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

# Each material's yield strength, in MPa.
MATERIALS = {"Cast Iron": CAST_IRON_YIELD, "Bessemer Steel": BESSEMER_YIELD, "Columbiad Steel": COLUMBIAD_YIELD}

AT_REST_TEX = r"u = 0\ \text{m/s}"  # The projectile starts at rest, as acceleration() assumes.
INNER_RADIUS_TEX = r"r_i = \sqrt{A/\pi}"  # How the bore's radius is found.
INNER_RADIUS = sqrt(BASE_AREA / PI)  # The bore's radius, in m.
THIN_WALL_LIMIT = THIN_WALL_RATIO * INNER_RADIUS  # The thickest thin wall, in m.

ESCAPE_TEX = r"v_{esc} = \sqrt{\frac{2\mu}{R_E}}"  # How escape velocity is found.
ESCAPE_VELOCITY = sqrt(2 * EARTH_MU / EARTH_RADIUS)  # In m/s.

MUZZLE_TEX = r"v_0 = v_{esc} + \Delta v_{loss}"  # Shows muzzle_velocity.

def muzzle_velocity(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The speed at which the projectile must leave the gun, in m/s."""
    return v_esc + dv_loss

ACCELERATION_TEX = r"a = \frac{v_0^2}{2L}"  # Shows acceleration.

def acceleration(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The steady acceleration along the barrel, in m/s²."""
    return pow(muzzle_velocity(dv_loss, v_esc), 2) / (2 * BARREL_LENGTH)

FORCE_TEX = r"F = m \cdot a"  # Shows force.

def force(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The force on the projectile, in N."""
    return PROJECTILE_MASS * acceleration(dv_loss, v_esc)

PRESSURE_TEX = r"P = \frac{F}{A}"  # Shows pressure.

def pressure(dv_loss, v_esc = ESCAPE_VELOCITY):
    """The pressure in the barrel, in Pa."""
    return force(dv_loss, v_esc) / BASE_AREA

def megapascals(pascals):
    """A pressure or stress in MPa."""
    return pascals / _MEGA

THIN_TEX = r"\sigma = \frac{P \cdot r_i}{t}"  # Shows thin_stress.

def thin_stress(p, t = THIN_WALL_LIMIT):
    """Hoop stress in a thin wall t metres thick, in the unit of p."""
    return p * INNER_RADIUS / t

THICK_TEX = r"\sigma_{max} = P \cdot \frac{r_o^2 + r_i^2}{r_o^2 - r_i^2}"  # Shows thick_stress.

def thick_stress(p, t):
    """Lamé's greatest hoop stress in a wall t metres thick, in the unit of p."""
    outer, inner = pow(INNER_RADIUS + t, 2), pow(INNER_RADIUS, 2)
    return p * (outer + inner) / (outer - inner)

LEAST_WALL_TEX = r"t = r_i \left( \sqrt{\frac{\sigma_y + P}{\sigma_y - P}} - 1 \right)"  # Shows least_thickness.

def least_thickness(p, strength):
    """The thinnest wall that survives by Lamé, in m, or None if none does. Both arguments are in one unit."""
    if strength <= p:
        return None
    return INNER_RADIUS * (sqrt((strength + p) / (strength - p)) - 1)
