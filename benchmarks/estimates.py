"""Whether the estimate of an undecided search comes true, on games that it was not fitted to.

Each undecided position is searched 30 times as long, in the room of `thieves solve`. That takes up to two minutes, so
the results are kept in a file, and a run can be stopped and taken up again.
"""

import argparse
import json
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks.samples import rate
from bot.worker.jobs import HINDSIGHT_POSITIONS, HINDSIGHT_SECONDS, SOLVE_POSITIONS, SOLVE_SECONDS
from solitaire.engine import play
from solitaire.games import FORTY_THIEVES
from solitaire.position import Position
from solitaire.solver.estimate import LONGER, family
from solitaire.solver.hindsight import look_back
from solitaire.solver.results import Verdict
from solitaire.solver.solving import LARGE_ROOM, quick_budget, search, solve, warm_up
from tools.estimates.questions import lost_game, question

Row = dict[str, Any]
_BANDS = (0, 0.05, 0.25, 1)


def _longer(position: Position, positions: int) -> Row:
    found = search(position, LONGER * positions, lambda _: True, LARGE_ROOM)
    return {"verdict": found.verdict, "after": found.positions}


def ask(number: int, options: argparse.Namespace) -> Row:
    """As "Can I still win?" does, with the cap in CPU time."""
    if not (position := question(number, fresh=True)):
        return {}
    found = solve(position, options.positions, seconds=SOLVE_SECONDS, clock=time.process_time)
    if not found.reach:
        return {}
    asked = {"game": position.rules.slug, "family": family(learned=found.reach.learned), "reach": found.reach}
    return asked | {"chance": found.chance} | _longer(position, found.positions)


def look(number: int, _: argparse.Namespace) -> Row:
    """As Hindsight does. What it calls probably lost is searched 30 times as long as the least that it judges by."""
    if not (game := lost_game(number, fresh=True)):
        return {}
    start, moves = game
    found = look_back(start, moves, HINDSIGHT_POSITIONS, seconds=HINDSIGHT_SECONDS)
    won = -1 if found.last_winnable is None else found.last_winnable
    lost = len(moves) + 1 if found.lost_at is None else found.lost_at
    row = {"game": start.rules.slug, "gap": lost - won}
    if (likely := found.likely_lost_at) is None:
        return row
    return row | {"narrowed": likely - won} | _longer(play(start, moves[:likely]), quick_budget(start.rules))


def _wins(rows: list[Row]) -> str:
    wins = sum(row["verdict"] == Verdict.WINNABLE for row in rows)
    return f"{wins} of {len(rows)}, {rate(wins, len(rows))}"


def report_answers(rows: list[Row]) -> None:
    groups = {"all": rows, FORTY_THIEVES.name: [row for row in rows if row["game"] == FORTY_THIEVES.slug]}
    for name in (family(learned=True), family(learned=False)):
        groups[name] = [row for row in rows if row["family"] == name]
    for low, high in pairwise(_BANDS):
        groups[f"said {low:.0%} to {high:.0%}"] = [row for row in rows if low <= row["chance"] < high]
    for name, group in groups.items():
        if group:
            print(f"{name:18} said {fmean(row['chance'] for row in group):5.1%}, won {_wins(group)}")


def report_hindsight(rows: list[Row]) -> None:
    narrowed = [row for row in rows if "narrowed" in row]
    print(f"{len(rows)} lost games, {sum(row['gap'] > 1 for row in rows)} with a gap, {len(narrowed)} narrowed")
    if narrowed:
        before, after = (median(row[name] for row in narrowed) for name in ("gap", "narrowed"))
        print(f"from a median of {before} moves to {after}; a longer search won {_wins(narrowed)}")


_MEASURES: dict[str, tuple[Callable[[int, argparse.Namespace], Row], Callable[[list[Row]], None]]] = {
    "answers": (ask, report_answers),
    "hindsight": (look, report_hindsight),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=_MEASURES)
    parser.add_argument("keep", type=Path, help="a file of results with the same options, to which new ones are added")
    parser.add_argument("--count", type=int, default=100, help="games, of which about a quarter leave a doubt")
    parser.add_argument("--skip", type=int, default=0, help="games to leave out before those")
    parser.add_argument("--positions", type=int, default=SOLVE_POSITIONS, help="for an answer: fewer, as under load")
    options = parser.parse_args()
    measure, report = _MEASURES[options.measure]
    keep: Path = options.keep
    kept = dict(map(json.loads, keep.read_text("utf-8").splitlines())) if keep.exists() else {}
    numbers = range(options.skip, options.skip + options.count)
    warm_up()
    for number in numbers:
        if number not in kept:
            kept[number] = measure(number, options)
            with keep.open("a", encoding="utf-8") as file:
                print(json.dumps([number, kept[number]]), file=file)
    report([kept[number] for number in numbers if kept[number]])


if __name__ == "__main__":
    main()
