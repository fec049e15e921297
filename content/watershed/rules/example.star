"""The example of play."""

load("rules/basin.star", "ACTIONS", "METER_MIN", "START", "step", "trace")

def turn_from(before):
    """One action: the states before and after it, its trace line, and whether it succeeded."""
    after, line = step(before)
    phase = before["phase"]
    return struct(phase = phase, before = before, after = after, line = line, success = line == trace(phase, True))

def playthrough():
    """The turns from the start, until a phase is reserved or has been tried already."""
    turns, state = [], START
    while state["phase"] in ACTIONS and state["phase"] not in [turn.phase for turn in turns]:
        turns.append(turn_from(state))
        state = turns[-1].after
    return turns

def shortage():
    """A meter whose lack blocks the first action, with that turn; or None if nothing can block it."""
    for meter in ACTIONS[START["phase"]].needs:
        turn = turn_from(START | {meter: max(METER_MIN, 0)})
        if not turn.success:
            return struct(meter = meter, turn = turn)
    return None
