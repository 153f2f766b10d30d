"""Whether there is anything left to play. It never guesses: one unseen stock card keeps a game open."""

from enum import Enum, auto

from solitaire.assists.skip import has_a_match
from solitaire.cards import Card
from solitaire.engine import legal_moves, takes
from solitaire.moves import DRAW
from solitaire.position import Cards, Position, Visible


class Outlook(Enum):
    OPEN = auto()
    STOCK_IS_NO_HELP = auto()  # only draws are legal, and no card that they turn up can be played
    NO_MOVES = auto()  # not won, and no legal move at all


def outlook(position: Visible) -> Outlook:
    if position.won or (position.stock and position.pass_number == 1):
        return Outlook.OPEN
    moves = legal_moves(position)
    if not moves:
        return Outlook.NO_MOVES
    if moves != [DRAW] or any(_is_playable(position, card) for card in _cards_to_come(position)):
        return Outlook.OPEN
    return Outlook.STOCK_IS_NO_HELP


def _cards_to_come(position: Position) -> Cards:
    """What drawing alone will leave on top of the waste. Every further pass shows the same cards."""
    draw, cards = position.rules.draw, position.stock
    shown = cards[draw - 1 :: draw] + cards[-1:]
    if position.pass_number == position.rules.passes:
        return shown
    return shown + (position.waste + cards)[draw - 1 :: draw]


def _is_playable(position: Position, card: Card) -> bool:
    fills_a_space = () in position.columns and takes(position.rules, card, None)
    return fills_a_space or None in position.cells or has_a_match(position, card)
