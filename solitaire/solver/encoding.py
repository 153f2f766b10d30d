"""Between the engine's values and the kernels' records."""

from functools import cache

import numpy as np

from solitaire.cards import DECK, Card
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Move, Pile, cell, column
from solitaire.position import Position
from solitaire.rules import Build, Empty, Group, Rules
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.layout import Array, Game

_GROUPS = {Group.NONE: layout.SINGLES, Group.RUN: layout.RUNS, Group.ANY: layout.TAILS}
_PILES: dict[int, Pile] = {
    **{index: column(index + 1) for index in range(layout.MAX_COLUMNS)},
    **{layout.FIRST_CELL + index: cell(index + 1) for index in range(layout.MAX_CELLS)},
    layout.ANY_CELL: FREE_CELL,
    layout.HOME: HOME,
    layout.WASTE: WASTE,
    layout.STOCK: DRAW.source,
}
_CODES = {pile: code for code, pile in _PILES.items()}


def encode_card(card: Card | None) -> int:
    return card.suit << 4 | card.rank if card else 0


@cache
def encode_rules(rules: Rules) -> Game:
    """Raises `ValueError` for a game that is too large for the kernels."""
    for what, size, limit in (
        ("columns", rules.columns, layout.MAX_COLUMNS),
        ("cells", rules.cells, layout.MAX_CELLS),
        ("decks", rules.decks, layout.MAX_DECKS),
        ("cards in the stock", rules.stock, layout.MAX_TALON),
        ("cards in a column", rules.cards if rules.group is Group.ANY else max(rules.depths) + 12, layout.MAX_DEPTH),
    ):
        if size > limit:
            raise ValueError(f"The solver takes at most {limit} {what}, and {rules.name} can have {size}.")
    game = np.zeros(1, layout.GAME)[0]
    for card in DECK:
        game["takes"][encode_card(card)] = sum(1 << encode_card(other) for other in DECK if rules.builds(other, card))
        game["fits"][encode_card(card)] = sum(1 << encode_card(other) for other in DECK if rules.builds(card, other))
    for name in ("columns", "cells", "decks", "cards", "stock", "draw"):
        game[name] = getattr(rules, name)
    game["passes"] = rules.passes or layout.UNLIMITED
    game["group"] = _GROUPS[rules.group]
    game["kings_only"] = rules.empty is Empty.KING
    game["whole_runs"] = rules.group is Group.RUN and rules.build is not Build.OTHER_SUIT and not rules.cells
    return game


def encode_position(position: Position, count: int = 1) -> Array:
    """An array of boards, of which the first holds the position."""
    boards = np.zeros(count, layout.BOARD)
    board, talon = boards[0], position.waste + position.stock
    for index, cards in enumerate(position.columns):
        board["cards"][index, : len(cards)] = [encode_card(card) for card in cards]
        board["height"][index] = len(cards)
    board["down"][: len(position.face_down)] = position.face_down
    board["talon"][: len(talon)] = [encode_card(card) for card in talon]
    board["cells"][: len(position.cells)] = [encode_card(card) for card in position.cells]
    board["tops"][:, : position.rules.decks] = np.reshape(position.foundations, (4, -1))
    board["talon_size"], board["drawn"], board["home"] = len(talon), len(position.waste), position.home
    board["redeals"] = position.pass_number - 1 if position.rules.passes else position.pass_number > 1
    return boards


def encode_move(move: Move) -> int:
    return _CODES[move.source] | _CODES[move.target] << 5 | move.size << 10


def decode_moves(codes: Array) -> list[Move]:
    """Draws come out one by one. A run shortcut stays one move, of a size that the rules may not allow."""
    moves = []
    for code in codes.tolist():
        moves += [DRAW] * (code >> 17)
        moves.append(Move(_PILES[code & 31], _PILES[code >> 5 & 31], code >> 10 & 127))
    return moves
