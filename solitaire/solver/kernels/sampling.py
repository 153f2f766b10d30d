"""Comparing plans by playing on from each of them, with the unseen stock guessed in many ways."""

import numpy as np

from solitaire.solver.kernels.board import builds, draw
from solitaire.solver.kernels.compiling import inner, kernel
from solitaire.solver.kernels.layout import ACTUAL, PARENT, Array, Board, Game, Weights
from solitaire.solver.kernels.playout import play_blind
from solitaire.solver.kernels.search import Memory, restore
from solitaire.solver.kernels.storing import mix

FORESIGHT = 50  # positions for each decision while playing on
_CARD_WORTH = 3  # of a card home at the end of the game, on the scale of costs


@inner
def _commitments(game: Game, board: Board) -> int:
    """A fingerprint of what is hard to take back: cards out of the waste, cards home, and how far columns are dug."""
    result, spaces = mix(mix(mix(board.talon_size) ^ board.top_words[0]) ^ board.top_words[1]), 0
    for column in range(game.columns):
        depth = board.height[column] - 1
        spaces += depth < 0
        while depth > 0 and builds(game, board.cards[column, depth], board.cards[column, depth - 1]):
            depth -= 1
        result = mix(result ^ np.uint64(max(depth, 0)))
    return int(np.int64(result)) + spaces


@kernel
def pick_rivals(game: Game, memory: Memory, ranked: Array, rivals: Array, keys: Array) -> int:
    """Fill `rivals` with the first boards that really differ, move their nodes to the front, and count them."""
    boards, count = memory[1], 0
    for index in ranked:
        restore(game, memory, index)
        keys[count], known = _commitments(game, boards[PARENT]), False
        for earlier in range(count):
            known |= keys[earlier] == keys[count]
        if not known:
            rivals[count], ranked[count] = boards[PARENT], index
            count += 1
            if count == len(rivals):
                break
    return count


@kernel
def play_on(
    game: Game, weights: Weights, memory: Memory, line: Array, starts: Array, stocks: Array, horizon: int
) -> float:
    """The total cost of where the game stands `horizon` cards later, from the first start, over some stocks."""
    start = starts[0]
    search, board, total = memory[0], memory[1][ACTUAL], 0.0
    left = start.talon_size - start.drawn
    for sample in range(len(stocks)):
        memory[1][ACTUAL] = start
        for index in range(left):
            board.talon[board.drawn + index] = stocks[sample, index]
        draw(game, board)
        home = play_blind(game, weights, memory, line, FORESIGHT, FORESIGHT, 0, left - horizon)
        total += search.goal_cost if left > horizon else -_CARD_WORTH * home
    return total
