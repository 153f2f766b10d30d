"""What the worker does, and how much it may spend on each request."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from bot.worker.spare_time import TRAFFIC, NoSpareTimeError
from bot.worker.warm_up import Progress, Stage
from data.bank import cutoffs
from solitaire.dealing import Deal, numbered_deal
from solitaire.games import FORTY_THIEVES, GAMES, KLONDIKE, STREETS
from solitaire.moves import Move
from solitaire.position import Position, visible
from solitaire.puzzles import making
from solitaire.puzzles.puzzle import Puzzle
from solitaire.rules import Level, Rules
from solitaire.solver import grading, hindsight, solving
from solitaire.solver.coach import hints
from solitaire.solver.kernels.compiling import noticing_compiles
from solitaire.solver.networks import network_for
from solitaire.solver.results import Grade, Hindsight, Solution
from solitaire.solver.review.alternatives import weigh_moves
from solitaire.solver.review.findings import Findings
from solitaire.solver.review.mistakes import review
from solitaire.solver.weights import Role

SOLVE_SECONDS, SOLVE_POSITIONS = 4.0, 2_000_000
HINDSIGHT_SECONDS, HINDSIGHT_POSITIONS = 8.0, 4_000_000
LAST_MOVES_POSITIONS = 200_000
SPARE_SECONDS = 30.0  # after which a review in spare time waits for no more jobs, and is dropped


def _solve(position: Position) -> Solution:
    # The clock never cuts off the positions that proved a graded deal.
    return solving.solve(position, SOLVE_POSITIONS, seconds=SOLVE_SECONDS, at_least=grading.PROOF_POSITIONS)


def _hindsight(start: Position, moves: Sequence[Move]) -> Hindsight:
    return hindsight.look_back(start, moves, HINDSIGHT_POSITIONS, seconds=HINDSIGHT_SECONDS)


def _grade(slug: str, deal: Deal) -> Grade | None:
    levels = cutoffs(slug)
    return grading.grade(GAMES[slug], deal, levels) if levels else None


def _make_puzzles(slug: str, lengths: range | None) -> list[Puzzle]:
    return making.fresh_puzzles(GAMES[slug], lengths)


def _review_in_spare_time(start: Position, moves: Sequence[Move]) -> Findings | None:
    deadline = time.monotonic() + SPARE_SECONDS
    try:
        return review(start, moves, lambda: TRAFFIC.give_way(deadline))
    except NoSpareTimeError:
        return None


JOBS: dict[str, Callable[..., object]] = {
    "hint": hints.advise,
    "solve": _solve,
    "hindsight": _hindsight,
    "last moves": partial(hindsight.look_back, positions=LAST_MOVES_POSITIONS),
    "grade": _grade,
    "puzzles": _make_puzzles,
    "review": review,
    "spare review": _review_in_spare_time,
    "weigh": weigh_moves,
    "play": hints.play_through,
}


def _start(rules: Rules) -> Position:
    return numbered_deal(rules, 0).start(rules)


WARM_UPS: dict[Stage, Callable[[], object]] = {
    Stage.PLAIN_HINTS: lambda: hints.advise(visible(_start(FORTY_THIEVES)), ()),
    Stage.WINS: solving.warm_up,
    Stage.GRADES: lambda: grading.ease(_start(FORTY_THIEVES)),
    Stage.ALL_HINTS: lambda: hints.advise(visible(_start(STREETS)), ()),
    Stage.EVERYTHING: lambda: review(_start(KLONDIKE), ()),
}


def plain_games() -> frozenset[Rules]:
    every = {rules.at(level) for rules in GAMES.values() for level in Level}
    return frozenset(rules for rules in every if rules.passes is None or network_for(rules, Role.COACH) is not None)


def warm_up(report: Callable[[Progress], object] = lambda progress: None) -> None:
    """Compile every kernel, or load it from the cache. A stage is reported as compiling goes on beyond it."""
    reached, reported = Stage.NOTHING, None

    def notice() -> None:
        nonlocal reported
        if reported is not reached:
            report(Progress(reported := reached, plain_games()))

    with noticing_compiles(notice):
        for stage, work in WARM_UPS.items():
            work()
            reached = stage
