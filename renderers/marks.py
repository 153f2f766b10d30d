"""Which cards and piles stand out on a board, for the last move and for a hint."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.moves import DRAW, STOCK, WASTE, Pile
from solitaire.position import Cards
from solitaire.steps import Step


class Mark(IntEnum):
    NONE = 0
    ARRIVED = 1  # moved here by the last action
    LEFT = 2  # a pile that the last action took from
    TAKE = 3  # the hint moves this
    DROP = 4  # and puts it here


class Focus(NamedTuple):
    """What a puzzle adds to its board."""

    card: Card | None = None  # the goal's
    lifted: tuple[Pile, int] | None = None  # so many cards of a pile, which a hint marks without saying where they go
    stock_shut: bool = False


NO_FOCUS = Focus()


class Marks:
    def __init__(self, last: Sequence[Step], hint: Sequence[Step], focus: Focus = NO_FOCUS) -> None:
        self.focus = focus
        self._arrived: Counter[Pile] = Counter()
        for step in last:
            source, size = _flow(step)
            self._arrived[source] = max(0, self._arrived[source] - size)
            self._arrived[step.landed] += size
        # Only the net change counts, so the piles that a run passes through on its way stay plain.
        self._left = {pile for pile, change in _changes(last).items() if change < 0}
        self._hinted = _changes(hint)
        if any(step.move == DRAW for step in hint):
            self._hinted = Counter({STOCK: -1})
        if focus.lifted:
            self._hinted[focus.lifted[0]] = -focus.lifted[1]
        self._piles = {*self._arrived, *self._hinted}

    def cards(self, pile: Pile, count: int) -> list[Mark]:
        """The mark of each card in a pile, from buried to exposed."""
        marks = [Mark.NONE] * count
        if pile in self._piles:
            change = self._hinted[pile]
            for mark, size in ((Mark.ARRIVED, self._arrived[pile]), (Mark.TAKE, -change), (Mark.DROP, change > 0)):
                for index in range(max(0, count - size), count):
                    marks[index] = mark
        return marks

    def with_goal(self, pile: Pile, cards: Cards) -> list[Mark]:
        """As `cards`, and the goal's card stands out wherever nothing else marks it."""
        marks, goal = self.cards(pile, len(cards)), self.focus.card
        if goal not in cards:
            return marks
        return [mark or Mark.ARRIVED if card == goal else mark for card, mark in zip(cards, marks, strict=True)]

    def top(self, pile: Pile) -> Mark:
        return self.cards(pile, 1)[0] if pile in self._piles else Mark.NONE

    def pile(self, pile: Pile) -> Mark:
        """The mark of a pile's number, or of its place when it is empty."""
        if change := self._hinted.get(pile):
            return Mark.DROP if change > 0 else Mark.TAKE
        return Mark.LEFT if pile in self._left else Mark.NONE


def _flow(step: Step) -> tuple[Pile, int]:
    """Where a step's cards came from, and how many. A redeal takes the whole waste, however long."""
    return (step.move.source, len(step.cards)) if step.cards else (WASTE, 1000)


def _changes(steps: Sequence[Step]) -> Counter[Pile]:
    changes: Counter[Pile] = Counter()
    for step in steps:
        source, size = _flow(step)
        changes[source] -= size
        changes[step.landed] += size
    return changes
