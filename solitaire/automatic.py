"""Assists that make several moves. Each move is chosen from what is visible once the one before it is played."""

from solitaire.assists.autoplay import next_safe_move
from solitaire.assists.finish import finishing_line
from solitaire.assists.skip import skip_stops
from solitaire.engine import play
from solitaire.moves import DRAW, Move
from solitaire.position import Position, visible


def automatic_moves(position: Position) -> tuple[Move, ...]:
    """The safe moves home, and then the rest of the game if that is certain."""
    moves = []
    while move := next_safe_move(seen := visible(position)):
        moves.append(move)
        position = play(position, (move,))
    return (*moves, *(finishing_line(seen) or ()))


def skip_moves(position: Position) -> tuple[Move, ...]:
    """Draws until the waste card can be played or the stock ends; none if the stock is already empty."""
    draws = 0
    while position.stock and not (draws and skip_stops(visible(position))):
        position = play(position, (DRAW,))
        draws += 1
    return (DRAW,) * draws
