"""From what a search finds to lines of legal single moves."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from solitaire.assists.runs import route
from solitaire.engine import play
from solitaire.moves import DRAW, WASTE, Move
from solitaire.position import Position, Visible
from solitaire.rules import Group
from solitaire.solver.encoding import decode_moves, encode_move, encode_position, encode_rules
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.shorten import shorten

_STEPS_A_SLICE = 64


def single_moves(position: Position, move: Move) -> tuple[Move, ...]:
    """A move of the search as the rules allow it: a run shortcut is spelled out."""
    if move.size > 1 and position.rules.group is Group.NONE:
        return route(Visible(position), move) or (move,)  # with no route, the engine gives the reason
    return (move,)


def spelled_out(position: Position, line: Iterable[Move]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for move in line:
        singles = single_moves(position, move)
        position = play(position, singles)
        moves += singles
    return tuple(moves)


def shortened(
    position: Position, line: Sequence[Move], has_time: Callable[[], bool] = lambda: True
) -> tuple[Move, ...]:
    """A winning line of single moves that is no longer than this one, checked by the engine."""
    codes, draws = [], 0
    for move in line:
        if move == DRAW and position.rules.passes is None:
            draws += 1
        elif move.source == WASTE:
            # Where the talon circulates, draws belong to the move that needs them.
            codes.append(encode_move(move) | draws << 17)
            draws = 0
        else:
            codes.append(encode_move(move))
    steps = np.zeros(len(codes), layout.STEP)
    steps["move"] = codes
    game, boards = encode_rules(position.rules), encode_position(position, layout.BOARDS)
    saved = True
    while saved:
        trial = np.zeros(len(steps) + 1, layout.STEP)
        slices = range(0, len(steps), _STEPS_A_SLICE)
        saved = sum(shorten(game, boards, steps, trial, at, at + _STEPS_A_SLICE) for at in slices if has_time()) > 0
        steps = steps[steps["move"] != 0]
    moves = tuple(decode_moves(steps["move"]))
    if not play(position, moves).won:
        raise AssertionError(f"the solver's line does not win {position.rules.name}")
    return moves
