"""Best-first search with a queue for each stage of the game, visited in turn.

It leaves out nothing that could lose a win, so running out of positions is a proof. It stops at unseen cards, and
remembers the best way found to make progress: given what a player sees, it is the coach.
"""

import math

from solitaire.solver.kernels.board import apply, exposed, move_parts, safe_move, settle, stock_unseen
from solitaire.solver.kernels.compiling import inner, kernel
from solitaire.solver.kernels.delaying import comes_late, piles_touched
from solitaire.solver.kernels.evaluate import evaluate, forget
from solitaire.solver.kernels.generate import generate
from solitaire.solver.kernels.layout import (
    CHILD,
    DRAW,
    EXHAUSTED,
    FACTS,
    FULL,
    LATE,
    MAX_LINE,
    MAX_MOVES,
    MAX_PACKED,
    MAX_STAGES,
    PARENT,
    PAUSED,
    ROOT,
    SINGLES,
    UNLIMITED,
    WON,
    Array,
    Board,
    Game,
    Search,
    Weights,
)
from solitaire.solver.kernels.novelty import novelty
from solitaire.solver.kernels.queues import meld, without_top
from solitaire.solver.kernels.storing import fingerprints, pack, unpack

# What a search works in: its record, boards, nodes, the fingerprints seen, the size of each family, packed boards
# and forecasts.
Memory = tuple[Search, Array, Array, Array, Array, Array, Array]

_WIDENING = 1.5  # each sweep over the stages takes this many times more positions from each


@inner
def _stage(game: Game, board: Board, learned: bool) -> int:
    """Positions compete only with those that are as far through the game."""
    if game.stock and game.passes != UNLIMITED:
        left = board.talon_size - board.drawn
        stage = board.redeals * (game.stock + 1) + game.stock - left
        if not left and board.redeals + 1 == game.passes:
            # A network sees no merit in getting on with a game that is as good as won, so the stages must.
            stage += board.home + game.stock - board.talon_size if learned else board.home >> 2
    else:
        stage = game.stock - board.talon_size + board.home
    return int(min(max(stage, 0), MAX_STAGES - 1))


@inner
def _is_new(seen: Array, mask: int, fingerprint: int) -> bool:
    slot = fingerprint >> 8 & mask
    fingerprint |= 1  # 0 marks a free slot
    while seen[slot]:
        if seen[slot] == fingerprint:
            return False
        slot = (slot + 1) & mask
    seen[slot] = fingerprint
    return True


@inner
def _reveals(game: Game, board: Board) -> bool:
    revealed = False
    for column in range(game.columns):
        revealed |= board.height[column] > 0 and not exposed(board, column)
    return revealed


@inner
def _queue(game: Game, weights: Weights, memory: Memory, index: int) -> None:
    """Put the child board's node in line."""
    search, boards, nodes, _, _, _, _ = memory
    node, favour = nodes[index], weights[LATE].novelty * search.learned
    stage = node.stage = _stage(game, boards[CHILD], search.learned)
    while search.stages <= stage:
        search.queues[search.stages] = 0
        for fact in range(FACTS if favour else 0):
            search.records[search.stages, fact] = math.inf
        search.stages += 1
    if favour:
        node.priority -= favour * novelty(game, boards[CHILD], search.records[stage], node.priority)
    search.queues[stage] = meld(nodes, int(search.queues[stage]), index)
    search.queued += 1


@inner
def _add(game: Game, weights: Weights, memory: Memory, parent: int, move: int, length: int) -> None:
    """Take in the child board, unless it has been seen."""
    search, boards, nodes, seen, _, _, forecasts = memory
    board = boards[CHILD]
    settle(game, board)
    fingerprint, family = fingerprints(game, board, search)
    overlooked = parent > 0 and (fingerprint >> 48) + 97 * search.oversight & 255 < search.oversight
    if overlooked or not _is_new(seen, search.mask, fingerprint):
        return
    index = search.nodes
    search.nodes += 1
    node = nodes[index]
    node.parent, node.move, node.length, node.child, node.crowd = parent, move, min(length, 32767), 0, 0
    node.family = family & search.mask >> 2
    cost = evaluate(game, weights, board, search, forecasts) + weights[LATE].move * 0.1 * length
    node.priority, node.anchor, node.touched = cost, cost, 0
    if parent and cost >= nodes[parent].anchor - weights[LATE].gain:
        touched = piles_touched(game, boards[PARENT], move, board)
        if touched:
            node.anchor, node.touched = nodes[parent].anchor, nodes[parent].touched | touched
            # Most manoeuvres look bad halfway through.
            node.priority -= weights[LATE].optimism * (cost - node.anchor)

    search.most_home = max(search.most_home, board.home)
    reveals = _reveals(game, board)
    won = board.home == game.cards
    cost = -math.inf if won else cost - weights[LATE].reveal * reveals
    if cost < search.goal_cost and (won or reveals or stock_unseen(board) or board.home > search.root_home):
        search.goal, search.goal_cost = index, cost
    if not reveals:
        _queue(game, weights, memory, index)


