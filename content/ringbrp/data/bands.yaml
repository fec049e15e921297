# least is the lowest Coherence in the band; alone is the modifier to an unaided return; arts are those a bad return may leave.
- {name: Anchored, least: 8, alone: 0, arts: [Thread, Echo, Witness]}
- {name: Loose, least: 5, penalties: {Communication: -5}, alone: 0, arts: [Thread, Echo, Witness], provisional: alone}
- name: Adrift
  least: 3
  penalties: {all: -5, Communication: -10}
  alone: 0
  arts: [Hollow, Thread, Echo]
  provisional: Communication alone
- name: Unmoored
  least: 1
  penalties: &unmoored {all: -10, Communication: -20}
  alone: &far -30
  arts: &deep [Unmake, Ledger, Hollow]
  failure_leaves_art: true  # here and in every lower band
- {name: Displaced, least: 0, penalties: *unmoored, alone: *far, arts: *deep, provisional: all Communication alone}
