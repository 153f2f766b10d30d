"""How daily results become scores."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from bot.clock import month_start, week_start
from bot.core.contests import PUZZLES, PUZZLES_A_DAY, TRIES_A_PUZZLE
from data.tables.dailies import Result
from data.tables.standings import ALL_GAMES, LeaderboardKey, Period
from solitaire.games import GAMES

WIN_BONUS = 50
PUZZLE_POINTS = 10  # more than all the misses of a day cost, so puzzles solved always rank first
BEST_DAYS_OF_A_WEEK = 5
_MOVE_PLACES = 100_000


def points(slug: str, home: int, moves: int) -> int:
    """A point for each full per cent of the cards home, and a bonus for a win. A puzzle loses one for each miss."""
    if slug == PUZZLES.slug:
        return (PUZZLE_POINTS + 1) * home - tries_of_solved(home, moves) if home else 0
    cards = GAMES[slug].cards
    return 100 * home // cards + (WIN_BONUS if home == cards else 0)


def rank_score(slug: str, home: int, moves: int) -> int:
    """Orders attempts at one deal: most cards home, and among winners the fewest moves. Puzzles go by points."""
    if slug == PUZZLES.slug:
        return points(slug, home, moves) * _MOVE_PLACES + (home == PUZZLES_A_DAY)
    return home * _MOVE_PLACES + (_MOVE_PLACES - moves if home == GAMES[slug].cards else 0)


def home_and_moves(score: int) -> tuple[int, int | None]:
    """Undo `rank_score`. Only a win has moves."""
    home, spare = divmod(score, _MOVE_PLACES)
    return home, _MOVE_PLACES - spare if spare else None


def tries_of_solved(solved: int, tries: int) -> int:
    """A result's tries count each unsolved puzzle in full."""
    return tries - TRIES_A_PUZZLE * (PUZZLES_A_DAY - solved)


def solved_and_tries(score: int) -> tuple[int, int]:
    """Undo `rank_score` for the puzzles. The tries are those of the solved ones."""
    earned = score // _MOVE_PLACES
    solved = -(-earned // PUZZLE_POINTS)
    return solved, (PUZZLE_POINTS + 1) * solved - earned


def board_scores(results: Iterable[Result]) -> dict[LeaderboardKey, int]:
    """One player's score on each day, week and month board. For all games together, a day is its best daily."""
    scores: dict[LeaderboardKey, int] = {}
    day_points: dict[tuple[str, int], int] = {}
    for result in results:
        earned = day_points[result.slug, result.day] = points(result.slug, result.home, result.moves)
        day_points[ALL_GAMES, result.day] = max(earned, day_points.get((ALL_GAMES, result.day), 0))
        scores[LeaderboardKey(Period.DAY, result.slug, result.day)] = rank_score(result.slug, result.home, result.moves)

    periods: defaultdict[LeaderboardKey, list[int]] = defaultdict(list)
    for (slug, day), earned in day_points.items():
        periods[LeaderboardKey(Period.WEEK, slug, week_start(day))].append(earned)
        periods[LeaderboardKey(Period.MONTH, slug, month_start(day))].append(earned)
        if slug == ALL_GAMES:
            scores[LeaderboardKey(Period.DAY, ALL_GAMES, day)] = earned
    for board, days in periods.items():
        scores[board] = sum(sorted(days)[-BEST_DAYS_OF_A_WEEK:] if board.period is Period.WEEK else days)
    return scores


def streak_through(days: Collection[int], last: int) -> int:
    """How many days in a row end with `last`."""
    length = 0
    while last - length in days:
        length += 1
    return length


def current_streak(days: Collection[int], today: int) -> int:
    """A streak is alive until a whole day is missed."""
    return streak_through(days, today) or streak_through(days, today - 1)


def longest_streak(days: Collection[int]) -> int:
    return max((streak_through(days, day) for day in days if day + 1 not in days), default=0)
