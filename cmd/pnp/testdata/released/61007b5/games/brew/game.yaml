title: Brew
numbers: computed
components:
  cards:
    product: PokerDeck
    data: potions.csv
    quantity: Qty
    front: "@std/card.star:full_art"
    back: "@std/back.star:rays"
    options:
      emblem: potion
      colors: {Fire: firebrick, Poison: indigo, Herb: darkgreen}
  rulebook:
    product: LargeBooklet
    book: rulebook.md
    theme: "@std/book_classic.star"
