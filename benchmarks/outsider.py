"""A blind player who takes no part in grading, and shares only the rules of moving with those who do.

It looks breadth-first through a few positions, and goes to the one that it likes best by a plain count and by chance.
"""

import numpy as np

from solitaire.position import Position
from solitaire.solver.encoding import encode_position, encode_rules
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.board import apply, builds, can_draw, draw, move_parts, settle
from solitaire.solver.kernels.compiling import inner, kernel
from solitaire.solver.kernels.generate import generate
from solitaire.solver.kernels.layout import DRAW, RANK, Array, Board, Game, Search
from solitaire.solver.kernels.storing import fingerprints, mix
from solitaire.solver.workspace import new_search

MOST_FORESIGHT = 256
_TURNS = 1000
_PATIENCE = 150  # turns without a card going home
_WHIM = 2.0


@inner
def _liking(game: Game, board: Board) -> float:
    liking = 4.0 * board.home - 3 * board.talon_size
    for cell in range(game.cells):
        liking -= 2 * (board.cells[cell] > 0)
    for column in range(game.columns):
        liking += 7 * (board.height[column] == 0 and not game.kings_only) - 5 * board.down[column]
        for row in range(board.down[column] + 1, board.height[column]):
            card, under = board.cards[column, row], board.cards[column, row - 1]
            liking -= 0 if builds(game, card, under) else 2 + (card & RANK > under & RANK)
    return float(liking)


@inner
def _hide(game: Game, board: Board) -> None:
    for column in range(game.columns):
        for row in range(board.down[column]):
            board.cards[column, row] = 0
    for index in range(board.drawn, 0 if board.redeals else board.talon_size):
        board.talon[index] = 0


@inner
def _look(game: Game, search: Search, boards: Array, ways: Array, foresight: int) -> int:
    """Fill `boards` from the first, and `ways` with each one's parent, move and fingerprint. Returns their number."""
    size, parent, ways[0, 2] = 1, 0, fingerprints(game, boards[0], search)[0]
    while parent < size < foresight:
        for number in range(generate(game, boards, parent, True, search.moves)):
            move = int(search.moves[number])
            if move == DRAW or move_parts(move)[3] or size == MOST_FORESIGHT:  # it draws one card at a time
                continue
            boards[size] = boards[parent]
            apply(game, boards[size], move)
            ways[size, 0], ways[size, 1], ways[size, 2] = parent, move, fingerprints(game, boards[size], search)[0]
            known = False
            for earlier in range(size):
                known |= ways[earlier, 2] == ways[size, 2]
            size += not known
        parent += 1
    return size


@inner
def _follow(game: Game, board: Board, ways: Array, end: int) -> None:
    done = 0
    while done != end:
        step = end
        while ways[step, 0] != done:
            step = int(ways[step, 0])
        apply(game, board, ways[step, 1])
        done = step


@kernel
def _play(game: Game, search: Search, boards: Array, ways: Array, visited: Array, foresight: int, seed: int) -> int:
    """Play the last board. Returns the cards home."""
    actual, idle = boards[MOST_FORESIGHT], 0
    for turn in range(_TURNS):
        home = actual.home
        settle(game, actual)
        boards[0] = boards[MOST_FORESIGHT]
        _hide(game, boards[0])
        size, may_draw = _look(game, search, boards, ways, foresight), can_draw(game, actual)
        visited[turn], best, most = ways[0, 2], 0, _liking(game, boards[0]) + _WHIM / 2 if may_draw else -np.inf
        for index in range(1, size):
            liking = _liking(game, boards[index]) + _WHIM * (mix(ways[index, 2] ^ seed) >> 54) / 1024
            if liking > most:
                fresh = True
                for earlier in range(turn):
                    fresh &= visited[earlier] != ways[index, 2]
                best, most = (index, liking) if fresh else (best, most)
        if best:
            _follow(game, actual, ways, best)
        elif may_draw:
            draw(game, actual)
        idle = 0 if actual.home > home else idle + 1
        if idle == _PATIENCE or not (best or may_draw):
            break
    return int(actual.home)


def cards_home(start: Position, foresight: int, tries: int) -> list[int]:
    """The results of some games from one start, looking at about `foresight` positions for each decision."""
    game, search, boards = encode_rules(start.rules), new_search(), np.zeros(MOST_FORESIGHT + 1, layout.BOARD)
    ways, visited, homes = np.zeros((MOST_FORESIGHT, 3), np.int64), np.zeros(_TURNS, np.int64), []
    for seed in range(tries):
        boards[MOST_FORESIGHT:] = encode_position(start)
        homes.append(_play(game, search, boards, ways, visited, foresight, seed))
    return homes
