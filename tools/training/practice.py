"""Games that a network plays alone, and what each position on the way turned out to be worth.

A step is a small search. It ends in a draw or, after the last one, in another move that cannot be taken back. The
worth of a position is a blend of what the network expects of the steps after it: temporal-difference learning, TD(λ).

A player who is stuck may pull out a buried card, which cuts the game's worth. So a near miss is worth more than a
hopeless game, and there is something to learn from deals that a small search never wins.
"""

import math

import numpy as np

from solitaire.solver.kernels.board import apply, can_draw, draw, goes_home, make_move, move_parts, settle, stock_unseen
from solitaire.solver.kernels.compiling import inner, kernel
from solitaire.solver.kernels.generate import generate
from solitaire.solver.kernels.layout import DRAW, FIRST_CELL, HOME, WASTE, Array, Board, Game, Search
from solitaire.solver.kernels.network import promise
from solitaire.solver.kernels.storing import fingerprints

TREE, MAX_STEPS = 512, 512  # positions in one step's search, and steps in a game
_CERTAIN = 30  # the log-odds of a game that is won

BRANCH = np.dtype([("fingerprint", "i8"), ("promise", "f4"), ("waiting", "?"), ("final", "?")], align=True)
STEP = np.dtype([("expected", "f8"), ("share", "f8")])  # the worth of its end, and how much of that is kept
STYLE = np.dtype(
    [
        ("patience", "i8"),  # positions expanded in vain before a step ends
        ("mercy", "f8"),  # the share of a game's worth that is left after pulling out a card
        ("trace", "f8"),  # λ
    ]
)


@inner
def _judge(game: Game, search: Search, board: Board, branch: Array) -> None:
    branch.promise = _CERTAIN if board.home == game.cards else promise(game, search.network, board, search.sight)


@inner
def _grow(game: Game, search: Search, boards: Array, tree: Array, size: int, parent: int) -> int:
    """Add a position's children to the tree, and return its new size."""
    drawing = can_draw(game, boards[0])
    for number in range(generate(game, boards, parent, True, search.moves)):
        move = int(search.moves[number])
        if size == TREE or move == DRAW:
            continue
        boards[size] = boards[parent]
        board, branch = boards[size], tree[size]
        apply(game, board, move)
        settle(game, board)
        branch.fingerprint, known = fingerprints(game, board, search)[0], False
        for earlier in range(size):
            known |= tree[earlier].fingerprint == branch.fingerprint
        if not known:
            _judge(game, search, board, branch)
            lasting = move_parts(move)[0] >= FIRST_CELL or board.home > boards[parent].home
            branch.final, branch.waiting = drawing or lasting, drawing or not lasting
            size += 1
    return size


@inner
def _step(game: Game, patience: int, search: Search, boards: Array, tree: Array) -> int:
    """Search from the first board. Returns the best end of the step, or -1."""
    root = tree[0]
    root.fingerprint, root.final = fingerprints(game, boards[0], search)[0], can_draw(game, boards[0])
    _judge(game, search, boards[0], root)
    best, size, chosen, in_vain = 0 if root.final else -1, 1, 0, 0
    while chosen >= 0 and (best < 0 or in_vain < (patience if root.final else patience // 4)):
        tree[chosen].waiting = False
        size, chosen, in_vain = _grow(game, search, boards, tree, size, chosen), -1, in_vain + 1
        for index in range(size):
            branch = tree[index]
            if branch.final and (best < 0 or branch.promise > tree[best].promise):
                best, in_vain = index, 0
            if branch.waiting and (chosen < 0 or branch.promise > tree[chosen].promise):
                chosen = index
    return best


@inner
def _pull_out(game: Game, search: Search, boards: Array, tree: Array) -> int:
    """Try sending home each buried card that is wanted there. Returns the best of the results."""
    best = size = 1
    for pile in range(game.columns + 1):
        in_waste = pile == game.columns
        height = boards[0].drawn if in_waste else boards[0].height[pile]
        for index in range(height):
            card = boards[0].talon[index] if in_waste else boards[0].cards[pile, index]
            if goes_home(game, boards[0], card):
                boards[size] = boards[0]
                board = boards[size]
                for row in range(index, height):
                    if in_waste:
                        board.talon[row] = board.talon[row + 1] if row + 1 < height else card
                    else:
                        board.cards[pile, row] = board.cards[pile, row + 1] if row + 1 < height else card
                apply(game, board, make_move(WASTE if in_waste else pile, HOME, 1, 0))
                settle(game, board)
                _judge(game, search, board, tree[size])
                best = size if tree[size].promise > tree[best].promise else best
                size += 1
    return best


@kernel
def practise(
    game: Game,
    style: Array,
    search: Search,
    scratch: tuple[Array, Array, Array],
    stock: Array,
    into: tuple[Array, Array],
) -> tuple[int, int]:
    """Play from the first scratch board, whose stock is in truth `stock`, and write lessons: boards and their worths.

    Returns the number of lessons, and the cards that went home before any was pulled out.
    """
    (boards, tree, steps), (lessons, worths) = scratch, into
    board, length, revealed, home = boards[0], 0, 0, game.cards
    settle(game, board)
    while board.home < game.cards:
        step, best = steps[length], _step(game, style.patience, search, boards, tree)
        step.share = 1 if best >= 0 else style.mercy
        if best < 0:
            best, home = _pull_out(game, search, boards, tree), min(home, board.home)
        step.expected = 1 / (1 + math.exp(-tree[best].promise))
        boards[0] = boards[best]
        lessons[length] = boards[0]
        length += 1
        # Most endgames are left to the network's word, or they would crowd out the lessons that matter more.
        if tree[0].fingerprint >> 8 & 63 < (20 if step.share < 1 else 8 * (step.expected > 0.9 and tree[0].final == 0)):
            break
        if stock_unseen(board):
            board.talon[board.drawn], revealed = stock[revealed], revealed + 1
        if can_draw(game, board):
            draw(game, board)
            settle(game, board)
    worth = steps[length - 1].expected if board.home < game.cards else 1.0
    for index in range(length - 1, -1, -1):
        worths[index], step = worth, steps[index]
        worth = step.share * (step.expected + style.trace * (worth - step.expected))
    return length - 1, home
