"""Which lessons a game has, and the position of each. Both follow from its rules value."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from solitaire.cards import DECK, KING, Card, parse_cards
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Move, cell, column
from solitaire.position import Cards, Position
from solitaire.puzzles.goals import EmptyColumns, GetHome, Goal
from solitaire.rules import Build, Empty, Group, Rules


class Step(StrEnum):
    """One rule. The values are stored."""

    HOME = "home"
    CELLS = "cells"
    BY_SUIT = "by-suit"
    ALTERNATE = "alternate"
    OTHER_SUIT = "other-suit"
    ANY_SUIT = "any-suit"
    STOCK = "stock"
    DRAW_THREE = "draw-three"
    SPACES = "spaces"
    KINGS = "kings"
    ONE_BY_ONE = "one-by-one"
    RUNS = "runs"
    GROUPS = "groups"
    FACE_DOWN = "face-down"
    SECOND_PASS = "second-pass"
    MORE_PASSES = "more-passes"
    ANY_PASSES = "any-passes"


class Exercise(NamedTuple):
    position: Position
    goal: Goal
    solution: tuple[Move, ...]


_BUILDS = {
    Build.SUIT: Step.BY_SUIT,
    Build.ALTERNATE: Step.ALTERNATE,
    Build.OTHER_SUIT: Step.OTHER_SUIT,
    Build.ANY_SUIT: Step.ANY_SUIT,
}
_GROUPS = {Group.NONE: Step.ONE_BY_ONE, Group.RUN: Step.RUNS, Group.ANY: Step.GROUPS}
_PASSES = {1: None, 2: Step.SECOND_PASS, None: Step.ANY_PASSES}
# A run from 7 down to 5, and a 7 that does not take its 6.
_RUNS = {
    Build.SUIT: ("7H 6H 5H", "7S"),
    Build.ALTERNATE: ("7S 6H 5S", "7H"),
    Build.OTHER_SUIT: ("7D 6H 5S", "7H"),
    Build.ANY_SUIT: ("7S 6H 5S", ""),
}
_ACE, _TWO, _THREE = parse_cards("AC 2C 3C")
_FIRST, _SECOND, _THIRD = map(column, (1, 2, 3))
_IDLE_RANKS = (KING, 11, 9, 7, 4)


@cache
def steps_of(rules: Rules) -> tuple[Step, ...]:
    """Cells come early, since the later positions have them full."""
    steps = (
        Step.HOME,
        Step.CELLS if rules.cells else None,
        _BUILDS[rules.build],
        (Step.STOCK if rules.draw == 1 else Step.DRAW_THREE) if rules.stock else None,
        Step.SPACES if rules.empty is Empty.ANY else Step.KINGS,
        _GROUPS[rules.group],
        Step.FACE_DOWN if any(rules.face_down) else None,
        _PASSES.get(rules.passes, Step.MORE_PASSES) if rules.stock else None,
    )
    return tuple(filter(None, steps))


@cache
def exercise(step: Step, rules: Rules) -> Exercise:
    run, decoy = map(parse_cards, _RUNS[rules.build])
    seven, six, five = run
    up = Move(_FIRST, HOME)
    match step:
        case Step.HOME:
            # A tap moves no lone card to a space, so these need no company.
            position = _lay(rules, [(_TWO,), (), (_ACE,)], spaces=rules.columns - 3)
            return Exercise(position, GetHome(_TWO), (Move(_THIRD, HOME), up))
        case Step.CELLS:
            return _dig(_lay(rules, [(_ACE, six)], free_cells=rules.cells), Move(_FIRST, FREE_CELL))
        case Step.BY_SUIT | Step.ALTERNATE | Step.OTHER_SUIT | Step.ANY_SUIT:
            return _dig(_lay(rules, [(_ACE, six), decoy or None, (seven,)]), Move(_FIRST, _THIRD))
        case Step.STOCK | Step.DRAW_THREE:
            stock = (*[None] * (rules.draw - 2), _TWO, _ACE, None, None)
            moves = (*[DRAW] * (2 if rules.draw == 1 else 1), Move(WASTE, HOME), Move(WASTE, HOME))
            return Exercise(_lay(rules, [], stock=stock), GetHome(_TWO), moves)
        case Step.SPACES | Step.KINGS:
            cover = six if step is Step.SPACES else six._replace(rank=KING)
            return _dig(_lay(rules, [(_ACE, cover), None, ()]), Move(_FIRST, _THIRD))
        case Step.ONE_BY_ONE if rules.empty is Empty.ANY:
            moves = (Move(_FIRST, _SECOND), Move(_FIRST, _THIRD), Move(_SECOND, _THIRD))
            return Exercise(_lay(rules, [(six, five), (), (seven,)]), EmptyColumns(2), moves)
        case Step.ONE_BY_ONE:
            moves = (
                *(Move(_FIRST, FREE_CELL), Move(_FIRST, _THIRD)),
                *(Move(cell(1), _THIRD), Move(_SECOND, FREE_CELL)),
            )
            return Exercise(_lay(rules, [(six, five), None, (seven,)], free_cells=1), EmptyColumns(2), moves)
        case Step.RUNS | Step.GROUPS:
            cover = five if step is Step.RUNS else _THREE._replace(suit=six.suit)
            return _dig(_lay(rules, [(_ACE, six, cover), None, (seven,)]), Move(_FIRST, _THIRD, 2))
        case Step.FACE_DOWN:
            return Exercise(_lay(rules, [(_TWO, _ACE)], face_down=1), GetHome(_TWO), (up, up))
        case Step.SECOND_PASS | Step.MORE_PASSES | Step.ANY_PASSES:
            waste = (*[None] * (rules.draw - 1), _ACE, None, None)
            return Exercise(_lay(rules, [], waste=waste), GetHome(_ACE), (DRAW, DRAW, Move(WASTE, HOME)))


def _dig(position: Position, move: Move) -> Exercise:
    """One move uncovers the Ace in the first column."""
    return Exercise(position, GetHome(_ACE), (move, Move(_FIRST, HOME)))


def _lay(
    rules: Rules,
    columns: Sequence[Cards | None],
    *,
    spaces: int = 0,
    free_cells: int = 0,
    stock: Sequence[Card | None] = (),
    waste: Sequence[Card | None] = (),
    face_down: int = 0,
) -> Position:
    """An idle card stands for each None, and in every other column and cell, so that the only room is the lesson's."""
    idle = _idle(rules, [card for cards in (*columns, stock, waste) for card in cards or () if card])
    wanted = [*columns, *[()] * spaces, *[None] * (rules.columns - len(columns) - spaces)]
    return Position(
        rules,
        tuple((next(idle),) if cards is None else cards for cards in wanted),
        (face_down, *[0] * (rules.columns - 1)),
        tuple(card or next(idle) for card in stock),
        tuple(card or next(idle) for card in waste),
        tuple(None if at < free_cells else next(idle) for at in range(rules.cells)),
        (0,) * (4 * rules.decks),
    )


def _idle(rules: Rules, used: Sequence[Card]) -> Iterator[Card]:
    """Cards that go on no other here, and take none."""
    for card in [card for rank in _IDLE_RANKS for card in DECK if card.rank == rank]:
        if not any(card == each or rules.builds(card, each) or rules.builds(each, card) for each in used):
            yield card
