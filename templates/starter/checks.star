# Rules and cards that cannot work together. Every build runs these first.

def check_there_is_a_rival():
    require(PLAYERS > 1, "a fight needs at least two players")

def check_every_card_can_be_paid_for():
    most = MOST_POWER if INCOME > 0 else 0
    for card in data("cards.csv"):
        if type(card.cost) == "int":  # and not blank, or a word
            require(card.cost <= most, "nobody can ever have more than {{ most }} power", card, "cost")

def check_there_are_cards_to_deal():
    deck = sum([card.quantity if type(card.quantity) == "int" else 1 for card in data("cards.csv")])
    require(PLAYERS * HAND_SIZE <= deck, "{{ deck }} cards are too few to deal every hand")
