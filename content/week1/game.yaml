format: 1
title: "Week 1: The Target"
version: "1.7"
numbers: strict
terms:
  [Week 1, Station 1, Station 1.5, Station 2, Station 3, Station 4, Stations 3 and 4,
   Gate Bonus, Teacher Time, Press Deadline, Peer Review, Campaign Failure, Model Switch, Mixed Lot,
   Artillery Math, Columbiad Steel, Bessemer Steel, Powder-Handling]

labels:
  EARTH_MU: \mu
  EARTH_RADIUS: R_E
  BARREL_LENGTH: L
  BASE_AREA: A
  PROJECTILE_MASS: m
  INNER_RADIUS: r_i
  outer_radius: r_o
  muzzle_velocity: v_0
  acceleration: a
  force: F
  v_esc: v_{esc}
  dv_loss: \Delta v_{loss}
  p: P
  t: t
  r_i: r_i
  strength: \sigma_y

components:
  tracking-sheet:
    count: 1
    size: letter
    product: LargeScorePadColor
    front: templates/tracking.star

  quick-reference:
    count: 1
    product: Document
    front: templates/reference.star

  station-sheets:
    count: 4
    product: Document
    data: stations.yaml
    front: templates/station.star

  teacher-key:
    product: Document
    book: teacher-key.md
    theme: templates/book.star:key_theme

  commitment-cards:
    count: 9
    product: PokerDeck
    data: commitments.yaml
    front: templates/card.star
    back: templates/card.star

  tokens:
    product: LargeCircleChit
    data: tokens.csv
    front: templates/token.star
    back: templates/token.star:front

  rulebook:
    product: JumboBooklet
    book: rulebook/
    theme: templates/book.star
