"""Positions as bytes, with the stock shut. Moves are made several times faster here than by the engine."""

from collections.abc import Iterable, Iterator
from functools import cache

from solitaire.cards import DECK, UNSEEN, Card
from solitaire.engine import takes
from solitaire.moves import FREE_CELL, HOME, WASTE, Move, cell, column
from solitaire.position import Cards, Position
from solitaire.rules import Group, Rules

# A card is 4 * rank + suit. COVERED is added while it is face down or under the top of the waste.
COVERED = 64
TO_HOME = -1

Piles = tuple[bytes, ...]  # the columns, the cells, and last the waste
Tops = tuple[int, ...]  # as `Position.foundations`
Shift = tuple[int, int, int]  # from an index of `Piles`, to another or TO_HOME, so many cards


def code(card: Card) -> int:
    return 4 * card.rank + card.suit


def _pile(cards: Cards, covered: int) -> bytes:
    return bytes([4 * rank + suit + COVERED * (at < covered) for at, (rank, suit) in enumerate(cards)])


def pack(position: Position) -> Piles:
    return (
        *map(_pile, position.columns, position.face_down),
        *(bytes([code(card)]) if card else b"" for card in position.cells),
        _pile(position.waste, len(position.waste) - 1),
    )


class Mover:
    """One game's single moves, all but the draw. A test holds them equal to the engine's."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.columns, self._decks = rules.columns, rules.decks
        self._cells = range(rules.columns, rules.columns + rules.cells)
        self._hosts = {
            code(card): {code(host) for host in DECK if rules.builds(card, host)} for card in (*DECK, UNSEEN)
        }
        self._starters = {code(card) for card in DECK if takes(rules, card, None)}
        self.has_groups = rules.group is not Group.NONE

    def carries(self, under: int, over: int) -> bool:
        """Whether moving one card can take along the one that lies on it."""
        if not self.has_groups or under >= COVERED:
            return False
        return self.rules.group is Group.ANY or under in self._hosts.get(over, ())

    def likeness(self, piles: Piles) -> Piles:
        """The same for positions that differ only in the order of their cells."""
        return (*piles[: self.columns], *sorted(piles[self.columns : -1]), piles[-1]) if self._cells else piles

    def shifts(self, piles: Piles, tops: Tops, sources: Iterable[int]) -> Iterator[Shift]:
        """The legal moves from these piles. The first empty column stands for all of them."""
        columns, decks = self.columns, self._decks
        ends = [pile[-1] if pile else -1 for pile in piles[:columns]]
        space = ends.index(-1) if -1 in ends else None
        free = next((at for at in self._cells if not piles[at]), None) if self._cells else None
        for source in sources:
            if not (pile := piles[source]):
                continue
            lead, size = pile[-1], 1
            first = (lead & 3) * decks
            if (lead >> 2) - 1 in tops[first : first + decks]:
                yield source, TO_HOME, 1
            while True:
                if not (hosts := self._hosts[lead]).isdisjoint(ends):
                    for at, end in enumerate(ends):
                        if end in hosts and at != source:
                            yield source, at, size
                if space is not None and lead in self._starters:
                    yield source, space, size
                if not (self.has_groups and size < len(pile) and self.carries(pile[-size - 1], lead)):
                    break
                size += 1
                lead = pile[-size]
            if free is not None and source not in self._cells:
                yield source, free, 1

    def after(self, piles: Piles, tops: Tops, shift: Shift) -> tuple[Piles, Tops]:
        source, target, size = shift
        changed, pile = list(piles), piles[source]
        left = pile[:-size]
        changed[source] = left[:-1] + bytes([left[-1] - COVERED]) if left and left[-1] >= COVERED else left
        if target == TO_HOME:
            rank = pile[-1] >> 2
            slot = tops.index(rank - 1, (pile[-1] & 3) * self._decks)
            return tuple(changed), (*tops[:slot], rank, *tops[slot + 1 :])
        changed[target] += pile[-size:]
        return tuple(changed), tops

    def move(self, shift: Shift) -> Move:
        source, target, size = shift
        columns = self.columns
        origin = column(source + 1) if source < columns else cell(source - columns + 1)
        return Move(
            WASTE if source == self._cells.stop else origin,
            HOME if target == TO_HOME else column(target + 1) if target < columns else FREE_CELL,
            size,
        )


@cache
def mover_for(rules: Rules) -> Mover:
    return Mover(rules)
