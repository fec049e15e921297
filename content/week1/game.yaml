format: 1
title: "Week 1: The Target"
version: "1.7"
numbers: computed
terms: [Week 1, Station 1, Station 1.5, Station 2, Station 3, Station 4, Stations 3 and 4]

components:
  tracking-sheet:
    size: letter
    product: LargeScorePadColor
    front: templates/tracking.star

  quick-reference:
    product: Document
    front: templates/reference.star

  station-sheets:
    product: Document
    data: stations.yaml
    front: templates/station.star

  teacher-key:
    product: Document
    book: teacher-key.md
    theme: templates/book.star:key_theme

  commitment-cards:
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
