"""An arena's ladder and its points. benchmarks/arena.py plays them out."""

from data.tables.arenas import Climb

LOWEST_RATING, RUNG = 500, 100
TOP_RUNG = 15
RUNGS_LOST_BY_A_PASS = 2
# Points grow about as the time that a puzzle takes, so that nobody gains by staying low.
_POINTS, _GROWTH = 10, 1.17
BONUS_A_FIRST_TRY, LONGEST_RUN = 0.1, 5
PRESS_SECONDS = 0.75  # a press takes from about half a second to a whole one
TRIES_ALLOWED_FOR = 3  # or pressing to and fro while thinking would earn points
_MOST_ALLOWED_FOR = 0.5  # of a player's time


def rung_of(rating: int) -> int:
    return min(TOP_RUNG, max(0, round((rating - LOWEST_RATING) / RUNG)))


def worth(climb: Climb, *, first_try: bool) -> int:
    """Of the puzzle in hand, before the chat's allowance."""
    bonus = BONUS_A_FIRST_TRY * min(climb.run, LONGEST_RUN) if first_try else 0
    return round(_POINTS * _GROWTH**climb.rung * (1 + bonus))


def after_presses(climb: Climb, presses: int, seconds: float, try_number: int) -> Climb:
    """A turn in the chat. No more is allowed for than the `seconds` that it really took."""
    if try_number > TRIES_ALLOWED_FOR:
        return climb
    return climb._replace(allowance=climb.allowance + max(0, min(seconds, presses * PRESS_SECONDS)))


def after_solve(climb: Climb, tries: int, seconds: float) -> Climb:
    """The time that went on presses is paid for at the player's own rate of scoring."""
    earned, spent = climb.earned + worth(climb, first_try=tries == 1), climb.seconds + max(0, seconds)
    share = min(_MOST_ALLOWED_FOR, climb.allowance / spent) if spent else 0
    points = max(climb.points + 1, round(earned / (1 - share)))
    return climb._replace(
        points=points,
        solved=climb.solved + 1,
        run=climb.run + 1 if tries == 1 else 0,
        rung=min(TOP_RUNG, climb.rung + 1),
        gained=points - climb.points,
        earned=earned,
        tries=climb.tries + tries,
        seconds=spent,
    )


def after_pass(climb: Climb, seconds: float) -> Climb:
    rung = max(0, climb.rung - RUNGS_LOST_BY_A_PASS)
    return climb._replace(run=0, rung=rung, gained=0, seconds=climb.seconds + max(0, seconds))
