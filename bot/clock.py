"""Time, which is always passed in. Days are UTC, counted from 1970-01-01."""

import secrets
from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated

Clock = Callable[[], float]
Day = Annotated[int, "a day"]

MINUTE, HOUR, DAY = 60, 3600, 86400
_EPOCH = date(1970, 1, 1)


def day_of(moment: float) -> int:
    return int(moment // DAY)


def date_of(day: int) -> date:
    return _EPOCH + timedelta(days=day)


def day_number(when: date) -> int:
    return (when - _EPOCH).days


def close_of(day: int) -> int:
    return (day + 1) * DAY


def week_start(day: int) -> int:
    return day - date_of(day).weekday()


def month_start(day: int) -> int:
    return day - date_of(day).day + 1


def new_id(now: float) -> int:
    """An id that sorts by time, needs no sequence shared between processes, and is not reused after a deletion."""
    return first_id(now) | secrets.randbits(26)


def first_id(moment: float) -> int:
    """No id made since then is lower."""
    return int(moment * 16) << 26
