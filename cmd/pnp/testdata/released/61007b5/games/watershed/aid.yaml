reset:
  Put every marker on the value shown, and the **{{ START["phase"] }}** phase card in the active slot.
  A reset returns all tokens and cards to these defaults.
order:
  - "**Check** the requirement before moving anything."
  - "**Apply** a successful action as one atomic move."
  - "**Resolve bounds** immediately."
  - "**Move** the active phase card, only after success."
  - "**Write** one trace event."
bounds: A meter cannot go below **{{ METER_MIN }}** or above **{{ METER_MAX }}**.
blocked: If the requirement is not met, nothing moves and the phase stays. Still write the trace event.
trace: The strip holds the last {{ words(TRACE_EVENTS) }} {{ plural(TRACE_EVENTS, "event") }}. Then write over the oldest.
