"""Everything that a player may ask for by name: the legal moves and the run shortcuts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from solitaire.assists.runs import route, run_shortcut
from solitaire.assists.tap import is_sideways, is_whole_column
from solitaire.engine import legal_moves, play, reachable, run_length, takes
from solitaire.moves import DRAW, FREE_CELL, HOME, Move, Place, column
from solitaire.position import Cards, Visible
from solitaire.refusals import Refusal
from solitaire.rules import Group


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move  # the request as a whole, such as 3>7x2
    moves: tuple[Move, ...]  # the single moves that carry it out
    cards: Cards
    guessed: bool = field(default=False, compare=False)  # the player named no place for them


def carry_out(position: Visible, move: Move) -> tuple[Move, ...] | Refusal:
    """The move itself if it is legal, or the shortcut if it asks for a run in a one-card game."""
    return run_shortcut(position, move.source, move.target, move.size)


def as_one_move(position: Visible, moves: Sequence[Move]) -> Move:
    """A run shortcut's single moves, as the request that stands for them."""
    if len(moves) == 1 or DRAW in moves:
        return moves[0]
    source, target = moves[0].source, moves[-1].target
    grown = len(play(position, moves).columns[target.number - 1]) - len(position.columns[target.number - 1])
    return Move(source, target, grown)


def choose(position: Visible, move: Move) -> Choice | Refusal:
    """`carry_out` for any move but the draw, as a `Choice`."""
    moves = carry_out(position, move)
    return moves if isinstance(moves, Refusal) else _choice(position, move, moves)


def choices(position: Visible) -> list[Choice]:
    """Every legal move but the draw, and every run shortcut, most useful first. One empty column stands for all."""
    return choices_among(position, legal_moves(position))


def choices_among(position: Visible, legal: Sequence[Move]) -> list[Choice]:
    spare = [column(number) for number, cards in enumerate(position.columns, 1) if not cards][1:]
    found = [_choice(position, move, (move,)) for move in legal if move != DRAW and move.target not in spare]
    if position.rules.group is Group.NONE and (None in position.cells or () in position.columns):
        found += [
            _choice(position, run, moves)
            for run in _runs(position)
            if run.target not in spare and (moves := route(position, run))
        ]
    return sorted(found, key=lambda choice: _order(position, choice.move))


def _choice(position: Visible, move: Move, moves: tuple[Move, ...]) -> Choice:
    return Choice(move, moves, reachable(position, move.source)[-move.size :])


def _runs(position: Visible) -> Iterator[Move]:
    rules = position.rules
    ends = [cards[-1] if cards else None for cards in position.columns]
    for number, cards in enumerate(position.columns, 1):
        if len(cards) < 2 or not rules.builds(cards[-1], cards[-2]):
            continue
        for size in range(2, run_length(position, column(number)) + 1):
            lead = cards[-size]
            for target, end in enumerate(ends, 1):
                if (end is None or end.rank == lead.rank + 1) and takes(rules, lead, end):
                    yield Move(column(number), column(target), size)


def _order(position: Visible, move: Move) -> tuple[int, bool, int]:
    """Home; onto a card; out of the way; from one fitting card to another; a whole column into an empty one."""
    source, target, size = move
    if target == HOME:
        kind = 0
    elif target == FREE_CELL:
        kind = 5 if is_sideways(position, source, size) else 3
    elif position.columns[target.number - 1]:
        kind = 4 if is_sideways(position, source, size) else 1
    elif is_whole_column(position, source, size):
        kind = 6
    else:
        kind = 5 if is_sideways(position, source, size) else 2
    uncovers = source.place is Place.COLUMN and size == len(reachable(position, source))
    return kind, not uncovers, -size
