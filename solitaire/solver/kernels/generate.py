"""The moves from a position: all of them, or only those that a complete search needs."""

from solitaire.cards import KING
from solitaire.solver.kernels.board import builds, can_draw, circulates, exposed, goes_home, make_move
from solitaire.solver.kernels.compiling import inner, kernel
from solitaire.solver.kernels.layout import (
    ANY_CELL,
    DRAW,
    FIRST_CELL,
    HOME,
    RANK,
    SINGLES,
    TAILS,
    WASTE,
    Array,
    Board,
    Game,
)


@inner
def _add_targets(
    game: Game, board: Board, card: int, move: int, ends: int, spaces: int, moves: Array, count: int
) -> int:
    """Complete a move with each column that takes its leading card.

    `ends` is the set of the columns' last cards, and `spaces` a mask of the empty columns to try.
    """
    if game.kings_only and card & RANK != KING:
        spaces = 0
    if not spaces and not game.fits[card] & ends:
        return count
    for target in range(game.columns):
        if spaces >> target & 1 or (builds(game, card, exposed(board, target)) and target != move & 31):
            moves[count] = move | target << 5
            count += 1
    return count


@inner
def _add_exits(game: Game, board: Board, card: int, move: int, free_cells: int, moves: Array, count: int) -> int:
    if goes_home(game, board, card):
        moves[count] = move | HOME << 5
        count += 1
    if free_cells:
        moves[count] = move | ANY_CELL << 5
        count += 1
    return count


@kernel
def generate(game: Game, boards: Array, which: int, pruned: bool, moves: Array) -> int:
    """Fill `moves` and return their number. Pruned moves include shortcuts for several single moves."""
    board = boards[which]
    count = ends = spaces = space_count = free_cells = 0
    for column in range(game.columns):
        ends |= 1 << exposed(board, column)
        if not board.height[column]:
            space_count += 1
            if not (pruned and spaces):
                spaces |= 1 << column
    for cell in range(game.cells):
        free_cells += board.cells[cell] == 0
    # The longest run that single moves can carry to a card, and to an empty column.
    reach = (free_cells + 1) << (0 if game.kings_only else space_count) if pruned else 1
    reach_space = reach if game.kings_only else max(1, reach >> 1)

    for source in range(game.columns):
        height = board.height[source]
        if not height:
            continue
        count = _add_exits(game, board, exposed(board, source), source | 1 << 10, free_cells, moves, count)
        for size in range(1, height - board.down[source] + 1):
            index = height - size
            card = int(board.cards[source, index])
            under = int(board.cards[source, index - 1]) if index > board.down[source] else 0
            in_run = builds(game, card, under)
            if pruned and in_run and (game.whole_runs or (game.group == SINGLES and size > 1)):
                wanted = goes_home(game, board, under)
            else:
                wanted = True
            if wanted:
                to_space = (index > 0 or not pruned) and (game.group != SINGLES or size <= reach_space)
                count = _add_targets(game, board, card, source | size << 10, ends, spaces * to_space, moves, count)
            if (game.group != TAILS and not in_run) or (game.group == SINGLES and size >= reach):
                break

    for cell in range(game.cells):
        card = int(board.cells[cell])
        if card:
            move = FIRST_CELL + cell | 1 << 10
            count = _add_exits(game, board, card, move, 0, moves, count)
            count = _add_targets(game, board, card, move, ends, spaces, moves, count)

    turning = pruned and circulates(game, board)
    drawn, draws, turned = int(board.drawn), 0, False
    while True:
        if drawn:
            card, move = int(board.talon[drawn - 1]), make_move(WASTE, 0, 1, draws)
            count = _add_exits(game, board, card, move, free_cells, moves, count)
            count = _add_targets(game, board, card, move, ends, spaces, moves, count)
        if not turning or (turned and drawn == board.talon_size):
            break
        turned |= drawn == board.talon_size
        drawn = 0 if drawn == board.talon_size else min(drawn + game.draw, board.talon_size)
        draws += 1
        if turned and drawn >= board.drawn and board.drawn % game.draw == 0:
            break  # back where it began
    if not turning and can_draw(game, board):
        moves[count] = DRAW
        count += 1
    return count
