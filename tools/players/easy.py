"""A deal that anybody can win."""

from solitaire.cards import DECK
from solitaire.dealing import Deal
from solitaire.engine import play
from solitaire.games import FORTY_THIEVES
from solitaire.moves import DRAW, HOME, WASTE, Move, column
from solitaire.rules import Rules


def easy_deal(rules: Rules = FORTY_THIEVES) -> tuple[Deal, tuple[Move, ...]]:
    """A deal that is won by sending each column home and then each card drawn, with that line."""
    cards = sorted(DECK * rules.decks)
    dealt, stock = cards[: sum(rules.depths)], cards[sum(rules.depths) :]
    columns, line = [], []
    for number, depth in enumerate(rules.depths, 1):
        columns.append(tuple(reversed(dealt[:depth])))
        line += [Move(column(number), HOME)] * depth
        del dealt[:depth]
    line += [DRAW, Move(WASTE, HOME)] * len(stock)
    deal = Deal(tuple(columns), rules.face_down, tuple(stock), (None,) * rules.cells, ())
    assert play(deal.start(rules), line).won
    return deal, tuple(line)
