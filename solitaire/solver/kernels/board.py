"""Moves on a board, and the moves home that can never cost a win."""

from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import (
    ANY_CELL,
    FIRST_CELL,
    HOME,
    RANK,
    STOCK,
    TAILS,
    UNLIMITED,
    WASTE,
    Board,
    Game,
)


@inner
def make_move(source: int, target: int, size: int, draws: int) -> int:
    return source | target << 5 | size << 10 | draws << 17


@inner
def move_parts(move: int) -> tuple[int, int, int, int]:
    return move & 31, move >> 5 & 31, move >> 10 & 127, move >> 17


@inner
def builds(game: Game, card: int, onto: int) -> bool:
    return bool(game.takes[onto] >> card & 1)


@inner
def exposed(board: Board, pile: int) -> int:
    """The playable card of a column, a cell or the waste, or 0."""
    if pile < FIRST_CELL:
        return int(board.cards[pile, board.height[pile] - 1]) if board.height[pile] else 0
    if pile == WASTE:
        return int(board.talon[board.drawn - 1]) if board.drawn else 0
    return int(board.cells[pile - FIRST_CELL])


@inner
def goes_home(game: Game, board: Board, card: int) -> bool:
    fits = False
    for deck in range(game.decks):
        fits |= board.tops[card >> 4, deck] + 1 == card & RANK
    return fits


@inner
def may_redeal(game: Game, board: Board) -> bool:
    return bool(game.passes == UNLIMITED or board.redeals + 1 < game.passes)


@inner
def can_draw(game: Game, board: Board) -> bool:
    return bool(board.drawn < board.talon_size or (board.drawn > 0 and may_redeal(game, board)))


@inner
def stock_unseen(board: Board) -> bool:
    return bool(board.drawn < board.talon_size and board.talon[board.drawn] == 0)


@inner
def circulates(game: Game, board: Board) -> bool:
    """Whether the talon is known and can be turned for ever, which makes drawing a part of the next move."""
    return bool(game.passes == UNLIMITED and not stock_unseen(board))


@inner
def draw(game: Game, board: Board) -> None:
    if board.drawn < board.talon_size:
        board.drawn = min(board.drawn + game.draw, board.talon_size)
    else:
        board.drawn = 0
        board.redeals = 1 if game.passes == UNLIMITED else board.redeals + 1


@inner
def apply(game: Game, board: Board, move: int) -> None:
    """Play a legal move."""
    source, target, size, draws = move_parts(move)
    for _ in range(draws + (source == STOCK)):
        draw(game, board)
    if source == STOCK:
        return
    card = exposed(board, source)
    if source < FIRST_CELL:
        left = board.height[source] - size
        for index in range(size):
            if target < FIRST_CELL:
                board.cards[target, board.height[target] + index] = board.cards[source, left + index]
            board.cards[source, left + index] = 0
        board.height[source] = left
        if left and board.down[source] == left:
            board.down[source] -= 1
    elif source == WASTE:
        for index in range(board.drawn, board.talon_size):
            board.talon[index - 1] = board.talon[index]
        board.drawn -= 1
        board.talon_size -= 1
        board.talon[board.talon_size] = 0
    else:
        board.cells[source - FIRST_CELL] = 0

    slot = 0
    if target < FIRST_CELL:
        board.cards[target, board.height[target] + size - 1] = card
        board.height[target] += size
    elif target == ANY_CELL:
        while board.cells[slot]:
            slot += 1
        board.cells[slot] = card
    else:
        while board.tops[card >> 4, slot] + 1 != card & RANK:
            slot += 1
        board.tops[card >> 4, slot] += 1
        board.home += 1


@inner
def _is_safe(game: Game, board: Board, card: int) -> bool:
    """For a card whose twins can all follow it home: whether nothing will ever need to lie on it."""
    rank = card & RANK
    builders, lowest = rank, rank
    for suit in range(4):
        top = board.tops[suit, game.decks - 1]
        lowest = min(lowest, top)
        if builds(game, suit << 4 | rank - 1, card):
            builders = min(builders, top)
    # The second case: what could lie on it can go home instead, unless it brings a disordered tail along.
    return bool(builders >= rank - 1 or (game.group != TAILS and builders >= rank - 2 and lowest >= rank - 3))


@inner
def safe_move(game: Game, board: Board) -> int:
    """A move home that keeps every win within reach, or 0."""
    wanted = 0
    for suit in range(4):
        wanted |= 1 << (suit << 4 | board.tops[suit, game.decks - 1] + 1)
    # Taking a card from a waste that is drawn in threes changes which cards come up later.
    for index in range(game.columns + game.cells + (game.draw == 1)):
        pile = index if index < game.columns else index - game.columns + FIRST_CELL
        if index == game.columns + game.cells:
            pile = WASTE
        card = exposed(board, pile)
        if wanted >> card & 1 and _is_safe(game, board, card):
            return pile | HOME << 5 | 1 << 10
    return 0


@inner
def settle(game: Game, board: Board) -> None:
    while True:
        move = safe_move(game, board)
        if not move:
            break
        apply(game, board, move)
