reset:
  Put every marker on the value shown, and the **{{ START["phase"] }}** phase card in the active slot.
  A reset returns all tokens and cards to these defaults.
order:
  - "**Check** the requirement before moving anything."
  - "**Apply** a successful action as {{ not_a_rule('one') }} atomic move."
  - "**Resolve bounds** immediately."
  - "**Move** the active phase card, only after success."
  - "**Write** {{ claim(writes_one_event(), 'one') }} trace event."
bounds: A meter {{ claim(stops_at_bounds(), 'cannot go') }} below **{{ METER_MIN }}** or above **{{ METER_MAX }}**.
blocked:
  If the requirement is not met, {{ claim(blocking_moves_nothing(), 'nothing moves and the phase stays') }}.
  Still write the trace event.
trace:
  The strip holds the last {{ words(TRACE_EVENTS) + " events" if TRACE_EVENTS > 1 else "event" }}.
  Then write over {{ "the oldest" if TRACE_EVENTS > 1 else "it" }}.
