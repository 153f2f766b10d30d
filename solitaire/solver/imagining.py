"""Choosing between the coach's best plans by imagining how the stock may come out."""

import numpy as np

from solitaire.position import Visible
from solitaire.solver._guessing import across_the_next_card, promise_of, unseen_codes
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.layout import Array, Weights
from solitaire.solver.kernels.sampling import FORESIGHT, pick_rivals, play_on
from solitaire.solver.workspace import Workspace

RIVALS, SAMPLES, HORIZON = 8, 16, 20  # plans, stocks for each round, and cards played from each stock
_CONSIDERED = 400  # the best positions, among which the rivals are sought
_MARGIN = 30  # a plan that costs this much more than the best is no rival
_TRUST = 0.15  # how much a plan's own cost still counts beside the imagined games
# The same for a network, which is too slow to imagine more than the next card.
_LEARNED_RIVALS, _LEARNED_MARGIN, _LEARNED_TRUST, _LEARNED_FORESIGHT = 6, 6, 0.2, 120
_IN_DOUBT = -30, 55  # the costs between which the game is neither as good as won nor as good as lost


def applies(position: Visible) -> bool:
    """Whether the stock holds all that is unseen, and each draw has its price."""
    return (
        position.rules.passes is not None and 0 < position.unseen == len(position.stock) and not any(position.face_down)
    )


def _rivals(searched: Workspace, weights: Weights, most: int, margin: float) -> tuple[Array, Array, Array]:
    """The nodes, costs and boards of the best positions that really differ."""
    nodes = searched.memory[2][: searched.positions + 1]
    costs = nodes["priority"] - weights[layout.LATE]["crowding"] * nodes["crowd"]
    ranked = 1 + np.argsort(costs[1:], kind="stable")[:_CONSIDERED]
    ranked = ranked[costs[ranked] < costs[ranked[0]] + margin]
    boards = np.zeros(most, layout.BOARD)
    count = pick_rivals(searched.game, searched.memory, ranked, boards, np.zeros(most, np.int64))
    return ranked[:count], costs[ranked[:count]], boards


def best_node(position: Visible, searched: Workspace, weights: Weights) -> int:
    """The node of a finished search to draw from. Each round plays on from the rivals, and drops the worse half."""
    ranked, costs, boards = _rivals(searched, weights, RIVALS, _MARGIN)
    alive = list(range(len(ranked)))
    trial, unseen, random = Workspace(position, FORESIGHT), unseen_codes(position), np.random.RandomState(0)
    totals = np.zeros(RIVALS)
    while len(alive) > 1:
        stocks = np.array([random.permutation(unseen) for _ in range(SAMPLES)])
        for rival in alive:
            imagined = play_on(trial.game, weights, trial.memory, trial.line, boards[rival:], stocks, HORIZON)
            totals[rival] += imagined / SAMPLES + _TRUST * costs[rival]
        alive = sorted(alive, key=totals.__getitem__)[: (len(alive) + 1) // 2]
    return int(ranked[alive[0]])


def _best_learned_node(position: Visible, searched: Workspace, weights: Weights, network: Array) -> int:
    """The node of a finished search from which the next card, whichever it is, promises most."""
    ranked, costs, boards = _rivals(searched, weights, _LEARNED_RIVALS, _LEARNED_MARGIN)
    if len(ranked) == 1 or not _IN_DOUBT[0] < costs[0] < _IN_DOUBT[1]:
        return int(ranked[0])
    trial, unseen = Workspace(position, _LEARNED_FORESIGHT), unseen_codes(position)
    trial.begin(weights, 8, network)
    boards["drawn"] += 1
    ahead = [
        across_the_next_card(trial, weights, boards[rival:], unseen, _LEARNED_FORESIGHT) for rival in range(len(ranked))
    ]
    return int(ranked[np.argmax(np.mean(ahead, axis=1) + _LEARNED_TRUST * promise_of(costs))])
