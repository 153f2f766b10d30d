"""The worker compiles in stages, once. Each request waits only for its own, and its player is told of the wait."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum, auto
from typing import NamedTuple, cast

from solitaire.position import Visible
from solitaire.rules import Rules
from solitaire.words.phrase import mark

WARMING_UP = mark(
    "The solver is warming up, which can take a minute or more the first time. "
    "You can play on, and your answer will follow."
)


class Stage(IntEnum):
    """What the worker can do, besides all that comes earlier."""

    NOTHING = 0
    PLAIN_HINTS = auto()
    WINS = auto()
    GRADES = auto()
    ALL_HINTS = auto()  # imagining needs the kernel that grades
    EVERYTHING = auto()


_NEEDS = {
    "solve": Stage.WINS,
    "hindsight": Stage.WINS,
    "last moves": Stage.WINS,
    "grade": Stage.GRADES,
    "puzzles": Stage.WINS,
    "review": Stage.EVERYTHING,
    "spare review": Stage.EVERYTHING,
    "weigh": Stage.EVERYTHING,
    "play": Stage.ALL_HINTS,
}


def stage_for(job: str, arguments: Sequence[object], plain_games: frozenset[Rules]) -> Stage:
    if job != "hint":
        return _NEEDS[job]
    position = cast(Visible, arguments[0])
    if position.rules not in plain_games and position.unseen:
        return Stage.ALL_HINTS
    return Stage.PLAIN_HINTS if position.unseen > 1 else Stage.WINS


class Progress(NamedTuple):
    """A worker sends these only if it has to compile."""

    stage: Stage
    plain_games: frozenset[Rules]  # in which the coach never imagines


Wait = Callable[[], Awaitable[None]]
OnWarmUp = Callable[[Wait], Awaitable[None]]  # tells a player that the solver is warming up, and then waits

on_warm_up: ContextVar[OnWarmUp | None] = ContextVar("on_warm_up", default=None)


@contextmanager
def reporting_warm_up(chosen: OnWarmUp) -> Iterator[None]:
    """A front end serves each request inside this, so that no handler has to know about warming up."""
    outer = on_warm_up.set(chosen)
    try:
        yield
    finally:
        on_warm_up.reset(outer)
