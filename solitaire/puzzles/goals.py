"""What a puzzle asks for."""

from dataclasses import dataclass
from typing import Any

from solitaire.cards import CARDS_BY_CODE, Card
from solitaire.position import Position
from solitaire.puzzles.bounds import Bound, EmptyBound, FinishBound, HomeBound
from solitaire.puzzles.packed import mover_for, pack
from solitaire.words.message import Message, MessageKind


@dataclass(frozen=True, slots=True)
class GetHome:
    """One more of this card at home than at the start. Either twin will do."""

    card: Card


@dataclass(frozen=True, slots=True)
class EmptyColumns:
    """So many columns empty at once."""

    count: int


@dataclass(frozen=True, slots=True)
class Finish:
    """Every card at home."""


Goal = GetHome | EmptyColumns | Finish


class Task(MessageKind):
    GET_HOME = "Get the {card} home in {moves:move|moves}"
    EMPTY_ONE = "Empty a column in {moves:move|moves}"
    EMPTY_TWO = "Empty two columns in {moves:move|moves}"
    EMPTY_MORE = "Empty {count:column|columns} in {moves:move|moves}"
    HAVE_EMPTY = "Have {count:column|columns} empty in {moves:move|moves}"
    FINISH = "Finish in {moves:move|moves}"


def tell_goal(goal: Goal, moves: int, *, has_space: bool = False) -> Message:
    """`has_space` means that a column is empty at the start, which counts too."""
    match goal:
        case EmptyColumns(count) if has_space:
            return Task.HAVE_EMPTY(count=count, moves=moves)
        case GetHome(card):
            return Task.GET_HOME(card=card, moves=moves)
        case EmptyColumns(count):
            return {1: Task.EMPTY_ONE, 2: Task.EMPTY_TWO}.get(count, Task.EMPTY_MORE)(count=count, moves=moves)
        case Finish():
            return Task.FINISH(moves=moves)


def copies_home(position: Position, card: Card) -> int:
    return sum(top >= card.rank for top in position.foundations_of(card.suit))


def is_reached(goal: Goal, start: Position, position: Position) -> bool:
    match goal:
        case GetHome(card):
            return copies_home(position, card) > copies_home(start, card)
        case EmptyColumns(count):
            return position.columns.count(()) >= count
        case Finish():
            return position.won


def bound_for(goal: Goal, start: Position) -> Bound:
    """Raises `ValueError` for a card whose every copy is at home."""
    mover, decks = mover_for(start.rules), start.rules.decks
    match goal:
        case GetHome(card):
            if (copies := copies_home(start, card)) == decks:
                raise ValueError(f"every {card} is at home already")
            return HomeBound(mover, card, card.suit * decks + copies)
        case EmptyColumns(count):
            return EmptyBound(mover, count)
        case Finish():
            return FinishBound(mover)


def fewest_possible(goal: Goal, start: Position, position: Position) -> int:
    """No line without a draw reaches the goal in fewer moves. It is 0 only once the goal is reached."""
    return bound_for(goal, start).fewest(pack(position), position.foundations)


def goal_to_json(goal: Goal) -> dict[str, Any]:
    match goal:
        case GetHome(card):
            return {"home": card.code}
        case EmptyColumns(count):
            return {"empty": count}
        case Finish():
            return {"win": True}


def goal_from_json(written: object) -> Goal:
    """Raises `ValueError`."""
    match written:
        case {"home": str(code)} if code in CARDS_BY_CODE:
            return GetHome(CARDS_BY_CODE[code])
        case {"empty": int(count)} if count > 0 and count is not True:
            return EmptyColumns(count)
        case {"win": True}:
            return Finish()
    raise ValueError('a goal is {"home": "7C"}, {"empty": 2} or {"win": true}')
