"""Where every card lies, and the part of that which a player may know."""

from dataclasses import dataclass
from typing import NewType

from solitaire.cards import UNSEEN, Card, Suit
from solitaire.rules import Rules

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    columns: tuple[Cards, ...]  # each from buried to exposed
    face_down: tuple[int, ...]
    stock: Cards  # the next card to be drawn comes first
    waste: Cards  # the playable card comes last
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]  # top ranks, 0 when empty: `rules.decks` for each suit, the highest first
    pass_number: int = 1

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return self.home == self.rules.cards

    @property
    def unseen(self) -> int:
        """How many cards have not been face up on the way here. A later pass brings no new ones."""
        return sum(self.face_down) + (len(self.stock) if self.pass_number == 1 else 0)

    @property
    def known_stock(self) -> Cards:
        """The stock once the player has seen all of it, the next card first."""
        return self.stock if self.pass_number > 1 else ()

    @property
    def can_redeal(self) -> bool:
        passes = self.rules.passes
        return not self.stock and bool(self.waste) and (passes is None or self.pass_number < passes)

    def foundations_of(self, suit: Suit) -> tuple[int, ...]:
        decks = self.rules.decks
        return self.foundations[suit * decks : (suit + 1) * decks]

    def foundation_for(self, card: Card) -> int | None:
        """The index of the foundation that takes this card now."""
        if card.rank - 1 not in self.foundations:  # most cards stop here
            return None
        tops = self.foundations_of(card.suit)
        return card.suit * len(tops) + tops.index(card.rank - 1) if card.rank - 1 in tops else None

    def face_up(self, column: int) -> Cards:
        return self.columns[column][self.face_down[column] :]


# A position in which every card that the player has not seen is `UNSEEN`. Whatever answers a player takes this type.
Visible = NewType("Visible", Position)


def visible(position: Position, by: Position | None = None) -> Visible:
    """With `by`, a later position of the same line, the cards that have been seen by then stay as they are."""
    later = by or position
    if not later.unseen:
        return Visible(position)
    columns = position.columns
    if any(later.face_down):
        columns = tuple((UNSEEN,) * down + cards[down:] for cards, down in zip(columns, later.face_down, strict=True))
    undrawn = len(later.stock) if later.pass_number == 1 else 0
    stock = position.stock[: len(position.stock) - undrawn] + (UNSEEN,) * undrawn
    rest = position.waste, position.cells, position.foundations, position.pass_number  # `replace` is slow
    return Visible(Position(position.rules, columns, position.face_down, stock, *rest))
