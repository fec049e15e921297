"""What the cards and the book claim of step, found by trying it."""

load("rules/basin.star", "ACTIONS", "METER_MAX", "METER_MIN", "START")
load("rules/example.star", "playthrough", "shortage", "turn_from")

def _ready(phase):
    """The start, at a phase, with just what its action needs."""
    return START | {"phase": phase} | ACTIONS[phase].needs

def pays_once(phase):
    """Whether an action takes what it needs, and no more."""
    needs = ACTIONS[phase].needs
    turn = turn_from(_ready(phase) | {meter: METER_MAX for meter in needs})
    return all([turn.after[meter] == METER_MAX - amount for meter, amount in needs.items()])

def blocking_moves_nothing():
    """Whether an action that is short of any need leaves the state as it was."""
    turns = [
        turn_from(_ready(phase) | {meter: amount - 1})
        for phase, action in ACTIONS.items()
        for meter, amount in action.needs.items()
        if amount > METER_MIN
    ]
    return all([not turn.success and turn.after == turn.before for turn in turns])

def stops_at_bounds():
    """Whether an action that would take a meter off its track succeeds, and leaves it at the end."""
    for phase, action in ACTIONS.items():
        ends = {meter: METER_MAX if change > 0 else METER_MIN for meter, change in action.changes.items()}
        ends = {meter: end for meter, end in ends.items() if meter not in action.needs}
        turn = turn_from(_ready(phase) | ends)
        if not turn.success or turn.after | ends != turn.after:
            return False
    return True

def writes_one_event():
    """Whether each action of the example, blocked or not, gives a single line of trace."""
    turns = playthrough() + ([shortage().turn] if shortage() else [])
    return all([len(turn.line.splitlines()) == 1 for turn in turns])
