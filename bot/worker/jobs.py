"""What the worker does, and how much it may spend on each request."""

from collections.abc import Callable, Sequence

from data.bank import cutoffs
from solitaire.dealing import Deal, numbered_deal
from solitaire.games import FORTY_THIEVES, GAMES, KLONDIKE, STREETS
from solitaire.moves import Move
from solitaire.position import Position, visible
from solitaire.solver import coach, grading, reviewing, solving
from solitaire.solver._analysis import analyse
from solitaire.solver.results import Grade, Review, Solution

SOLVE_SECONDS, SOLVE_POSITIONS = 4.0, 2_000_000
REVIEW_SECONDS, REVIEW_POSITIONS = 8.0, 4_000_000


def _solve(position: Position) -> Solution:
    # The clock never cuts off the positions that proved a graded deal.
    return solving.solve(position, SOLVE_POSITIONS, seconds=SOLVE_SECONDS, at_least=grading.PROOF_POSITIONS)


def _review(start: Position, moves: Sequence[Move]) -> Review:
    return reviewing.review(start, moves, REVIEW_POSITIONS, seconds=REVIEW_SECONDS)


def _grade(slug: str, deal: Deal) -> Grade | None:
    levels = cutoffs(slug)
    return grading.grade(GAMES[slug], deal, levels) if levels else None


JOBS: dict[str, Callable[..., object]] = {
    "hint": coach.advise,
    "solve": _solve,
    "review": _review,
    "grade": _grade,
    "analyse": analyse,
}


def warm_up() -> None:
    """Compile every kernel, or load it from the cache."""
    solving.warm_up()
    start = numbered_deal(FORTY_THIEVES, 0).start(FORTY_THIEVES)
    coach.advise(visible(numbered_deal(STREETS, 0).start(STREETS)), ())  # a game in which the coach imagines
    analyse(numbered_deal(KLONDIKE, 0).start(KLONDIKE), ())
    grading.ease(start)
