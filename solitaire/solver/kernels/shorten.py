"""Shortening a winning line: change one move, replay the rest as nearly as possible, and keep what still wins."""

from solitaire.cards import KING
from solitaire.solver.kernels.board import apply, builds, can_draw, draw, exposed, goes_home, make_move, move_parts
from solitaire.solver.kernels.compiling import inner, kernel
from solitaire.solver.kernels.layout import (
    ANY_CELL,
    CHILD,
    DRAW,
    FIRST_CELL,
    HOME,
    PARENT,
    RANK,
    ROOT,
    SINGLES,
    TAILS,
    UNLIMITED,
    WASTE,
    Array,
    Board,
    Game,
)

_MOST_SKIPS = 8
_REACH = 10  # how far a move from a circulating talon is shifted, in search of fewer draws
_FAILED = 1 << 30


@inner
def _lift(game: Game, board: Board, pile: int, card: int) -> int:
    """How many cards leave a pile with this one, or 0 if it cannot leave."""
    if pile >= FIRST_CELL or game.group == SINGLES:
        return int(exposed(board, pile) == card)
    for index in range(board.height[pile] - 1, board.down[pile] - 1, -1):
        if board.cards[pile, index] == card:
            return int(board.height[pile] - index)
        if game.group != TAILS and not builds(game, board.cards[pile, index], board.cards[pile, index - 1]):
            break
    return 0


@inner
def _find_column(game: Game, board: Board, card: int, source: int, first: int, onto: int) -> int:
    """A column that ends in `onto`, or failing that one that takes the card, or -1."""
    found = -1
    for step in range(game.columns):
        column = (first + step) % game.columns
        end = exposed(board, column)
        if column != source and (builds(game, card, end) if end else not game.kings_only or card & RANK == KING):
            if end == onto:
                return int(column)
            if end:
                found = column
    return found


@inner
def _adapt(game: Game, board: Board, step: Array) -> int:
    """The legal move that is most like a step, or 0."""
    if step.move == DRAW:
        return DRAW if can_draw(game, board) else 0
    source, target, _, planned = move_parts(step.move)
    draws, size = 0, _lift(game, board, source, step.card)
    if source == WASTE and game.passes == UNLIMITED and board.talon_size:
        drawn, redeals, size = board.drawn, board.redeals, 0
        for count in range(2 * board.talon_size + 2):
            # With twins in the talon, the one that the step meant comes first.
            if exposed(board, WASTE) == step.card and (not size or count == planned):
                draws, size = count, 1
            if size and count >= planned:
                break
            draw(game, board)
        board.drawn, board.redeals = drawn, redeals
    for index in range(game.columns + game.cells + 1):
        if size:
            break
        source = index if index < game.columns else index - game.columns + FIRST_CELL
        if index == game.columns + game.cells:
            source = WASTE
        size = _lift(game, board, source, step.card)

    if target == HOME:
        possible = size == 1 and goes_home(game, board, step.card)
    elif target == ANY_CELL:
        possible = False
        for cell in range(game.cells):
            possible |= size == 1 and not board.cells[cell] and not FIRST_CELL <= source < ANY_CELL
    else:
        target = _find_column(game, board, step.card, source, target, step.onto)
        possible = size > 0 and target >= 0
    return make_move(source, target, size, draws) if possible else 0


@inner
def _play(game: Game, board: Board, move: int, step: Array) -> int:
    """Play a move, describe it in `step`, and return how many single moves it was."""
    source, target, size, draws = move_parts(move)
    step.move, step.onto = move, exposed(board, target) if target < FIRST_CELL else 0
    for _ in range(draws):
        draw(game, board)
    if move != DRAW:
        step.card = board.cards[source, board.height[source] - size] if size > 1 else exposed(board, source)
    apply(game, board, make_move(source, target, size, 0))
    return draws + 1


@inner
def _replay(game: Game, board: Board, steps: Array, count: int, limit: int) -> int:
    """Rewrite steps as they can be played, with 0 for a move left out. Returns the length of a win under `limit`."""
    length = skips = 0
    for index in range(count):
        step = steps[index]
        if not step.move:
            continue
        move = _adapt(game, board, step) if board.home < game.cards else 0
        if move:
            length += _play(game, board, move, step)
        else:
            skips += 1
            if skips > _MOST_SKIPS or move_parts(step.move)[1] == HOME:
                break
            step.move = 0
    return length if board.home == game.cards and length < limit else _FAILED


@inner
def _change(game: Game, trial: Array, count: int, change: int) -> bool:
    """Alter the first of some steps in one of several ways. False if that way does not apply."""
    move = trial[0].move
    if change == 0:
        trial[0].move = 0
        return move_parts(move)[1] != HOME
    if change == 1:  # go straight to where the card goes next
        for later in range(1, count):
            if move != DRAW and trial[later].move and trial[later].move != DRAW and trial[later].card == trial[0].card:
                trial[0].move = move & ~(31 << 5) | trial[later].move & 31 << 5
                trial[0].onto, trial[later].move = trial[later].onto, 0
                return True
        return False
    distance, spare = change >> 1, len(trial) - 1
    if distance >= count or trial[distance * (change & 1)].move & 31 != WASTE:
        return False
    first, last, way = (distance, 0, -1) if change & 1 else (0, distance, 1)
    trial[spare] = trial[first]
    for index in range(first, last, way):
        trial[index] = trial[index + way]
    trial[last] = trial[spare]
    return True


@kernel
def shorten(game: Game, boards: Array, steps: Array, trial: Array, first: int, last: int) -> int:
    """Try changes at the steps from `first` up to `last`, in a line from the root board. Returns the moves saved.

    Steps need only their `move` filled in, and `trial` is scratch space for one step more.
    """
    boards[PARENT] = boards[ROOT]
    left = saved = 0
    for index in range(len(steps)):
        if steps[index].move:
            left += _play(game, boards[PARENT], steps[index].move, steps[index])
    boards[PARENT] = boards[ROOT]
    for index in range(min(last, len(steps))):
        count = len(steps) - index
        for change in range(2 + 2 * _REACH * (game.passes == UNLIMITED)):
            if index < first or not steps[index].move:
                break
            for offset in range(count):
                trial[offset] = steps[index + offset]
            if not _change(game, trial, count, change):
                continue
            boards[CHILD] = boards[PARENT]
            length = _replay(game, boards[CHILD], trial, count, left)
            if length < left:
                saved, left = saved + left - length, length
                for offset in range(count):
                    steps[index + offset] = trial[offset]
        if steps[index].move:
            left -= _play(game, boards[PARENT], steps[index].move, steps[index])
    return saved
