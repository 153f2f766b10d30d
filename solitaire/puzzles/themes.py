"""The kinds of idea that a player can ask for, and the sentence that follows a puzzle."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Protocol

from solitaire.moves import Move
from solitaire.position import Position
from solitaire.puzzles.goals import Goal
from solitaire.puzzles.ideas import Idea, Reader
from solitaire.words.message import Message
from solitaire.words.phrase import Phrase, markc


class Theme(StrEnum):
    """The values are stored and printed, so they never change."""

    SPACE = "space"
    TWIN = "twin"
    RUN = "run"
    WASTE = "waste"
    HOLD_BACK = "hold-back"
    PLACE = "place"
    CELL = "cell"
    OPEN_HOME = "open-home"
    STEP_ASIDE = "step-aside"
    LONG_WAY = "long-way"


_NAMES = {
    Theme.SPACE: markc("theme", "Making a space"),
    Theme.TWIN: markc("theme", "Choosing the twin"),
    Theme.RUN: markc("theme", "Lifting a run"),
    Theme.WASTE: markc("theme", "Digging in the waste"),
    Theme.HOLD_BACK: markc("theme", "Holding a card back"),
    Theme.PLACE: markc("theme", "Preparing a place"),
    Theme.CELL: markc("theme", "Freeing a cell"),
    Theme.OPEN_HOME: markc("theme", "Opening the way home"),
    Theme.STEP_ASIDE: markc("theme", "Stepping aside"),
    Theme.LONG_WAY: markc("theme", "The longer column"),
}
_THEMES: dict[object, Theme] = {
    Idea.HOLD_BACK: Theme.HOLD_BACK,
    Idea.TWIN_HOST: Theme.TWIN,
    Idea.TWIN: Theme.TWIN,
    Idea.GATHER: Theme.RUN,
    Idea.RUN: Theme.RUN,
    Idea.LONG_WAY: Theme.LONG_WAY,
    Idea.REFILL: Theme.SPACE,
    Idea.TWO_SPACES: Theme.SPACE,
    Idea.SPACE: Theme.SPACE,
    Idea.BRIDGE: Theme.PLACE,
    Idea.OPEN_HOME: Theme.OPEN_HOME,
    Idea.FREE_A_CELL: Theme.CELL,
    Idea.UNCOVER: Theme.PLACE,
    Idea.WASTE: Theme.WASTE,
    Idea.STEP_ASIDE: Theme.STEP_ASIDE,
}


class Themed(Protocol):
    """A `Puzzle`."""

    @property
    def position(self) -> Position: ...
    @property
    def goal(self) -> Goal: ...
    @property
    def solution(self) -> tuple[Move, ...]: ...
    @property
    def themes(self) -> tuple[Theme, ...]: ...


def theme_name(theme: Theme) -> Phrase:
    return _NAMES[theme]


def tell_idea(puzzle: Themed) -> Message:
    """One sentence that is true of every shortest solution."""
    return _first_of(puzzle.themes[0], Reader(puzzle.position, puzzle.goal).ideas(puzzle.solution))


def shared_themes(start: Position, goal: Goal, solutions: Sequence[Sequence[Move]]) -> tuple[Theme, ...]:
    """The themes of the ideas that all these solutions have, for a puzzle that shows the first of them.

    A theme leads only if `tell_idea`, which reads that solution alone, would find a shared idea for it.
    """
    reader = Reader(start, goal)
    shared = shown = reader.ideas(solutions[0])
    for line in solutions[1:]:
        if shared:
            ideas = reader.ideas(line)
            shared = [idea for idea in shared if idea in ideas]
    themes = [_THEMES[idea.kind] for idea in shared]
    main = next((theme for theme in themes if _first_of(theme, shown) in shared), None)
    return tuple(dict.fromkeys([main, *themes])) if main else ()


def _first_of(theme: Theme, ideas: Iterable[Message]) -> Message:
    return next(idea for idea in ideas if _THEMES[idea.kind] is theme)
