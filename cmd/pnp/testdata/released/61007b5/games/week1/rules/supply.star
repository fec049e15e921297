"""How many of each token the team could ever hold."""

load("rules/shared.star", "GATE_GC", "START_GC")
load("rules/stations.star", "FUNDING_MOMENTUM", "GATES", "MINIMAL_GC", "MIXED_GC", "PRESS_GC", "PRESS_MOMENTUM")
load("rules/stations.star", "SCHOLARLY_COST", "SCHOLARLY_GC", "YELLOW_GC")

GATE_COUNT = sum([len(gates) for gates in GATES.values()])  # Gates in the week.
MOMENTUM_SUPPLY = FUNDING_MOMENTUM + PRESS_MOMENTUM  # All the Momentum that can be earned.

# The purse of a team that takes every gain and pays for nothing.
GC_SUPPLY = START_GC + max(SCHOLARLY_GC - SCHOLARLY_COST, YELLOW_GC) + PRESS_GC + MINIMAL_GC + MIXED_GC + GATE_COUNT * GATE_GC
