"""Boards as 64-bit fingerprints and as packed bytes."""

import numpy as np

from solitaire.solver.kernels.board import circulates
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import MAX_DECKS, MAX_DEPTH, MAX_TALON, Array, Board, Game, Search


@inner
def mix(value: Array) -> Array:
    """The SplitMix64 finaliser."""
    word = np.uint64(value) + np.uint64(0x9E3779B97F4A7C15)
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return word ^ word >> np.uint64(31)


@inner
def talon_fingerprint(game: Game, board: Board) -> Array:
    turn = board.redeals << 8 | board.drawn
    if circulates(game, board):
        # Drawing on leads back here exactly when the waste holds whole draws.
        turn = 0 if board.drawn % game.draw == 0 or board.drawn == board.talon_size else board.drawn
    result = mix(board.talon_size << 24 | turn)
    for word in range((board.talon_size + 7) >> 3):
        result = mix(result ^ board.talon_words[word])
    return result


@inner
def _column_fingerprint(board: Board, column: int) -> Array:
    result = np.uint64(board.height[column] << 8 | board.down[column]) * np.uint64(0xD6E8FEB86659FD93)
    for word in range((board.height[column] + 7) >> 3):
        result = mix(result ^ board.column_words[column, word])
    return result


@inner
def fingerprints(game: Game, board: Board, search: Search) -> tuple[int, int]:
    """One for the position, whatever the order of its columns and cells, and one for its family.

    Positions are a family when they have made the same lasting progress and differ only in how the rest is arranged.
    """
    family = talon = talon_fingerprint(game, board)
    search.piles[game.columns] = talon
    for word in range(MAX_DECKS // 2):
        family = mix(family ^ board.top_words[word])
    whole = family
    if game.stock and game.passes:
        family = talon
    for column in range(game.columns):
        part = search.piles[column] = _column_fingerprint(board, column)
        whole += part
        if board.down[column]:
            family += mix(column << 8 | board.down[column])
    for cell in range(game.cells):
        whole += mix(board.cells[cell] + 1024)
    return int(np.int64(whole)), int(np.int64(family))


@inner
def pack(game: Game, board: Board, store: Array, at: int) -> int:
    """Write a board at an offset, and return the offset after it."""
    store[at], store[at + 1], store[at + 2], store[at + 3] = board.talon_size, board.drawn, board.redeals, board.home
    at += 4
    for index in range(board.talon_size):
        store[at + index] = board.talon[index]
    at += board.talon_size
    for column in range(game.columns):
        store[at], store[at + 1] = board.height[column], board.down[column]
        for index in range(board.height[column]):
            store[at + 2 + index] = board.cards[column, index]
        at += 2 + board.height[column]
    for cell in range(game.cells):
        store[at + cell] = board.cells[cell]
    at += game.cells
    for index in range(4 * game.decks):
        store[at + index] = board.tops[index & 3, index >> 2]
    return int(at + 4 * game.decks)


@inner
def unpack(game: Game, board: Board, store: Array, at: int) -> None:
    board.talon_size, board.drawn, board.redeals, board.home = store[at], store[at + 1], store[at + 2], store[at + 3]
    at += 4
    for word in range(MAX_TALON // 8):
        board.talon_words[word] = 0
    for index in range(board.talon_size):
        board.talon[index] = store[at + index]
    at += board.talon_size
    for column in range(game.columns):
        board.height[column], board.down[column] = store[at], store[at + 1]
        for word in range(MAX_DEPTH // 8):
            board.column_words[column, word] = 0
        for index in range(board.height[column]):
            board.cards[column, index] = store[at + 2 + index]
        at += 2 + board.height[column]
    for cell in range(game.cells):
        board.cells[cell] = store[at + cell]
    at += game.cells
    for index in range(4 * game.decks):
        board.tops[index & 3, index >> 2] = store[at + index]
