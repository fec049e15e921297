# melee and ranged are how many faces of the location die hit a part, counting up from the first part.
- name: Baseline
  text: An ordinary human being, with no natural armour.
  parts:
    - {name: Right leg, kind: leg, melee: 4, ranged: 3}
    - {name: Left leg, kind: leg, melee: 4, ranged: 3}
    - {name: Abdomen, kind: body, melee: 3, ranged: 4}
    - {name: Chest, kind: vital, melee: 1, ranged: 5}
    - {name: Right arm, kind: arm, melee: 3, ranged: 2}
    - {name: Left arm, kind: arm, melee: 3, ranged: 2}
    - {name: Head, kind: head, melee: 2, ranged: 1}
- name: Vesh
  text: Lopsided and headless, with a long limb to grasp, a short one to brace, and a ridge that does the sensing.
  adjust: {CHA: -2}
  parts:
    - {name: Right leg, kind: leg, melee: 4, ranged: 3}
    - {name: Left leg, kind: leg, melee: 4, ranged: 3}
    - {name: Trunk, kind: vital, melee: 4, ranged: 9}
    - {name: Grasp limb, kind: grasp, melee: 3, ranged: 2}
    - {name: Brace limb, kind: brace, melee: 3, ranged: 2}
    - {name: Sensory ridge, kind: ridge, melee: 2, ranged: 1}
- name: Cadence
  text: >-
    {{ not_a_rule("One person") }} in several {{ claim(has_equal_parts(row), "equal bodies") }}.
    {{ claim(not has_vital_part(row), "None of them is vital") }}, and the loss of any is felt by all.
  parts:
    - {name: First body, kind: unit, melee: 4, ranged: 4}
    - {name: Second body, kind: unit, melee: 4, ranged: 4}
    - {name: Third body, kind: unit, melee: 4, ranged: 4}
    - {name: Fourth body, kind: unit, melee: 4, ranged: 4}
    - {name: Fifth body, kind: unit, melee: 4, ranged: 4}
