"""Deciding a position, with every card in view."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, count, cycle, repeat

from solitaire.dealing import numbered_deal
from solitaire.games import FREECELL
from solitaire.position import Position
from solitaire.rules import Rules
from solitaire.solver.estimate import estimate
from solitaire.solver.kernels.layout import EXHAUSTED, FULL, WON
from solitaire.solver.lines import shortened, spelled_out
from solitaire.solver.networks import judges, network_for
from solitaire.solver.results import Reach, Solution, Verdict
from solitaire.solver.weights import Role, varied
from solitaire.solver.workspace import Workspace

# The most positions held at once. Each takes up to about 150 bytes, and two small rooms must fit in the worker
# beside what compiling leaves behind.
SMALL_ROOM, LARGE_ROOM = 350_000, 2_500_000
FIRST_ROUND = 60_000

_SPREAD = 0.25
_NARROW = 8  # the first sweep of a round that has to serve small budgets too
_SLICE = 2048  # positions between looks at the clock
_SHORTENING_SECONDS = 0.03


def quick_budget(rules: Rules) -> int:
    """The positions for an answer at once. A network takes three times as long over each, and needs fewer."""
    return FIRST_ROUND if network_for(rules, Role.SOLVER) is None else FIRST_ROUND // 3


def _rounds(learned: bool, room: int) -> Iterator[tuple[int, int]]:
    """Endless (variant of the weights, positions). Fresh tastes win more deals, and only a long round proves a loss."""
    if learned:
        return zip(count(), repeat(room))  # the network's taste outweighs the rest, so a fresh start gains little
    opening = [(0, FIRST_ROUND), (1, 150_000), (0, 700_000)]
    later = zip(count(2), cycle([200_000, 700_000, room]))
    return ((variant, min(size, room)) for variant, size in chain(opening, later))


def _first_width(rules: Rules, size: int) -> int:
    """How many positions the first sweep takes from each stage, so that a round has room for a few sweeps."""
    # Every card of a talon that circulates is a move, so a large one gives each position many more children.
    return size // (12_000 if rules.passes is None and rules.decks > 1 else 1500) + 1


def explore(position: Position, positions: float, room: int = SMALL_ROOM, *, plain: bool = False) -> Iterator[Solution]:
    """How the search stands after each slice, until it has a verdict or has spent its budget.

    A larger budget does all that a smaller one does, in the same order, and then more. A `plain` search does without
    the game's network, so it proves a loss sooner.
    """
    rules, spent = position.rules, 0
    learned = not plain and network_for(rules, Role.SOLVER) is not None
    reach, longest = Reach(learned), 0
    for variant, size in _rounds(learned, room):
        workspace = Workspace(position, size)
        if learned:
            weights, network = judges(rules, Role.SOLVER, variant, _SPREAD)
            workspace.begin(weights, _first_width(rules, size) if variant else _NARROW, network)
        else:
            workspace.begin(varied(rules, Role.SOLVER, variant, _SPREAD), _first_width(rules, size))
        while True:
            outcome = workspace.advance(int(min(workspace.positions + _SLICE, size, positions - spent)))
            total = spent + workspace.positions
            if outcome == WON and ((line := workspace.best_line()) or position.won):
                yield Solution(Verdict.WINNABLE, spelled_out(position, line), total, 0)
                return
            if outcome == EXHAUSTED:
                yield Solution(Verdict.UNWINNABLE, (), total, 0)
                return
            waiting = workspace.waiting / workspace.positions if workspace.positions > longest else reach.waiting
            reach = Reach(learned, total, min(reach.cost, workspace.best_cost), waiting)
            longest = max(longest, workspace.positions)
            yield Solution(Verdict.UNKNOWN, (), total, 0, reach)
            if total >= positions:
                return
            if outcome in (WON, FULL) or workspace.positions >= size:  # won here means a line too long to hold
                break
        spent = total
        del workspace  # before the next is made


def search(
    position: Position, positions: float, go_on: Callable[[int], bool], room: int = SMALL_ROOM, *, plain: bool = False
) -> Solution:
    """Explore while `go_on`, given the positions so far, agrees. The line is not shortened, and no time is recorded."""
    for found in explore(position, positions, room, plain=plain):
        if found.verdict is not Verdict.UNKNOWN or found.positions >= positions or not go_on(found.positions):
            return found
    raise AssertionError("a search ends with a verdict or at its budget")


def attempt(position: Position, positions: int, variant: int, width: int, *, plain: bool) -> Solution:
    """One round with a taste of its own. Several short ones find more wins near a lost position than one long one."""
    rules, workspace = position.rules, Workspace(position, positions)
    if plain:
        workspace.begin(varied(rules, Role.SOLVER, variant, _SPREAD), width)
    else:
        weights, network = judges(rules, Role.SOLVER, variant, _SPREAD)
        workspace.begin(weights, width, network)
    outcome = workspace.advance(positions)
    if outcome == WON and ((line := workspace.best_line()) or position.won):
        return Solution(Verdict.WINNABLE, spelled_out(position, line), workspace.positions, 0)
    return Solution(Verdict.UNWINNABLE if outcome == EXHAUSTED else Verdict.UNKNOWN, (), workspace.positions, 0)


def solve(
    position: Position,
    positions: float = math.inf,
    *,
    seconds: float = math.inf,
    at_least: int = 0,
    room: int = SMALL_ROOM,
    clock: Callable[[], float] = time.monotonic,
    on_progress: Callable[[float], None] = lambda elapsed: None,
) -> Solution:
    """The verdict within a budget of positions, with a short win that the engine has replayed, or else an estimate.

    `seconds` is a cap on top, shortening included, which does not apply to the first `at_least` positions.
    """
    began = clock()
    deadline = began + seconds

    def go_on(spent: int) -> bool:
        elapsed = clock() - began
        on_progress(elapsed)
        return spent < at_least or elapsed < seconds - min(_SHORTENING_SECONDS, seconds / 10)

    found = search(position, positions, go_on, room)
    if found.verdict is Verdict.WINNABLE:
        found = replace(found, moves=shortened(position, found.moves, lambda: clock() < deadline))
    elif found.reach:
        found = replace(found, chance=estimate(position, found.reach))
    return replace(found, seconds=clock() - began)


@cache
def warm_up() -> None:
    """Compile the kernels that `solve` needs, or load them from the cache."""
    solve(numbered_deal(FREECELL, 0).start(FREECELL), FIRST_ROUND)
