"""Whole games played by the coach's search, which is shown only what a player would see."""

from solitaire.solver.kernels.board import apply
from solitaire.solver.kernels.compiling import kernel
from solitaire.solver.kernels.layout import ACTUAL, EXHAUSTED, ROOT, Array, Game, Weights
from solitaire.solver.kernels.search import Memory, advance, trace


@kernel
def play_blind(
    game: Game, weights: Weights, memory: Memory, line: Array, foresight: int, patience: int, oversight: int, until: int
) -> int:
    """Play the actual board until fewer than `until` cards are in the stock, or to the end. Returns the cards home.

    Each plan looks at `foresight` positions, or at up to `patience` when those hold no way forward. On the first
    look, `oversight` positions in 256 go unnoticed.
    """
    search, boards, _, _, _, _, _ = memory
    search.first_width = 8
    actual, shown = boards[ACTUAL], boards[ROOT]
    while actual.home < game.cards and actual.talon_size - actual.drawn >= until:
        boards[ROOT] = boards[ACTUAL]
        for column in range(game.columns):
            for index in range(shown.down[column]):
                shown.cards[column, index] = 0
        if not shown.redeals:
            for index in range(shown.drawn, shown.talon_size):
                shown.talon[index] = 0
        positions, search.oversight = foresight, oversight
        while True:
            slots = 256
            while slots < 2 * positions:
                slots *= 2
            outcome = advance(game, weights, memory, slots, positions)
            thorough, search.oversight = not search.oversight, 0
            if search.goal or (thorough and (outcome == EXHAUSTED or positions >= patience)):
                break
            positions *= 4 if thorough else 1
        length = trace(game, memory, line)
        if not length:
            break
        for index in range(length):
            apply(game, actual, int(line[index]))
    return int(actual.home)