@inner
def _take(weights: Weights, memory: Memory) -> int:
    """The best node of the next stage. Large families wait longer, or their variations would crowd out all else."""
    search, _, nodes, _, families, _, _ = memory
    while search.turns >= search.width or not search.queues[search.stage]:
        search.stage, search.turns = search.stage + 1, 0
        if search.stage >= search.stages:
            search.stage = 0
            search.width = min(search.width * _WIDENING, 1e6)
    stage = search.stage
    search.turns += 1
    while True:
        index = int(search.queues[stage])
        rest, node = without_top(nodes, index), nodes[index]
        crowd = int(math.sqrt(math.sqrt(families[node.family])) * 2)
        if crowd <= node.crowd or weights[LATE].crowding <= 0:
            break
        node.priority += weights[LATE].crowding * (crowd - node.crowd)
        node.crowd = crowd
        search.queues[stage] = meld(nodes, rest, index)
    search.queues[stage] = rest
    search.queued -= 1
    families[node.family] += 1
    return index


@inner
def restore(game: Game, memory: Memory, index: int) -> None:
    """Set the parent board to a node's position."""
    _, boards, nodes, _, _, store, _ = memory
    if nodes[index].parent:
        unpack(game, boards[PARENT], store, nodes[nodes[index].parent].packed)
        apply(game, boards[PARENT], nodes[index].move)
    else:
        boards[PARENT] = boards[ROOT]
    settle(game, boards[PARENT])


@kernel
def advance(game: Game, weights: Weights, memory: Memory, slots: int, positions: int) -> int:
    """Search until this many positions are known. Start from the root board if `slots`, a power of two, is not 0."""
    search, boards, nodes, seen, families, store, forecasts = memory
    if slots:
        forget(search, forecasts)
        seen[:slots] = 0
        families[: slots >> 2] = 0
        search.mask, search.nodes, search.root_home = slots - 1, 1, boards[ROOT].home
        search.packed = search.stage = search.stages = search.turns = 0
        search.queued = search.goal = search.most_home = 0
        search.width = search.first_width
        search.goal_cost = math.inf
        boards[CHILD] = boards[ROOT]
        _add(game, weights, memory, 0, 0, 0)
    board = boards[PARENT]
    while search.goal_cost > -math.inf:
        if not search.queued:
            return EXHAUSTED
        if search.nodes >= positions:
            return PAUSED
        if search.nodes + MAX_MOVES > len(nodes) or search.packed + MAX_PACKED > len(store):
            return FULL
        index = _take(weights, memory)
        node = nodes[index]
        restore(game, memory, index)
        node.packed = search.packed
        search.packed = pack(game, board, store, search.packed)
        count = generate(game, boards, PARENT, True, search.moves)
        if search.nodes + count > search.mask:
            return FULL
        for number in range(count):
            move = int(search.moves[number])
            if (move == DRAW and stock_unseen(board)) or comes_late(move, node.touched):
                continue
            _, _, size, draws = move_parts(move)
            boards[CHILD] = boards[PARENT]
            apply(game, boards[CHILD], move)
            _add(
                game, weights, memory, index, move, node.length + draws + (2 * size - 1 if game.group == SINGLES else 1)
            )
    return WON


@kernel
def trace(game: Game, memory: Memory, line: Array) -> int:
    """Write the way to the best goal, up to the first card that it reveals. Returns its length: 0 if there is none."""
    search, boards, nodes, _, _, _, _ = memory
    if not search.goal:
        return 0
    index, start = search.goal, MAX_LINE
    while nodes[index].parent:
        start -= 1
        if start <= game.cards:
            return 0
        line[start] = nodes[index].move
        index = int(nodes[index].parent)
    boards[CHILD] = boards[ROOT]
    board, length = boards[CHILD], 0
    while not _reveals(game, board):
        move = safe_move(game, board)
        if not move and start == MAX_LINE:
            if stock_unseen(board):
                line[length] = DRAW
                length += 1
            break
        if not move:
            move = int(line[start])
            start += 1
        apply(game, board, move)
        line[length] = move
        length += 1
    return length
