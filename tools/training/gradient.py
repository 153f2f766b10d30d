"""Backpropagation through the solver's network."""

import math

from solitaire.solver.kernels.compiling import inner, kernel
from solitaire.solver.kernels.lanes import Lanes, load, spread, store, total, where_positive
from solitaire.solver.kernels.layout import LANES, OVERVIEW, TRAITS, Array, Game, Sight
from solitaire.solver.kernels.network import (
    CLEARABLE,
    CLEARANCE,
    COLUMNS,
    HIDDEN,
    MIXING,
    OUTPUT,
    POOLING,
    TALON,
    card_lanes,
    pile_lanes,
    promise,
)


@inner
def _add(gradient: Array, row: int, lanes: Lanes) -> None:
    store(gradient, row, load(gradient, row) + lanes)


@inner
def _blame_cards(network: Array, sight: Sight, gradient: Array, start: int, end: int, blame: Lanes) -> None:
    for index in range(start, end):
        share = where_positive(card_lanes(network, sight, index), blame)
        for trait in range(TRAITS):
            _add(gradient, sight.traits[index, trait], share)


@inner
def _blame(game: Game, network: Array, sight: Sight, gradient: Array, error: float) -> None:
    """For the board that was looked at last. Each pool's lanes are replaced by their share of the error."""
    for pool in range(HIDDEN + 1):
        _add(gradient, OUTPUT + pool, load(sight.pools, pool) * spread(error))
    hidden = where_positive(load(sight.pools, HIDDEN), load(network, OUTPUT + HIDDEN) * spread(error))
    for index in range(OVERVIEW):
        _add(gradient, sight.overview[index], hidden)
    for pool in range(HIDDEN):
        for lane in range(LANES):
            row = MIXING + pool * LANES + lane
            _add(gradient, row, hidden * spread(sight.pools[pool, lane]))
            sight.pools[pool, lane] = total(hidden * load(network, row)) + error * network[OUTPUT + pool, lane]
    start = 0
    for column in range(game.columns):
        end = int(sight.ends[column])
        clear = load(network, CLEARANCE) - pile_lanes(network, sight, start, end)
        clearable = where_positive(clear, load(sight.pools, CLEARABLE) * spread(2 * POOLING))
        _add(gradient, CLEARANCE, clearable)
        _blame_cards(network, sight, gradient, start, end, load(sight.pools, COLUMNS) * spread(POOLING) - clearable)
        start = end
    _blame_cards(network, sight, gradient, start, sight.ends[game.columns], load(sight.pools, TALON) * spread(POOLING))


@kernel
def add_gradient(
    game: Game, network: Array, sight: Sight, boards: Array, targets: Array, batch: Array, gradient: Array
) -> float:
    """Add the gradient of the cross-entropy on some of the boards, and return their squared error."""
    squares = 0.0
    for index in batch:
        expected = 1 / (1 + math.exp(-promise(game, network, boards[index], sight)))
        # Long odds count for more than their share, since the deals that need a long search are all long odds.
        error = (expected - targets[index]) / math.sqrt(expected + 0.01)
        _blame(game, network, sight, gradient, error)
        squares += error * error
    return squares
