"""How a player is doing at puzzles."""

from collections import defaultdict
from typing import NamedTuple

from data.database import Reader
from data.tables import puzzles
from solitaire.puzzles.themes import Theme

_LATELY = 200  # first tries
_ENOUGH = 3  # of one theme, to call it the weakest


class WeakTheme(NamedTuple):
    theme: Theme
    solved: int  # at the first try
    tried: int


class PuzzleStats(NamedTuple):
    solved: int
    ratings: list[int]  # after each of the latest first tries, oldest first
    weakest: WeakTheme | None


async def puzzle_stats(db: Reader, player_id: int) -> PuzzleStats | None:
    if not (attempts := await puzzles.latest_rated(db, player_id, _LATELY)):
        return None
    by_theme: defaultdict[str, list[bool]] = defaultdict(list)
    for attempt in attempts:
        if attempt.solved is not None or attempt.day is None:  # an open one of today's would give its idea away
            for theme in attempt.themes.split():
                by_theme[theme].append(attempt.is_first_time)
    tallies = [WeakTheme(Theme(theme), sum(won), len(won)) for theme, won in by_theme.items() if len(won) >= _ENOUGH]
    # One solved and one missed are added to each, so that three tries do not outweigh thirty.
    weakest = min(tallies, key=lambda each: (each.solved + 1) / (each.tried + 2), default=None)
    ratings = [each.rating for each in attempts if each.rating is not None]
    is_weak = weakest and weakest.solved < weakest.tried
    return PuzzleStats(await puzzles.count_solved(db, player_id), ratings, weakest if is_weak else None)
