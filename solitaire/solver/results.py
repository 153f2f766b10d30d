"""What the solver and the coach answer. Importing this loads neither numba nor numpy."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solitaire.moves import Move
from solitaire.rules import Level


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # only after a complete search
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]  # single moves to a win; none unless the verdict is winnable
    positions: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Advice:
    moves: tuple[Move, ...]  # one move, the moves of one run shortcut, or none when nothing useful is left
    reason: str  # a phrase such as "frees the A♣ in column 4"


@dataclass(frozen=True, slots=True)
class Grade:
    level: Level
    line: tuple[Move, ...]  # wins under the rules of that level

    @property
    def par(self) -> int:
        return len(self.line)


@dataclass(frozen=True, slots=True)
class Review:
    """Both counts are of the player's single moves."""

    last_winnable: int | None  # the largest count after which a win was found
    lost_at: int | None  # the smallest count after which the game is proved lost
    line: tuple[Move, ...]  # wins from `last_winnable`


class Cutoffs(NamedTuple):
    """Where one game's levels meet on the scale of ease, which runs from 0 to 1."""

    normal: float
    easy: float

    def level(self, ease: float) -> Level:
        return Level.EASY if ease >= self.easy else Level.NORMAL if ease >= self.normal else Level.HARD
