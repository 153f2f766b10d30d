"""Lower bounds on the moves that a goal still needs. Each is 0 exactly when its goal is reached.

They count cards that must lead a move. A move has one leading card, so none is counted twice, and pruning by them loses
no solution.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise, product
from operator import add
from typing import Protocol, TypeVar

from solitaire.cards import Card
from solitaire.puzzles.packed import COVERED, Mover, Piles, Tops, code

UNREACHABLE = 999
_MOST_RANKS = 6  # each doubles the choices among twins

Key = TypeVar("Key")
Value = TypeVar("Value")


class Bound(Protocol):
    def fewest(self, piles: Piles, tops: Tops) -> int: ...

    def sources(self, piles: Piles, tops: Tops) -> Iterable[int]:
        """The only piles from which a move can lower the bound."""


class _Memo(dict[Key, Value]):
    def __init__(self, work: Callable[[Key], Value]) -> None:
        self._work = work

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work(key)
        return value


class HomeBound:
    """Each rank up to the card's must go home, and whatever lies on the copy that does must move first."""

    def __init__(self, mover: Mover, card: Card, slot: int) -> None:
        self._mover, self._card, self._slot = mover, card, slot
        self._outlines = _Memo[int, dict[bytes, bytes]](lambda top: _Memo(lambda pile: self._outline(pile, top)))
        self._costs = _Memo(self._cost)

    def fewest(self, piles: Piles, tops: Tops) -> int:
        if (top := tops[self._slot]) >= self._card.rank:
            return 0
        return self._costs[top, *filter(None, map(self._outlines[top].__getitem__, piles))]

    def sources(self, piles: Piles, tops: Tops) -> Iterable[int]:
        outlines = self._outlines[tops[self._slot]]
        return [at for at, pile in enumerate(piles) if outlines[pile]]

    def _outline(self, pile: bytes, top: int) -> bytes:
        """From the deepest needed card up: twice the rank if it is needed, plus 1 if it can be carried along."""
        outline = pile.translate(_marks(self._card, top)).lstrip(b"\0")
        if len(outline) < 2 or not self._mover.has_groups:
            return outline
        carried = map(self._mover.carries, pile[-len(outline) :], pile[1 - len(outline) :])
        return outline[:1] + bytes(map(add, outline[1:], carried))

    def _cost(self, key: tuple[int, *tuple[bytes, ...]]) -> int:
        top, outlines = key[0], key[1:]
        copies: dict[int, list[tuple[int, int]]] = {rank: [] for rank in range(top + 1, self._card.rank + 1)}
        for pile, outline in enumerate(outlines):
            for at, mark in enumerate(outline):
                if mark > 1:
                    copies[mark >> 1].append((pile, at))
        choices = product(*list(copies.values())[:_MOST_RANKS]) if all(copies.values()) else ()
        return max(len(copies), min((_digging(outlines, chosen) for chosen in choices), default=UNREACHABLE))


@cache
def _marks(card: Card, top: int) -> bytes:
    """For `translate`: twice the rank of each card that must go home, and 0 for the rest."""
    needed = {code(Card(rank, card.suit)): 2 * rank for rank in range(top + 1, card.rank + 1)}
    return bytes(needed.get(packed % COVERED, 0) for packed in range(256))


def _digging(outlines: tuple[bytes, ...], chosen: tuple[tuple[int, int], ...]) -> int:
    """The moves that send these copies home, the lowest rank first, if there is room for everything."""
    moves, dug = len(chosen), [len(outline) for outline in outlines]
    for pile, at in chosen:
        if at < dug[pile]:
            outline = outlines[pile]
            for above in range(at + 1, dug[pile]):
                # A card that is carried along costs nothing, unless it lies on one that goes home and does not itself.
                moves += not outline[above] & 1 or ((pile, above - 1) in chosen and (pile, above) not in chosen)
            dug[pile] = at
    return moves


class EmptyBound:
    """Every card of the emptied columns must move, alone or with its run."""

    def __init__(self, mover: Mover, count: int) -> None:
        self._count, self._columns = count, mover.rules.columns
        self._leads = _Memo[bytes, int](lambda pile: len(pile) - sum(mover.carries(*pair) for pair in pairwise(pile)))

    def fewest(self, piles: Piles, tops: Tops) -> int:
        if self._count > self._columns:
            return UNREACHABLE
        return sum(sorted(map(self._leads.__getitem__, piles[: self._columns]))[: self._count])

    def sources(self, piles: Piles, tops: Tops) -> Iterable[int]:
        leads = list(map(self._leads.__getitem__, piles[: self._columns]))
        most = max(sorted(leads)[: self._count])
        return [at for at, count in enumerate(leads) if count <= most]


class FinishBound:
    """Every card must go home."""

    def __init__(self, mover: Mover) -> None:
        self._cards = mover.rules.cards

    def fewest(self, piles: Piles, tops: Tops) -> int:
        left = self._cards - sum(tops)
        return left if left == sum(map(len, piles)) else UNREACHABLE

    def sources(self, piles: Piles, tops: Tops) -> Iterable[int]:
        return range(len(piles))
