"""An arena's ladder and its points. benchmarks/arena.py plays them out."""

from data.tables.arenas import Climb

LOWEST_RATING, RUNG = 500, 100
TOP_RUNG = 15
_POINTS, _GROWTH = 10, 1.17
# A pass leaves the rung as it is, since a way down would pay whoever stayed among the easy ones.
_LEFT_AFTER_A_PASS = 0.5  # of the next solve's points. With more, it would pay to fish for short puzzles
BONUS_A_FIRST_TRY, LONGEST_RUN = 0.1, 5
PRESS_SECONDS = 0.75  # a press takes from about half a second to a whole one
TRIES_ALLOWED_FOR = 3  # or pressing to and fro while thinking would earn points
_RETURN_ON_TIME = 0.55  # with 10% more time a player scores about 5.5% more, since the puzzles get harder
_MOST_ALLOWED_FOR = 0.5  # of a player's time


def rung_of(rating: int) -> int:
    return min(TOP_RUNG, max(0, round((rating - LOWEST_RATING) / RUNG)))


def solves_a_rung(minutes: int) -> int:
    """A long arena rises slowly, so that a beginner is not out of their depth for most of it."""
    return 1 + minutes // 8


def worth(climb: Climb, *, first_try: bool) -> int:
    """Of the puzzle in hand, before the chat's allowance."""
    bonus = BONUS_A_FIRST_TRY * min(climb.run, LONGEST_RUN) if first_try else 0
    return round(_POINTS * _GROWTH**climb.rung * (1 + bonus) * _LEFT_AFTER_A_PASS ** min(climb.passes, 2))


def after_presses(climb: Climb, presses: int, seconds: float, try_number: int) -> Climb:
    """A turn in the chat. No more is allowed for than the `seconds` that it really took."""
    if try_number > TRIES_ALLOWED_FOR:
        return climb
    return climb._replace(allowance=climb.allowance + max(0, min(seconds, presses * PRESS_SECONDS)))


def after_solve(climb: Climb, tries: int, seconds: float, minutes: int) -> Climb:
    """The time that went on presses earns what it would have if it had been spent on more puzzles."""
    earned, spent = climb.earned + worth(climb, first_try=tries == 1), climb.seconds + max(0, seconds)
    share = min(_MOST_ALLOWED_FOR, climb.allowance / spent) if spent else 0
    points = max(climb.points + 1, round(earned / (1 - share) ** _RETURN_ON_TIME))
    return climb._replace(
        points=points,
        solved=climb.solved + 1,
        run=climb.run + 1 if tries == 1 else 0,
        rung=min(TOP_RUNG, (climb.solved + 1) // solves_a_rung(minutes)),
        passes=0,
        gained=points - climb.points,
        earned=earned,
        tries=climb.tries + tries,
        seconds=spent,
    )


def after_pass(climb: Climb, seconds: float) -> Climb:
    return climb._replace(run=0, passes=climb.passes + 1, gained=0, seconds=climb.seconds + max(0, seconds))
