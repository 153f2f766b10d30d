"""How hard the last waste will be to unload.

Whenever it has been dug down to some card, everything that waits for a card still in it has to lie in the columns.
That depends only on the cards below that point, so it is known long before the stock runs out.
"""

from solitaire.solver.kernels.board import may_redeal
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import Array, Board, Game

_EACH_SUIT = 0x0001000100010001


@inner
def _count(cards: int) -> int:
    cards -= cards >> 1 & 0x5555555555555555
    cards = (cards & 0x3333333333333333) + (cards >> 2 & 0x3333333333333333)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56


@inner
def _held_up_by(missing: int) -> int:
    """The other cards that cannot go home while these are missing."""
    above = missing
    for shift in (1, 2, 4, 8):
        above |= above << shift & (0xFFFF << shift & 0x3FFF) * _EACH_SUIT
    return above & ~missing


@inner
def held_up(once: int, twice: int) -> tuple[int, int]:
    """The cards that wait for a waste with one or both copies of these, and the runs that they make at best."""
    last, first = _held_up_by(once), _held_up_by(twice)
    return _count(last) + _count(first), _count(last & ~(last >> 1)) + _count(first & ~(first >> 1))


@inner
def unloading(game: Game, weights: Array, board: Board) -> float:
    """The cost of the cards held up along the way, and of the runs that they make at best."""
    if may_redeal(game, board):
        return 0.0
    once = twice = runs = most_held = most_runs = all_held = all_runs = squares = 0
    for index in range(board.drawn):
        twice |= once & 1 << board.talon[index]
        once |= 1 << board.talon[index]
        held, runs = held_up(once, twice)
        most_held, most_runs = max(most_held, held), max(most_runs, runs)
        all_held, all_runs, squares = all_held + held, all_runs + runs, squares + runs * runs
    return float(
        (weights.held * all_held / 30 + weights.held_peak * most_held / 3)
        + (weights.held_runs * all_runs / 10 + weights.held_runs_peak * most_runs + weights.held_runs_now * runs)
        + weights.held_square * squares / 100
    )
