title: Sound
terms: [Victory Point]
components:
  cards:
    product: PokerDeck
    data: cards.csv
    front: "@std/card.star"
    back: "@std/card.star"
  grounds:
    product: PokerDeck
    data: grounds.csv
    front: look.star:ground
  tokens:
    size: 20mm
    data: tokens.csv
    count: "{{ 2 * 3 }}"
    front: "@std/token.star"
