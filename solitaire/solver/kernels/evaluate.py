"""How far a position seems from a win: a weighted sum of its traits. Lower is better."""

import numpy as np

from solitaire.cards import KING
from solitaire.solver.kernels.board import builds, circulates, exposed, may_redeal
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.forecast import forecast_for
from solitaire.solver.kernels.layout import FACES, MEMOS, RANK, UNLIMITED, Array, Board, Game, Search, Weights
from solitaire.solver.kernels.storing import column_fingerprint, talon_fingerprint

real = np.float32


@inner
def _low(card: int) -> Array:
    """1 for an Ace, down to 0 for a King, and in between for an unseen card."""
    return real(KING - (card & RANK) if card else KING // 2) * real(1 / 12)


@inner
def _over_suit(beneath: int, card: int) -> Array:
    """1 if the cards beneath include a lower one of the same suit, which has to go home first."""
    return real(beneath >> (card & ~RANK) & ((1 << (card & RANK)) - 1) & ~1 != 0)


@inner
def _column(game: Game, forecast: Array, board: Board, column: int) -> Array:
    """A head is a card that does not build on the one under it."""
    weights, height, down = forecast.weights, board.height[column], board.down[column]
    cost = (weights.hidden + weights.hidden_depth * real(down)) * real(down)
    beneath = under = heads = 0
    lowest, soonest = KING, real(1)
    for index in range(height):
        card = board.cards[column, index] & FACES - 1
        rank, wait = card & RANK, forecast.first_wait[card]
        over_lower, over_suit = real(rank > lowest), _over_suit(beneath, card)
        cost += (
            (weights.card + weights.card_low * _low(card) + weights.card_soon * forecast.soon[card])
            + (weights.over_lower * over_lower + weights.over_suit * over_suit)
            + weights.over_gap * real(max(rank - lowest, 0)) * real(1 / 6)
            + weights.over_sooner * max(wait - soonest, real(0)) * real(3)
            + weights.over_twin * real(beneath >> card & (card > 0))
        )
        if index and (index <= down or not builds(game, card, under)):
            heads += 1
            cost += (
                (weights.head + weights.head_low * _low(card) + weights.head_king * real(rank == KING))
                + (weights.head_over_lower * over_lower + weights.head_over_suit * over_suit)
                + weights.head_over_parent * real(beneath & game.fits[card] != 0)
                + weights.head_wait * wait * real(3)
            )
        beneath |= 1 << card
        lowest, soonest, under = min(lowest, rank if card else KING), min(soonest, wait), card
    base = board.cards[column, 0] & FACES - 1
    if heads:
        cost += weights.mixed + weights.base_low * _low(base) + weights.two_runs * real(heads == 1)
    else:
        cost += weights.run_base_low * _low(base) + weights.run_base_wait * forecast.first_wait[base] * real(3)
    return cost + weights.single * real(height == 1) - weights.chain * forecast.chain[under]


@inner
def _talon(game: Game, forecast: Array, board: Board) -> Array:
    weights, cost, spare = forecast.weights, real(0), int(may_redeal(game, board))
    # Where the talon circulates, it matters little how much of it is in the waste.
    waste = board.talon_size if circulates(game, board) else board.drawn
    for index in range(waste, board.talon_size * (board.redeals > 0)):
        cost += weights.stock_card + weights.stock_low * _low(board.talon[index])
    if game.passes != UNLIMITED:
        cost += weights.passed * real(board.redeals * board.talon_size + board.drawn)
    beneath = under = 0
    lowest, soonest = KING, real(1)
    for index in range(waste):
        card = board.talon[index] & FACES - 1
        low, wait = _low(card), forecast.first_wait[card]
        cost += (
            weights.talon_card[spare]
            + (weights.talon_low[spare] + weights.talon_lowest[spare] * low * low) * low
            + weights.talon_over_suit[spare] * _over_suit(beneath, card)
            + weights.talon_over_gap[spare] * real(max((card & RANK) - lowest, 0)) * real(1 / 6)
            + weights.talon_over_sooner[spare] * max(wait - soonest, real(0)) * real(3)
            + weights.talon_twin[spare] * real(beneath >> card & 1)
            + weights.talon_soon[spare] * forecast.soon[card]
            + weights.talon_both_soon[spare] * forecast.both_soon[card]
            - weights.talon_up[spare] * real(builds(game, under, card))
            - weights.talon_down[spare] * real(card + 1 == under)
        )
        beneath |= 1 << card
        lowest, soonest, under = min(lowest, card & RANK), min(soonest, wait), card
    return cost


@inner
def _note(search: Search, card: int, digging: Array) -> None:
    card &= FACES - 1
    search.easiest[card] = min(search.easiest[card], digging)
    search.digging[card] += digging
    search.copies[card] += 1


@inner
def _note_digging(game: Game, forecast: Array, board: Board, search: Search) -> None:
    """Record how much work it takes to reach each copy of each card."""
    weights = forecast.weights
    for card in range(FACES):
        search.easiest[card], search.digging[card], search.copies[card] = 1e9, 0, 0
    for column in range(game.columns):
        digging, above = real(0), exposed(board, column) & FACES - 1
        _note(search, above, digging)
        for index in range(board.height[column] - 2, -1, -1):
            card = board.cards[column, index] & FACES - 1
            head = weights.dig_head + weights.dig_rank * real(above & RANK) * real(1 / KING)
            head += weights.dig_wait * forecast.first_wait[above]
            digging += weights.dig_card + head * real(not builds(game, above, card))
            _note(search, card, digging)
            above = card
    for cell in range(game.cells):
        _note(search, board.cells[cell], real(0))
    if not may_redeal(game, board):
        digging = weights.dig_waste
        for index in range(board.drawn - 1, -1, -1):
            _note(search, board.talon[index], digging)
            digging += weights.dig_depth * real(0.25)


@inner
def _suits(game: Game, forecast: Array, board: Board, search: Search, welcome: int) -> Array:
    """The digging that lies ahead of each suit. Its leading foundation takes the easiest copy of each card."""
    weights, cost = forecast.weights, real(0)
    fading = min(real(1), real(0.7) + real(0.05) * weights.fading)
    most, least = 0, KING
    for suit in range(4):
        leading, trailing = board.tops[suit, 0], board.tops[suit, game.decks - 1]
        most, least = max(most, leading), min(least, leading)
        cost += weights.twin_gap * real(leading - trailing) * real(0.25)
        cost -= weights.next_out * real(search.copies[(suit << 4 | leading + 1) & FACES - 1] > 0)
        first, second = weights.first, weights.second
        first_locked = second_locked = real(0)
        for rank in range(trailing + 1, KING + 1):
            card = (suit << 4 | rank) & FACES - 1
            seen = real(search.copies[card])
            unseen = max(real(game.decks - (rank <= leading)) - seen, real(0))
            digging = search.digging[card] + unseen * weights.dig_unseen
            if rank > leading:
                easiest = min(search.easiest[card], weights.dig_unseen + real(unseen == 0) * real(1e9))
                digging -= easiest
                first_locked = max(first_locked, easiest)
                cost += (first + weights.first_soon * forecast.soon[card] * real(0.2)) * easiest + (
                    weights.first_locked * first_locked * real(0.05)
                )
                first *= fading
            second_locked = max(second_locked, digging)
            cost += (
                (second + weights.second_soon * forecast.both_soon[card] * real(0.2)) * digging
                + weights.second_locked * second_locked * real(0.05)
                - real(welcome >> card & 1) * (weights.welcome * unseen + weights.welcome_seen * seen)
            )
            second *= fading
    return cost + weights.suit_gap * real(most - least) * real(0.25)


@inner
def _room(game: Game, weights: Array, board: Board, spaces: int) -> float:
    cost = -weights.space * (spaces > 0) - weights.second_space * (spaces > 1) - weights.third_space * (spaces > 2)
    free_cells = game.cells
    for cell in range(game.cells):
        if board.cells[cell]:
            free_cells -= 1
            cost += weights.cell + weights.cell_rank * (board.cells[cell] & RANK) / KING
    return float(cost + weights.last_cell * 4 / (free_cells + 1) - weights.more_spaces * max(spaces - 3, 0))


@inner
def forget(search: Search, forecasts: Array) -> None:
    """Drop what was worked out for other weights or another deal."""
    for index in range(MEMOS):
        search.memo_keys[index] = 0
    for index in range(len(forecasts)):
        forecasts[index].key = 0


@inner
def evaluate(game: Game, weights: Weights, board: Board, search: Search, forecasts: Array) -> float:
    forecast = forecast_for(game, weights, board, search, forecasts)
    cost, spaces, welcome = real(0), 0, 0
    for pile in range(-1, game.columns):  # the talon, then the columns
        if pile >= 0:
            welcome |= game.takes[exposed(board, pile)]
            if not board.height[pile]:
                spaces += 1
                continue
        key = np.int64(talon_fingerprint(game, board) if pile < 0 else column_fingerprint(board, pile)) ^ forecast.key
        memo = key & MEMOS - 1
        if search.memo_keys[memo] != key:
            search.memo_keys[memo] = key
            search.memo_costs[memo] = (
                _talon(game, forecast, board) if pile < 0 else _column(game, forecast, board, pile)
            )
        cost += search.memo_costs[memo]
    _note_digging(game, forecast, board, search)
    return float(cost + _suits(game, forecast, board, search, welcome) + _room(game, forecast.weights, board, spaces))
