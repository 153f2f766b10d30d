"""What the search values in a position. `python -m tools.tuning` learns the numbers in weights.json."""

import json
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from solitaire.rules import Rules
from solitaire.solver.kernels.layout import WEIGHT_NAMES, WEIGHTS, Array, Weights

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

# How much a difference in each trait counts when a game borrows the weights of another.
_IMPORTANCE = {
    "cells": 16,
    "stock": 16,
    "empty": 8,
    "group": 4,
    "build": 4,
    "passes": 3,
    "hidden": 2,
    "decks": 1,
    "draw": 1,
}


class Role(StrEnum):
    SOLVER = "solver"
    COACH = "coach"


def traits(rules: Rules) -> dict[str, Any]:
    return {
        "cells": rules.cells > 0,
        "stock": rules.stock > 0,
        "empty": rules.empty.name.lower(),
        "group": rules.group.name.lower(),
        "build": rules.build.name.lower(),
        "passes": rules.passes,
        "hidden": any(rules.face_down),
        "decks": rules.decks,
        "draw": rules.draw,
    }


@cache
def tuned(rules: Rules, role: Role) -> Array:
    """The weights of the most similar game that has any: a late and an early row, as `WEIGHT_NAMES` orders them."""
    own = traits(rules)
    nearest = min(
        (entry for entry in json.loads(WEIGHTS_FILE.read_text("utf-8")) if entry["role"] == role),
        key=lambda entry: sum(cost for name, cost in _IMPORTANCE.items() if entry["traits"][name] != own[name]),
    )
    return np.array([nearest["weights"].get(name, (0, 0)) for name in WEIGHT_NAMES], np.float64).T.copy()


def as_record(values: Array) -> Weights:
    return values.astype(np.float32).reshape(-1).view(WEIGHTS)


@cache
def varied(rules: Rules, role: Role, variant: int, spread: float) -> Weights:
    """A player with other tastes: each weight is off by up to `spread` of itself. Variant 0 is the tuned one."""
    # RandomState is the generator whose stream numpy promises never to change.
    noise = np.random.RandomState(variant).uniform(-spread, spread, len(WEIGHT_NAMES)) if variant else 0
    return as_record(tuned(rules, role) * (1 + noise))
