"""Watershed's rules. Every number on every piece comes from here."""

METER_MIN = 0  # The lowest that any meter can go.
METER_MAX = knob(6, 3, 8)  # The highest that any meter can go. The mat has no room for a longer track.
TRACE_EVENTS = knob(4, 1, 6)  # How many events the trace strip remembers. More would leave no room to write.

# The state that play starts from, and that a reset returns to.
START = {
    "version": not_a_rule("watershed-v0.1"),
    "cycle": 0,
    "phase": "W01",
    "health": 3,
    "flow": 3,
    "cloud": 0,
    "pollution": 0,
    "energy": 3,
    "groundwater": 2,
    "reservoir": 1,
    "pressure": 0,
}

# The entries of a state that have a track on the mat.
METERS = [key for key in START if key not in ("version", "cycle", "phase")]

# Each range stops where the action would be blocked for ever.
EVAPORATE_ENERGY = knob(1, 0, 3)  # Energy spent by W01.
EVAPORATE_FLOW = knob(1, 1, 3)  # Flow that W01 lifts into Cloud.
CONDENSE_CLOUD = knob(1, 1, START["cloud"] + EVAPORATE_FLOW)  # Cloud that W02 turns into Flow.

EVAPORATE_RELIEF = knob(1, 0, 3)  # Pressure that W01 takes away.
CONDENSE_PRESSURE = knob(1, 0, 3)  # Pressure that W02 adds.

def _amounts(**amounts):
    """Leaves out each meter whose amount is 0, so that no card speaks of it."""
    return {meter: amount for meter, amount in amounts.items() if amount}

def _spelt(count, noun):
    return "{{ words(count) }} {{ plural(count, noun) }}"

# What each playable phase needs, changes and records, and the phase that follows it.
ACTIONS = {
    "W01": struct(
        needs = _amounts(energy = EVAPORATE_ENERGY, flow = EVAPORATE_FLOW),
        changes = _amounts(
            flow = -EVAPORATE_FLOW,
            cloud = EVAPORATE_FLOW,
            energy = -EVAPORATE_ENERGY,
            pressure = -EVAPORATE_RELIEF,
        ),
        success = _spelt(EVAPORATE_FLOW, "unit") + " lifted into cloud",
        next = "W02",
    ),
    "W02": struct(
        needs = {"cloud": CONDENSE_CLOUD},
        changes = _amounts(cloud = -CONDENSE_CLOUD, flow = CONDENSE_CLOUD, pressure = CONDENSE_PRESSURE),
        success = "cloud became " + ("a drop" if CONDENSE_CLOUD == 1 else _spelt(CONDENSE_CLOUD, "drop")),
        next = "W03",
    ),
}

def trace(phase, success):
    """The line to record for a phase's action, when it succeeds or is blocked."""
    action = ACTIONS[phase]
    if success:
        return "{{ phase }} success: {{ action.success }}"
    return "{{ phase }} blocked: need {{ listed(action.needs.keys()) }}"

def step(state):
    """Plays one action, and returns the new state and its trace line."""
    phase = state["phase"]
    if phase not in ACTIONS:
        fail("{{ phase }} is reserved and has no action yet")
    action = ACTIONS[phase]
    success = all([state[meter] >= amount for meter, amount in action.needs.items()])
    after = dict(state)
    if success:
        after["phase"] = action.next
        for meter, change in action.changes.items():
            after[meter] += change
    for meter in METERS:
        after[meter] = clamp(after[meter], METER_MIN, METER_MAX)
    return after, trace(phase, success)

def state_after(actions):
    """The state after playing some actions from the start."""
    state = START
    for _ in range(actions):
        state, _line = step(state)
    return state

def drop_supply():
    """The drops in the box: enough to show Flow and Cloud, both at their highest."""
    return 2 * METER_MAX

# The example of play

def _turn(before):
    after, line = step(before)
    phase = before["phase"]
    return struct(phase = phase, before = before, after = after, line = line, success = line == trace(phase, True))

def playthrough():
    """The turns from the start, until a phase is reserved or has been tried already."""
    turns, state = [], START
    while state["phase"] in ACTIONS and state["phase"] not in [turn.phase for turn in turns]:
        turns.append(_turn(state))
        state = turns[-1].after
    return turns

def shortage():
    """A meter whose lack blocks the first action, with that turn; or None if nothing can block it."""
    for meter in ACTIONS[START["phase"]].needs:
        turn = _turn(START | {meter: max(METER_MIN, 0)})
        if not turn.success:
            return struct(meter = meter, turn = turn)
    return None

# Phrases for the cards and the book

def needed(phase):
    """What an action needs, as in "1 energy and 1 flow"."""
    return listed([unit(amount, meter) for meter, amount in ACTIONS[phase].needs.items()])

def taken(phase, meter, noun):
    """The tokens that an action takes from a meter, as in "one flow token"."""
    return _spelt(-ACTIONS[phase].changes.get(meter, 0), noun)

def adjust(phase, meter):
    """What an action does to a meter, as in "reduce Energy by one"."""
    change, name = ACTIONS[phase].changes.get(meter, 0), capital(meter)
    if change == 0:
        return "leave {{ name }} as it is"
    if change > 0:
        return "increase {{ name }} by {{ words(change) }}"
    reduce = "reduce {{ name }} by {{ words(-change) }}"
    if meter in ACTIONS[phase].needs:
        return reduce
    return reduce + (" if possible" if change == -1 else ", or as far as possible")

def zone_name(id):
    """A zone's name on the mat."""
    return {zone.id: zone.name for zone in data("zones.csv")}[id]

# What the cards and the book claim of step, found by trying it

def _ready(phase):
    """The start, at a phase, with just what its action needs."""
    return START | {"phase": phase} | ACTIONS[phase].needs

def pays_once(phase):
    """Whether an action takes what it needs, and no more."""
    needs = ACTIONS[phase].needs
    turn = _turn(_ready(phase) | {meter: METER_MAX for meter in needs})
    return all([turn.after[meter] == METER_MAX - amount for meter, amount in needs.items()])

def blocking_moves_nothing():
    """Whether an action that is short of any need leaves the state as it was."""
    turns = [
        _turn(_ready(phase) | {meter: amount - 1})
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
        turn = _turn(_ready(phase) | ends)
        if not turn.success or turn.after | ends != turn.after:
            return False
    return True

def writes_one_event():
    """Whether each action of the example, blocked or not, gives a single line of trace."""
    turns = playthrough() + ([shortage().turn] if shortage() else [])
    return all([len(turn.line.splitlines()) == 1 for turn in turns])
