"""Why a move cannot be played, and what would work. A refusal names only face-up cards."""

from dataclasses import dataclass
from enum import Enum, auto

from solitaire.cards import Card
from solitaire.moves import Move


class Reason(Enum):
    NO_SUCH_PILE = auto()
    NOTHING_THERE = auto()
    SAME_PILE = auto()
    TOO_FEW_CARDS = auto()
    ONE_AT_A_TIME = auto()
    NOT_A_RUN = auto()
    DOES_NOT_BUILD = auto()
    KINGS_ONLY = auto()
    NOT_NEXT_HOME = auto()
    NO_FREE_CELL = auto()
    NOTHING_TO_DRAW = auto()
    NO_ROOM_FOR_RUN = auto()
    NOWHERE_TO_GO = auto()
    NOT_IN_PLAY = auto()
    COVERED = auto()
    NO_EMPTY_COLUMN = auto()
    UNREADABLE = auto()
    TOO_LONG = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Reason
    message: str
    cards: tuple[Card, ...] = ()


class IllegalMoveError(ValueError):
    """A line that should have been legal was not. `index` counts from 0."""

    def __init__(self, index: int, move: Move, refusal: Refusal) -> None:
        super().__init__(index, move, refusal)
        self.index, self.move, self.refusal = index, move, refusal

    def __str__(self) -> str:
        return f"move {self.index + 1} ({self.move}) is illegal: {self.refusal.message}"
