"""The kinds of mistake that keep coming back in a player's games. Importing this loads neither numba nor numpy."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import comb
from typing import NamedTuple

from solitaire.solver.review.findings import Findings, Kind

GAMES_READ = 40
NAMED = 3
# A habit comes up in this many games more than a tenth of them, since even the coach slips now and then.
_BEYOND_A_TENTH = 2
_CHEAPEST = 0.002  # of the chance in an average game
_FEWEST_TO_COMPARE = 16
_BY_LUCK = 0.05  # how often luck alone may show a change in one direction


class Trend(StrEnum):
    TOO_EARLY = auto()
    UNCLEAR = auto()
    BETTER = auto()
    WORSE = auto()


class Tally(NamedTuple):
    """In how many of some games a mistake came up."""

    came_up: int
    games: int


class Habit(NamedTuple):
    kind: Kind
    cost: float  # the share of the chance that it throws away in an average game
    earlier: Tally  # the older half of the games
    lately: Tally

    @property
    def in_all(self) -> Tally:
        return Tally(self.earlier.came_up + self.lately.came_up, self.earlier.games + self.lately.games)

    @property
    def trend(self) -> Trend:
        if self.in_all.games < _FEWEST_TO_COMPARE:
            return Trend.TOO_EARLY
        if _luck_of_so_few(self.lately, self.in_all) < _BY_LUCK:
            return Trend.BETTER
        return Trend.WORSE if _luck_of_so_few(self.earlier, self.in_all) < _BY_LUCK else Trend.UNCLEAR


def _luck_of_so_few(part: Tally, whole: Tally) -> float:
    """Fisher's exact test, on one side."""
    clean = whole.games - whole.came_up
    ways = sum(comb(whole.came_up, count) * comb(clean, part.games - count) for count in range(part.came_up + 1))
    return ways / comb(whole.games, part.games)


def costliest(games: Sequence[Findings]) -> list[Habit]:
    """From games in the order of play. Small slips count too, since many a habit costs little each time."""
    costs, half = [_costs(each) for each in games], len(games) // 2
    kinds = [{slip.kind for slip in each.slips} for each in games]
    halves = kinds[:half], kinds[half:]

    def habit(kind: Kind) -> Habit:
        earlier, lately = (Tally(sum(kind in each for each in part), len(part)) for part in halves)
        return Habit(kind, sum(each[kind] for each in costs) / len(games), earlier, lately)

    fewest = len(games) / 10 + _BEYOND_A_TENTH
    habits = [each for each in map(habit, Kind if games else ()) if each.in_all.came_up >= fewest]
    return sorted((each for each in habits if each.cost >= _CHEAPEST), key=lambda each: -each.cost)[:NAMED]


def _costs(findings: Findings) -> dict[Kind, float]:
    """As in `thrown_away`, each takes its share of what those of its kind have left."""
    left = dict.fromkeys(Kind, 1.0)
    for slip in findings.slips:
        left[slip.kind] *= 1 - findings.share(slip)
    return {kind: 1 - share for kind, share in left.items()}
