"""How well a position promises to end, by a small neural network. `python -m tools.training` learns its rows.

A card's traits add up to its lanes. Those are pooled three ways: over the columns, over the columns again as what
keeps each from being cleared, and over the talon. One hidden layer joins the pools.
"""

from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.lanes import Lanes, load, spread, store, total, where_positive
from solitaire.solver.kernels.layout import LANES, NETWORK_ROWS, OVERVIEW, TRAITS, Array, Board, Game, Sight
from solitaire.solver.kernels.sight import TRAIT_ROWS, look

COLUMNS, CLEARABLE, TALON, HIDDEN = range(4)  # the rows of `Sight.pools`
POOLING = 1 / 8  # keeps a sum over many cards near the size of one

# The rows after those for traits.
CLEARANCE = TRAIT_ROWS
OUTPUT = CLEARANCE + 1  # one for each pool, and one for the hidden layer
MIXING = OUTPUT + 4  # one for each lane of each pool
assert MIXING + HIDDEN * LANES <= NETWORK_ROWS


@inner
def rectified(lanes: Lanes) -> Lanes:
    return where_positive(lanes, lanes)


@inner
def card_lanes(network: Array, sight: Sight, index: int) -> Lanes:
    lanes = load(network, sight.traits[index, 0])
    for trait in range(1, TRAITS):
        lanes += load(network, sight.traits[index, trait])
    return rectified(lanes)


@inner
def pile_lanes(network: Array, sight: Sight, start: int, end: int) -> Lanes:
    lanes = spread(0)
    for index in range(start, end):
        lanes += card_lanes(network, sight, index)
    return lanes


@inner
def promise(game: Game, network: Array, board: Board, sight: Sight) -> float:
    """The log-odds of a good end. With an unseen stock, that is for drawing the next card now."""
    look(game, board, sight)
    columns, clearable, start = spread(0), spread(0), 0
    for column in range(game.columns):
        lanes = pile_lanes(network, sight, start, sight.ends[column])
        columns += lanes
        clearable += rectified(load(network, CLEARANCE) - lanes)
        start = int(sight.ends[column])
    store(sight.pools, COLUMNS, columns * spread(POOLING))
    store(sight.pools, CLEARABLE, clearable * spread(2 * POOLING))
    store(sight.pools, TALON, pile_lanes(network, sight, start, sight.ends[game.columns]) * spread(POOLING))

    hidden = spread(0)
    for index in range(OVERVIEW):
        hidden += load(network, sight.overview[index])
    for pool in range(HIDDEN):
        for lane in range(LANES):
            hidden += load(network, MIXING + pool * LANES + lane) * spread(sight.pools[pool, lane])
    store(sight.pools, HIDDEN, rectified(hidden))
    output = spread(0)
    for pool in range(HIDDEN + 1):
        output += load(sight.pools, pool) * load(network, OUTPUT + pool)
    return float(total(output))
