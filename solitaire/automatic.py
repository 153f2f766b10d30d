"""Assists that make several moves. Each move is chosen from what is visible once the one before it is played."""

from collections.abc import Callable

from solitaire.assists.autoplay import next_safe_move
from solitaire.assists.collect import next_collected_move
from solitaire.assists.finish import finishing_line
from solitaire.assists.skip import skip_stops
from solitaire.engine import play
from solitaire.moves import DRAW, Move
from solitaire.position import Position, Visible, visible


def automatic_moves(position: Position) -> tuple[Move, ...]:
    """The safe moves home, and then the rest of the game if that is certain."""
    moves, after = _repeat(position, next_safe_move)
    return moves + (finishing_line(after) or ())


def collecting_moves(position: Position) -> tuple[Move, ...]:
    """Every card that can go home, and those that then can."""
    return _repeat(position, next_collected_move)[0]


def skip_moves(position: Position) -> tuple[Move, ...]:
    """Draws until the waste card is worth a look or the stock ends; none if the stock is already empty."""
    draws = 0
    while position.stock and not (draws and skip_stops(visible(position))):
        position = play(position, (DRAW,))
        draws += 1
    return (DRAW,) * draws


def _repeat(position: Position, choose: Callable[[Visible], Move | None]) -> tuple[tuple[Move, ...], Visible]:
    moves = []
    while move := choose(seen := visible(position)):
        moves.append(move)
        position = play(position, (move,))
    return tuple(moves), seen
