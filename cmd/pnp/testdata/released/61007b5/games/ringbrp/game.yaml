format: 1
title: The Custodians
version: "0.1"
language: en-GB
numbers: computed
terms:
  [d100, Form CU-1, Form CU-2, Form CU-3, Form CU-4, Form CU-5,
   Major Wound, First Aid, Fast Talk, Trade Cant, Cover Work, Quiet Arts, Transposed Weapon, Case Officer, Field Lead]

components:
  agent-sheets:
    count: 4
    product: Document
    safe: 0.25in  # as near as a Document prints, so that a paper clip reaches the rail
    data: agents/
    front: templates/sheet.star:front
    back: templates/sheet.star:back

  blank-sheets:
    count: 3
    product: Document
    safe: 0.25in
    data: data/species.yaml
    front: templates/sheet.star:blank_front
    back: templates/sheet.star:blank_back

  case-file:
    count: 1
    product: Document
    safe: 0.25in
    front: templates/case_file.star:front
    back: templates/case_file.star:back

  npc-cards:
    count: 18
    product: PokerDeck
    data: data/opposition.csv
    front: templates/card.star:front
    back: templates/card.star:back

  gm-reference:
    count: 1
    product: Document
    safe: 0.25in
    front: templates/reference.star:front
    back: templates/reference.star:back

  rulebook:
    product: JumboBooklet
    book: rulebook/
    theme: templates/book.star
