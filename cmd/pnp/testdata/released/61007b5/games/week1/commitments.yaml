- name: Peer Review
  role: Producer
  icon: book
  motto: Slow and credible. The investors fidget.
  now: Pay {{ gc(PEER_REVIEW_COST) }}. {{ clock(PEER_REVIEW_CLOCK) }}. Take {{ counted(PEER_REVIEW_SAFETY, "Safety token") }}.
  later: Spend Safety straight after any REJECTED gate to cancel its baseline {{ clock(REJECTED_CLOCK) }}.
- name: Press Deadline
  role: Producer
  icon: pencil
  motto: Quick, dazzling and brittle.
  now: Gain {{ gc(PRESS_GC) }} and {{ unit(PRESS_MOMENTUM, "Momentum") }}. {{ clock(PRESS_CLOCK) }} (min {{ CLOCK_FLOOR }}). Arm Backlash.
  later: The first failed Powder, Build or Guess roll adds an extra {{ clock(BACKLASH_CLOCK) }}.
- name: Minimal
  role: Astronomer
  loss: "{{ MINIMAL_LOSS }}"
  motto: Trust the air to stand aside.
  now: Gain {{ gc(MINIMAL_GC) }}. {{ clock(MINIMAL_CLOCK) }}.
  later: Use $Δv_{loss}$ = {{ unit(MINIMAL_LOSS, "m/s") }} for the speed lost to the air. Add it to $v_{esc}$ at Gate B.
- name: Standard
  role: Astronomer
  loss: "{{ STANDARD_LOSS }}"
  motto: The figure that nobody will query.
  now: No change to GC or the Clock.
  later: Use $Δv_{loss}$ = {{ unit(STANDARD_LOSS, "m/s") }} for the speed lost to the air. Add it to $v_{esc}$ at Gate B.
- name: Conservative
  role: Astronomer
  loss: "{{ CONSERVATIVE_LOSS }}"
  motto: A wide margin, bought dearly.
  now: Pay {{ gc(CONSERVATIVE_COST) }}. {{ clock(CONSERVATIVE_CLOCK) }} (min {{ CLOCK_FLOOR }}).
  later: Use $Δv_{loss}$ = {{ unit(CONSERVATIVE_LOSS, "m/s") }} for the speed lost to the air. Add it to $v_{esc}$ at Gate B.
- name: Certified Lot
  role: Artillerist
  icon: flask
  motto: Every keg assayed and sealed.
  now: Pay {{ gc(CERTIFIED_COST) }}. If you cannot, you must take the Mixed Lot.
  later: Once this week, ignore the baseline {{ clock(POWDER_CLOCK) }} of the first powder failure.
- name: Mixed Lot
  role: Artillerist
  icon: warning
  motto: Cheap, plentiful and of no fixed origin.
  now: Gain {{ gc(MIXED_GC) }}.
  later: Each powder failure adds an extra {{ clock(MIXED_CLOCK) }}, making {{ clock(POWDER_CLOCK + MIXED_CLOCK) }} in all.
- name: Thin-Wall
  role: Engineer
  wall: 0.12
  motto: The quick way to learn the worst.
  now: Free. Valid only if {{ VALIDITY }}.
  later: Build at {{ modifier(THIN_PENALTY) }} if the Clock is {{ THIN_PENALTY_CLOCK }} or more. An Emergency Switch costs {{ SWITCH_PRICE }}.
- name: Thick-Wall
  role: Engineer
  wall: 0.55
  motto: When in doubt, pour more metal.
  now: Pay {{ gc(THICK_WALL_COST) }}. Use Lamé’s formula.
  later: Once this week, cancel the baseline {{ clock(REJECTED_CLOCK) }} of a REJECTED gate in Stations 3 and 4. Not with Safety.
