"""Drawing past the cards that are of no use."""

from solitaire.cards import Card
from solitaire.engine import legal_moves, play, takes
from solitaire.moves import DRAW, WASTE
from solitaire.position import Position, Visible


def skip_stops(position: Visible) -> bool:
    """Whether to stop drawing: the stock is empty, or the waste card has a place, now or after one other move."""
    if not position.stock or not position.waste:
        return not position.stock
    card = position.waste[-1]
    others = (move for move in legal_moves(position) if move != DRAW and move.source != WASTE)
    return _has_a_place(position, card) or any(_has_a_place(play(position, (move,)), card) for move in others)


def _has_a_place(position: Position, card: Card) -> bool:
    return has_a_match(position, card) or (() in position.columns and takes(position.rules, card, None))


def has_a_match(position: Position, card: Card) -> bool:
    """Whether a card could go home or onto a column's last card."""
    builds = position.rules.builds
    return position.foundation_for(card) is not None or any(builds(card, c[-1]) for c in position.columns if c)
