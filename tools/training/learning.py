"""Fitting a network to the latest lessons."""

import numpy as np

from solitaire.rules import Rules
from solitaire.solver.encoding import encode_rules
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.layout import Array
from solitaire.solver.kernels.network import CLEARANCE, MIXING, OUTPUT
from solitaire.solver.workspace import new_search
from tools.training.gradient import add_gradient

BATCH = 256
_WARM_UP = 100  # batches
_DECAY = 0.02
_BYTES = np.dtype((np.void, layout.BOARD.itemsize))  # numpy copies these far faster than records


def untrained(random: np.random.Generator) -> Array:
    network = random.normal(0, 0.08, (layout.NETWORK_ROWS, layout.LANES)).astype(np.float32)
    network[CLEARANCE] = 1
    network[OUTPUT:MIXING] *= 0.5
    return network


class Learner:
    """Adam, on lessons drawn at random from the last `memory`."""

    def __init__(self, rules: Rules, network: Array, memory: int, random: np.random.Generator) -> None:
        self._game, self._random, self._sight = encode_rules(rules), random, new_search()["sight"]
        self.network, self._gradient = new_search()["network"], new_search()["network"]
        self.network[:] = network
        self._mean, self._square = np.zeros_like(network), np.zeros_like(network)
        self._boards, self._worths = np.zeros(memory, layout.BOARD), np.zeros(memory, np.float32)
        self._lessons = self._batches = 0

    def remember(self, boards: Array, worths: Array) -> None:
        places = np.arange(self._lessons, self._lessons + len(boards)) % len(self._boards)
        self._boards.view(_BYTES)[places], self._worths[places] = boards.view(_BYTES), worths
        self._lessons += len(boards)

    def learn(self, rate: float) -> float:
        """Take one step. Returns the batch's mean squared error."""
        network, gradient = self.network, self._gradient
        gradient[:] = 0
        batch = self._random.integers(min(self._lessons, len(self._boards)), size=BATCH)
        squares = add_gradient(self._game, network, self._sight, self._boards, self._worths, batch, gradient)
        self._batches += 1
        # The tiny terms keep rows that are never used away from denormal numbers, which are slow.
        self._mean += 0.1 * (gradient - self._mean) + 1e-20
        self._square += max(0.002, 1 / self._batches) * (gradient * gradient - self._square) + 1e-7
        network -= rate * min(1, self._batches / _WARM_UP) * (self._mean / np.sqrt(self._square) + _DECAY * network)
        return squares / BATCH
