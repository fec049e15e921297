title: Faulty
language: en-US
terms: [Victory Point]
components:
  cards:
    product: PokerDeck
    data: cards.csv
    front: look.star:card
  markers:
    size: 20mm
    shape: circle
    data: markers.csv
    count: 3
    front: look.star:marker
  board:
    product: BiFoldBoard
    front: look.star:board
