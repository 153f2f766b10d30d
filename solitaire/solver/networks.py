"""The networks that judge positions in the games that have one. `python -m tools.training` learns them."""

from functools import cache
from pathlib import Path

import numpy as np

from solitaire.games import GAMES
from solitaire.rules import Build, Rules
from solitaire.solver.kernels.layout import WEIGHT_NAMES, Array, Weights
from solitaire.solver.weights import Role, as_record, traits, varied

FOLDER = Path(__file__).with_name("networks")

# Beside a network the weighted traits count for this much. They see a little that it misses, at long odds above all.
_TRAIT_SHARE = 0.1
# These weights steer the search and are no part of a cost, so they are set anew.
_STEERING: dict[Role, dict[str, float]] = {
    Role.SOLVER: {"move": 0.4, "reveal": 0, "crowding": 1.2, "gain": 1.2, "optimism": 0.5, "novelty": 0.5},
    Role.COACH: {"move": 1, "reveal": 0, "crowding": 0},  # free moves would fill its plans with idle shuffling
}


def can_learn(rules: Rules) -> bool:
    """Whether a network can see all that matters in a game."""
    plain = not rules.cells and not any(rules.face_down) and rules.passes is not None and rules.draw == 1
    return plain and rules.decks == 2 and rules.build is Build.SUIT


def network_file(rules: Rules, role: Role) -> Path:
    return FOLDER / f"{rules.slug}.{role}.npy"


@cache
def network_for(rules: Rules, role: Role) -> Array | None:
    """The game's own network, or that of a game with the same traits."""
    for other in sorted(GAMES.values(), key=lambda other: other.slug != rules.slug):
        if can_learn(rules) and traits(other) == traits(rules) and network_file(other, role).exists():
            return np.load(network_file(other, role)).astype(np.float32)
    return None


@cache
def judges(rules: Rules, role: Role, variant: int, spread: float) -> tuple[Weights, Array | None]:
    """Varied weights, and the network that they go with if there is one."""
    weights, network = varied(rules, role, variant, spread), network_for(rules, role)
    if network is None:
        return weights, None
    values = weights["values"] * _TRAIT_SHARE
    for name, value in _STEERING[role].items():
        values[:, WEIGHT_NAMES.index(name)] = value, 0
    return as_record(values), network
