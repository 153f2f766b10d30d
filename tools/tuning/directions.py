"""The directions in which weights are worth changing, scaled so that each disturbs the search about as much."""

from collections.abc import Iterable

import numpy as np

from solitaire.position import Position
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.compiling import kernel
from solitaire.solver.kernels.evaluate import evaluate, forget
from solitaire.solver.kernels.layout import PARENT, WEIGHT_NAMES, Array, Game, Weights
from solitaire.solver.kernels.search import Memory, restore
from solitaire.solver.kernels.storing import fingerprints
from solitaire.solver.weights import as_record
from solitaire.solver.workspace import Workspace

POSITIONS, PAIRS, NUDGE = 6000, 150, 0.05
RIDGE = 0.05  # keeps the steps small for traits that hardly ever differ
# These matter, though they never tell two positions of one stage apart.
BETWEEN_STAGES = {"move": 10.0, "crowding": 0.5, "reveal": 0.2, "passed": 20.0}
# Noise grows with the number of weights that change, so a short run does better with these alone.
MAIN = {
    *(f"{pile}_{trait}" for pile in ("waste", "spare") for trait in ("card", "low", "twin", "up", "over_suit", "soon")),
    *("card", "card_low", "over_lower", "over_suit", "over_gap", "head", "head_over_parent", "head_king", "hidden"),
    *("hidden_depth", "run_base_low", "run_base_wait", "mixed", "chain", "space", "second_space", "cell", "last_cell"),
    *("stock_card", "crowding", "reveal", "move"),
    *("held", "held_runs", "held_runs_peak", "held_square", "third_space", "more_spaces", "held_peak", "head_low"),
}
MAIN_EARLY = {"waste_card", "waste_low", "spare_card", "space", "head"}


@kernel
def _fetch(game: Game, memory: Memory, indexes: Array, boards: Array) -> None:
    for number in range(len(indexes)):
        restore(game, memory, indexes[number])
        boards[number] = memory[1][PARENT]


@kernel
def _costs(game: Game, weights: Weights, memory: Memory, boards: Array, costs: Array) -> None:
    forget(memory[0], memory[6])
    for number in range(len(boards)):
        fingerprints(game, boards[number], memory[0])
        costs[number] = evaluate(game, weights, boards[number], memory[0], memory[6])


def _slopes(start: Position, values: Array, random: np.random.Generator) -> Array:
    """For pairs of rival positions, how the difference in their costs changes with each weight."""
    workspace = Workspace(start, POSITIONS)
    workspace.begin(as_record(values), width=40)
    workspace.advance(POSITIONS)
    nodes = workspace.memory[2][: workspace.positions + 1]
    expanded = random.permutation(np.unique(nodes["parent"][2:]))
    ordered = expanded[np.argsort(nodes["stage"][expanded], kind="stable")]
    pairs = np.stack([ordered[:-1], ordered[1:]], 1)
    pairs = random.permutation(pairs[nodes["stage"][pairs[:, 0]] == nodes["stage"][pairs[:, 1]]])[:PAIRS]
    game, boards = workspace.game, np.zeros(pairs.size, layout.BOARD)
    _fetch(game, workspace.memory, pairs.ravel(), boards)
    costs = np.empty((len(WEIGHT_NAMES) + 1, len(boards)))
    for row, nudge in zip(costs, np.eye(len(costs), len(WEIGHT_NAMES), -1) * NUDGE, strict=True):
        _costs(game, as_record(values + np.outer([1, 0], nudge)), workspace.memory, boards, row)
    excess = costs[:, ::2] - costs[:, 1::2]
    late = ((excess[1:] - excess[0]) / NUDGE).T
    early = (boards["talon_size"] - boards["drawn"])[::2] / max(game["stock"], 1) * (game["passes"] > 0)
    return np.hstack([late, late * early[:, None]])


def directions(starts: Iterable[Position], values: Array, everything: bool) -> Array:
    """A matrix that turns random signs into a change of weights which shifts costs by about 1."""
    random = np.random.default_rng(0)
    slopes = np.vstack([_slopes(start, values, random) for start in starts])
    moments = slopes.T @ slopes / len(slopes)
    for name, variance in BETWEEN_STAGES.items():
        moments[WEIGHT_NAMES.index(name), WEIGHT_NAMES.index(name)] += variance
    chosen = [name in MAIN for name in WEIGHT_NAMES] + [name in MAIN_EARLY for name in WEIGHT_NAMES]
    used = (np.diag(moments) > 1e-4) & (np.array(chosen) | everything)
    sizes, axes = np.linalg.eigh(moments[used][:, used])
    result = np.zeros((len(used), used.sum()))
    result[used] = axes / np.sqrt((sizes + RIDGE) * used.sum())
    return result
