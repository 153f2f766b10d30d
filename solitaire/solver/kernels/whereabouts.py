"""Where both copies of each card are in a two-deck game built by suit, and what keeps each from going home."""

import numpy as np

from solitaire.cards import KING
from solitaire.solver.kernels.board import may_redeal, stock_unseen
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import FACES, Array, Board, Game, Sight


def bands(*starts: int) -> Array:
    """A table from a number below 256 to its band: 0 below the first start, and one more from each start on."""
    return np.searchsorted(starts, np.arange(256), side="right").astype(np.uint8)


DEPTH_BAND, DEPTH_BANDS = bands(1, 2, 3, 4, 6, 9, 13, 19, 27), 10
DRAWS_BAND, DRAWS_BANDS = bands(1, 2, 3, 4, 6, 9, 13, 18, 25, 34, 46), 12
COMING = 6  # the cards of a known stock that are looked at one by one

# A place is one of these, plus a band. A spare waste is one that will be turned over.
_IN_COLUMN, _IN_WASTE, _IN_SPARE, _IN_STOCK, _UNSEEN, PLACES = 1, 11, 21, 33, 44, 48

# The bytes of `Sight.needs`: how far the lower cards of a copy's suit are, if near copies go with near ones.
GAP, WAIT, IN_STOCK, COVERED, WASTE_DEPTH, EFFORT = range(6)


@inner
def _whereabouts(place: int, effort: int, wait: int, covered: int, waste_depth: int) -> int:
    """One number, which is smaller for the copy that is easier to get, and 0 at home."""
    return min(effort, 127) << 24 | wait << 16 | waste_depth << 9 | covered << 6 | place


@inner
def place_of(whereabouts: int) -> int:
    return whereabouts & 63


@inner
def waste_depth_of(whereabouts: int) -> int:
    """1 for the top of the waste, and 0 outside it."""
    return whereabouts >> 9 & 127


@inner
def _note(sight: Sight, card: int, whereabouts: int) -> None:
    near = sight.copies[card, 0]
    sight.copies[card, 0], sight.copies[card, 1] = (
        min(near, whereabouts),
        min(max(near, whereabouts), sight.copies[card, 1]),
    )


@inner
def _scan_columns(game: Game, board: Board, sight: Sight) -> int:
    count = 0
    for column in range(game.columns):
        height, runs, over, in_run = board.height[column], -1, 0, 0
        for above in range(height):
            card = board.cards[column, height - 1 - above] & FACES - 1
            in_run = (in_run + 1) * (over + 1 == card and above > 0)
            runs += in_run == 0
            place = _IN_COLUMN + (min(above, 2) if not runs else min(2 * runs + 1 + (above > runs), 9))
            whereabouts = _whereabouts(place, 1 + 3 * runs + above, 0, min(runs, 7), 0)
            sight.whereabouts[count + height - 1 - above], over = whereabouts, card
            _note(sight, card, whereabouts)
        count += height
        sight.ends[column] = count
    return count


@inner
def _scan_talon(game: Game, board: Board, sight: Sight, count: int) -> None:
    left, spare = board.talon_size - board.drawn, may_redeal(game, board)
    for index in range(board.drawn):
        depth = board.drawn - 1 - index
        if not spare:
            whereabouts = _whereabouts(_IN_WASTE + DEPTH_BAND[depth], 2 + 3 * depth, 0, 0, depth + 1)
        elif depth < 4:
            whereabouts = _whereabouts(_IN_SPARE + depth, 2 + 3 * depth, 0, 0, depth + 1)
        else:
            wait = left + index + 1
            place = _IN_SPARE + 4 + (depth > 7) * 4 + min(wait >> 4, 3)
            whereabouts = _whereabouts(place, min(2 + 3 * depth, 3 + wait), wait, 0, depth + 1)
        sight.whereabouts[count + index] = whereabouts
        _note(sight, board.talon[index] & FACES - 1, whereabouts)
    count += board.drawn
    known = 0 if stock_unseen(board) else left
    for wait in range(known, 0, -1):
        card = board.talon[board.drawn + wait - 1] & FACES - 1
        whereabouts = _whereabouts(_IN_STOCK + DRAWS_BAND[wait] - 1, 2 + wait, wait, 0, 0)
        sight.whereabouts[count + wait - 1], sight.arrival[card] = whereabouts, wait
        _note(sight, card, whereabouts)
    sight.ends[game.columns] = count + min(known, COMING)


@inner
def _work_out_needs(board: Board, sight: Sight) -> None:
    for suit in range(4):
        for copy in range(2):
            wait = in_stock = covered = waste_depth = effort = 0
            top = board.tops[suit, copy] & 15
            for rank in range(top + 1, KING + 1):
                card = (suit << 4 | rank) & FACES - 1
                needs, whereabouts = sight.needs[card, copy], int(sight.copies[card, copy])
                needs[GAP], needs[WAIT], needs[IN_STOCK] = rank - top - 1, wait, in_stock
                needs[COVERED], needs[WASTE_DEPTH], needs[EFFORT] = covered, waste_depth, effort
                wait, effort = max(wait, whereabouts >> 16 & 255), max(effort, whereabouts >> 24)
                waste_depth = max(waste_depth, waste_depth_of(whereabouts))
                in_stock += place_of(whereabouts) >= _IN_STOCK
                covered += whereabouts >> 6 & 7
        followers = earlier = 0
        for card in range(suit << 4, suit << 4 | KING):
            arrival = sight.arrival[card]
            followers = (arrival > 0) * (1 + followers * (earlier > arrival))
            sight.followers[card + 1], earlier = followers, arrival


@inner
def locate(game: Game, board: Board, sight: Sight) -> None:
    """Fill in all of `sight` but the rows. A card that is nowhere in view is in the stock."""
    nowhere = 0x7FFFFFFF
    for suit in range(4):
        for rank in range(16):
            card = suit << 4 | rank
            sight.arrival[card] = 0
            sight.copies[card, 0] = nowhere * (rank > board.tops[suit, 0])
            sight.copies[card, 1] = nowhere * (rank > board.tops[suit, 1])
    _scan_talon(game, board, sight, _scan_columns(game, board, sight))
    if stock_unseen(board):
        left = board.talon_size - board.drawn
        place = _UNSEEN + (left > 8) + (left > 20) + (left > 40)
        sooner = _whereabouts(place, 3 + left // 3, 1 + left // 3, 0, 0)
        middle = _whereabouts(place, 3 + left // 2, 1 + left // 2, 0, 0)
        for card in range(FACES):
            if sight.copies[card, 1] == nowhere:
                sight.copies[card, 1] = middle
            if sight.copies[card, 0] == nowhere:
                sight.copies[card, 0] = sooner
            near, far = sight.copies[card, 0], sight.copies[card, 1]
            sight.copies[card, 0], sight.copies[card, 1] = min(near, far), max(near, far)
    _work_out_needs(board, sight)
