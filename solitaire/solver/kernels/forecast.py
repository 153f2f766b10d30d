"""What the stock holds in store for each card: exactly where it is known, and on average where it is unseen."""

import numpy as np

from solitaire.cards import KING
from solitaire.solver.kernels.board import stock_unseen
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import (
    EARLY,
    FACES,
    FORECASTS,
    LATE,
    RANK,
    UNLIMITED,
    Array,
    Board,
    Game,
    Search,
    Weights,
)
from solitaire.solver.kernels.storing import talon_fingerprint


@inner
def _count_unseen(game: Game, board: Board, copies: Array) -> None:
    for card in range(FACES):
        copies[card] = 0
        for deck in range(game.decks):
            copies[card] += board.tops[card >> 4, deck] < card & RANK <= KING
    for index in range(board.drawn):
        copies[board.talon[index]] -= 1
    for column in range(game.columns):
        for index in range(board.height[column]):
            copies[board.cards[column, index]] -= 1


@inner
def _arrivals(game: Game, board: Board, forecast: Array, copies: Array) -> None:
    """Set each card's own waits and chain, and count its copies in a known stock."""
    for index in range(board.talon_size - 1, board.drawn - 1, -1):
        card, wait = board.talon[index], (index + 1 - board.drawn) / game.stock
        copies[card] += 1
        forecast.first_wait[card] = wait * (copies[card] == game.decks)
        forecast.last_wait[card] = max(forecast.last_wait[card], wait)
        for suit in range(4):
            parent = suit << 4 | (card & RANK) + 1
            if game.fits[card] >> parent & 1:
                forecast.chain[parent] = max(forecast.chain[parent], 1 - wait / 2 + forecast.chain[card])


@inner
def _expected_chains(game: Game, forecast: Array, copies: Array) -> None:
    for rank in range(1, KING):
        for pair in range(16):
            card, parent = (pair & 3) << 4 | rank, pair >> 2 << 4 | rank + 1
            if copies[card] > 0 and game.fits[card] >> parent & 1:
                chain = (0.7 + 0.1 * copies[card]) * (1 + forecast.chain[card] * 0.6)
                forecast.chain[parent] = max(forecast.chain[parent], chain)


@inner
def forecast_for(game: Game, weights: Weights, board: Board, search: Search, forecasts: Array) -> Array:
    left = (board.talon_size - board.drawn) * (game.passes != UNLIMITED)
    # On the first pass, all positions with as many cards in the stock have the same stock.
    key = np.int64(talon_fingerprint(game, board)) if left and board.redeals else left + 1
    forecast = forecasts[key & FORECASTS - 1]
    if forecast.key == key:
        return forecast
    forecast.key, early, copies = key, left / max(game.stock, 1), search.copies
    for index in range(len(forecast.weights.values)):
        forecast.weights.values[index] = weights[LATE].values[index] + early * weights[EARLY].values[index]
    for card in range(FACES):
        forecast.first_wait[card] = forecast.last_wait[card] = forecast.chain[card] = copies[card] = 0
    unseen = left > 0 and stock_unseen(board)
    if unseen:
        _count_unseen(game, board, copies)
        _expected_chains(game, forecast, copies)
    elif left:
        _arrivals(game, board, forecast, copies)
    for suit in range(4):
        first = last = 0.0
        absent = missing = 0
        for card in range(suit << 4, (suit << 4) + KING + 1):
            own_first, own_last = forecast.first_wait[card], forecast.last_wait[card]
            forecast.first_wait[card], forecast.last_wait[card] = first, last
            forecast.soon[card], forecast.both_soon[card] = 1 / (1 + 8 * first), 1 / (1 + 4 * last)
            if unseen and card & RANK:
                absent += copies[card] >= game.decks
                missing += copies[card]
                own_first, own_last = early * absent / (absent + game.decks), early * missing / (missing + 1)
            first, last = max(first, own_first), max(last, own_last)
    return forecast
