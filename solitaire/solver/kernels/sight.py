"""A position as the network sees it: for each card in play, one row of the network for each of its traits.

No trait names a suit or a column, so positions that differ only in those look the same.
"""

from itertools import accumulate

import numpy as np

from solitaire.cards import KING
from solitaire.solver.kernels.board import may_redeal
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import FACES, RANK, Board, Game, Sight
from solitaire.solver.kernels.unloading import held_up
from solitaire.solver.kernels.whereabouts import (
    COVERED,
    DEPTH_BAND,
    DEPTH_BANDS,
    DRAWS_BAND,
    DRAWS_BANDS,
    EFFORT,
    GAP,
    IN_STOCK,
    PLACES,
    WAIT,
    WASTE_DEPTH,
    bands,
    locate,
    place_of,
    waste_depth_of,
)

# Most traits have their own rows for each zone. A head is a column's card that does not build on the one under it.
_HEAD, _IN_RUN, _WASTE, _SPARE, _STOCK, _ZONES = range(6)

_PHASE_BAND, _PHASES = bands(1, 4, 9, 16, 25, 36, 49), 8
_COVERED_BAND = bands(1, 2, 3, 4, 6, 8, 12)
_LATER_BAND = bands(*(128 + later for later in (-30, -15, -7, -2, 0, 1, 3, 8, 16, 31)))

(
    _OWN_PLACE,
    _TWIN,
    _NEAR_PARENT,
    _FAR_PARENT,
    _NEAR_CHILD,
    _FAR_CHILD,
    _RANK,
    _GAP,
    _WAIT,
    _NEEDS_STOCK,
    _NEEDS_COLUMNS,
    _NEEDS_WASTE,
    _SEAT,
    _LATER,
    _PHASE,
    _FOLLOWERS,
    _RUNS_HELD,
    _SPACES,
    _STOCK_LEFT,
    _WASTE_SIZE,
    _HOME,
    TRAIT_ROWS,
) = accumulate(
    (
        *(0, 3 * PLACES, *[PLACES] * 5),
        *(_ZONES * size for size in (KING, KING, DRAWS_BANDS, 8, 8, DEPTH_BANDS + 2, 32, 12, 2 * _PHASES * 3)),
        *(_ZONES * 6, 2 * 16, 8, 2 * DRAWS_BANDS, 2 * 17, 14),
    )
)


@inner
def _describe(sight: Sight, index: int, card: int, zone: int, beneath: int, under: int, soonest: int) -> int:
    """Write the traits that every card has. Returns the effort that it takes to send the cards before it home."""
    traits, whereabouts = sight.traits[index], sight.whereabouts[index]
    near, rank = sight.copies[card, 0], card & RANK
    copy = int(whereabouts != near)
    needs = sight.needs[card, copy]
    traits[0] = _OWN_PLACE + place_of(whereabouts) * 3 + copy + (near == 0)
    traits[1] = _TWIN + place_of(sight.copies[card, 1 - copy])
    # A King's parents and an Ace's children count as home.
    traits[2] = _NEAR_PARENT + place_of(sight.copies[card + 1, 0]) * (rank < KING)
    traits[3] = _FAR_PARENT + place_of(sight.copies[card + 1, 1]) * (rank < KING)
    traits[4] = _NEAR_CHILD + place_of(sight.copies[card - 1 & FACES - 1, 0])
    traits[5] = _FAR_CHILD + place_of(sight.copies[card - 1 & FACES - 1, 1])
    traits[6] = _RANK + zone * KING + rank - 1
    traits[7] = _GAP + zone * KING + needs[GAP]
    traits[8] = _WAIT + zone * DRAWS_BANDS + DRAWS_BAND[needs[WAIT]]
    traits[9] = _NEEDS_STOCK + zone * 8 + min(needs[IN_STOCK], 7)
    traits[10] = _NEEDS_COLUMNS + zone * 8 + _COVERED_BAND[needs[COVERED]]
    deeper = needs[WASTE_DEPTH] - waste_depth_of(whereabouts)
    in_waste = (needs[WASTE_DEPTH] > 0) + (deeper > 0) + DEPTH_BAND[max(deeper - 1, 0)]
    traits[11] = _NEEDS_WASTE + zone * (DEPTH_BANDS + 2) + in_waste
    lower = beneath >> (card & ~RANK) & (1 << rank) - 1
    seat = (lower != 0) | (beneath >> card & 3) << 1 | (under + 1 == card) << 3 | (under == card + 1) << 4
    traits[12] = _SEAT + zone * 32 + seat
    effort = np.int64(needs[EFFORT]) + needs[GAP]
    traits[13] = _LATER + zone * 12 + (_LATER_BAND[min(max(128 + effort - soonest, 0), 255)] if beneath else 11)
    return int(effort)


@inner
def look(game: Game, board: Board, sight: Sight) -> None:
    locate(game, board, sight)
    left, spare, spaces = board.talon_size - board.drawn, int(may_redeal(game, board)), 0
    for column in range(game.columns):
        spaces += board.height[column] == 0
    sight.overview[0] = _SPACES + min(spaces, 7)
    sight.overview[1] = _STOCK_LEFT + spare * DRAWS_BANDS + DRAWS_BAND[left]
    sight.overview[2] = _WASTE_SIZE + spare * 17 + min(board.drawn + 3 >> 2, 16)
    sight.overview[3] = _HOME + (board.home >> 3)
    phase = _PHASE + ((spare * _PHASES + _PHASE_BAND[left]) * 3 + min(spaces, 2)) * _ZONES

    index = 0
    for column in range(game.columns):
        beneath, under, soonest = 0, -2, 255
        for row in range(board.height[column]):
            card = board.cards[column, row] & FACES - 1
            zone = _IN_RUN if card + 1 == under else _HEAD
            soonest = min(soonest, _describe(sight, index, card, zone, beneath, under, soonest))
            sight.traits[index, 14] = phase + zone
            sight.traits[index, 15] = _FOLLOWERS + zone * 6 + min(sight.followers[card], 5)
            beneath, under, index = beneath | 1 << card, card, index + 1

    beneath, twice, under, soonest = 0, 0, -2, 255
    for row in range(sight.ends[game.columns] - index):
        card = board.talon[row] & FACES - 1
        zone = _WASTE + spare if row < board.drawn else _STOCK
        soonest = min(soonest, _describe(sight, index, card, zone, beneath, under, soonest))
        sight.traits[index, 14] = phase + zone
        if zone == _STOCK:
            sight.traits[index, 15] = _FOLLOWERS + zone * 6 + min(sight.followers[card], 5)
        else:
            twice |= beneath & 1 << card
            sight.traits[index, 15] = _RUNS_HELD + spare * 16 + min(held_up(beneath | 1 << card, twice)[1], 15)
        beneath, under, index = beneath | 1 << card, card, index + 1
