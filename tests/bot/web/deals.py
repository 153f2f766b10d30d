from collections import Counter

from solitaire.cards import DECK, parse_cards
from solitaire.dealing import Deal


def deal_with(*columns, stock="", width=10):
    """A two-deck deal with these columns. The others get one high card each, and the stock goes on with the rest."""
    piles, first = [parse_cards(column) for column in columns], parse_cards(stock)
    rest = sorted((Counter(DECK * 2) - Counter(card for pile in (*piles, first) for card in pile)).elements())
    piles += [(rest.pop(),) for _ in range(width - len(piles))]
    return Deal(tuple(piles), (0,) * width, (*first, *rest[::-1]), (), ())
