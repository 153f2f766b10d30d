"""Long searches that note how far they had got on the way, so that each stands for several shorter ones."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solitaire.position import Position
from solitaire.solver.networks import network_for
from solitaire.solver.results import Reach, Verdict
from solitaire.solver.solving import LARGE_ROOM, explore
from solitaire.solver.weights import Role
from tools.estimates.questions import game_of, question

_MARKS = (20_000, 60_000, 200_000, 600_000, 2_000_000)
_HOPELESS = 65  # a network's cost at the first mark, beyond which time is better spent on other positions
# A budget is drawn from one of these. A plain search is four times as fast.
_SHORT = (60_000,) * 6 + (200_000,) * 3 + (600_000,)
_LEARNED = (200_000,) * 4 + (600_000,) * 3 + (2_000_000,) * 2 + (6_000_000,)
_PLAIN = (600_000, 600_000, 2_000_000, 2_000_000, 6_000_000)


class Trial(NamedTuple):
    number: int  # of the question
    verdict: Verdict
    positions: int
    reaches: list[Reach]


def trial(number: int, position: Position) -> Trial:
    reaches: list[Reach] = []
    budget = max(_LEARNED + _PLAIN)
    for found in explore(position, budget, LARGE_ROOM):
        if not (reach := found.reach) or found.positions >= budget:
            break
        if len(reaches) < len(_MARKS) and found.positions >= _MARKS[len(reaches)]:
            if not reaches:
                budgets = _PLAIN if not reach.learned else _SHORT if reach.cost > _HOPELESS else _LEARNED
                budget = random.Random(f"budget {number}").choice(budgets)
            reaches.append(reach)
    return Trial(number, found.verdict, found.positions, reaches)


def trials(count: int, keep: Path, *, learned: bool) -> Iterator[tuple[Position, Trial]]:
    """Of the first `count` questions, those in games with a network or without that took some searching."""
    kept = {row[0]: row for row in map(json.loads, keep.read_text("utf-8").splitlines())} if keep.exists() else {}
    for number in range(count):
        if (network_for(game_of(number), Role.SOLVER) is not None) != learned:
            continue
        if (number in kept and not kept[number][3]) or not (position := question(number, fresh=False)):
            continue
        if number in kept:
            _, verdict, positions, reaches = kept[number]
            found = Trial(number, Verdict(verdict), positions, [Reach(*each) for each in reaches])
        else:
            found = trial(number, position)
            with keep.open("a", encoding="utf-8") as file:
                print(json.dumps(found), file=file)
        if found.reaches:
            yield position, found


def checked(results: Path, *, learned: bool) -> Iterator[tuple[Position, Trial]]:
    """The searches of `benchmarks.estimates answers`. A fit that takes them in needs other games for its check."""
    for number, row in map(json.loads, results.read_text("utf-8").splitlines()):
        if row and (reach := Reach(*row["reach"])).learned == learned and (position := question(number, fresh=True)):
            yield position, Trial(number, Verdict(row["verdict"]), max(row["after"], reach.positions), [reach])
