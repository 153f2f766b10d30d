"""Moves among the columns can always wait: the talon takes no notice of them.

So a search need not draw, or play from the waste, after moves that have gained nothing and have not made way for that
play. The same play is tried from the position before them, their anchor, and they can still follow it.
"""

from solitaire.solver.kernels.board import move_parts
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import DRAW, FIRST_CELL, HOME, SINGLES, WASTE, Board, Game

_EVERY_PILE = -1


@inner
def piles_touched(game: Game, before: Board, move: int, after: Board) -> int:
    """A mask of the piles that a move, with the safe moves after it, may have used. 0 if it changed the talon."""
    if move == DRAW or after.talon_size != before.talon_size:
        return 0
    source, target, size, _ = move_parts(move)
    shortcut = size > 1 and game.group == SINGLES
    if shortcut or source >= FIRST_CELL or after.home > before.home + (target == HOME):
        return _EVERY_PILE
    return 1 << source | 1 << target


@inner
def comes_late(move: int, touched: int) -> bool:
    """Whether a move could have been made before those that touched these piles."""
    source, target, _, _ = move_parts(move)
    return bool(touched and (move == DRAW or (source == WASTE and not touched >> target & 1)))
