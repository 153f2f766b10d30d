"""Drawing past the cards that are of no use."""

from solitaire.cards import Card
from solitaire.position import Position, Visible


def skip_stops(position: Visible) -> bool:
    """Whether to stop drawing: the waste card can go home or onto a card, or the stock is empty."""
    return not position.stock or any(has_a_match(position, card) for card in position.waste[-1:])


def has_a_match(position: Position, card: Card) -> bool:
    """Whether a card could go home or onto a column's last card."""
    builds = position.rules.builds
    return position.foundation_for(card) is not None or any(builds(card, c[-1]) for c in position.columns if c)
