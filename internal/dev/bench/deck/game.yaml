title: Benchmark
components:
  cards:
    product: PokerDeck
    data: deck.csv
    front: card.star
