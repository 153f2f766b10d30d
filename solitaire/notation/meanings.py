"""What a typed move can turn out to mean."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from solitaire.assists.choices import Choice
from solitaire.moves import Move
from solitaire.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Play:
    moves: tuple[Move, ...]  # one move, or a run shortcut
    guessed: bool = field(default=False, compare=False)  # the player named no place


@dataclass(frozen=True, slots=True)
class Draw:
    times: int = 1


@dataclass(frozen=True, slots=True)
class Undo:
    times: int = 1


@dataclass(frozen=True, slots=True)
class Redo:
    times: int = 1


@dataclass(frozen=True, slots=True)
class Skip:
    pass


class Button(StrEnum):
    """The word on a button, which does what the button does."""

    COLLECT = auto()
    FINISH = auto()
    HINT = auto()
    SOLVER = auto()
    RESTART = auto()
    RESIGN = auto()


@dataclass(frozen=True, slots=True)
class Ambiguous:
    """Several readings are legal and lead to different positions, or the only legal one is not the plain one."""

    options: tuple[Choice, ...]
    or_draw: int = 0  # it could also mean drawing this many times
    refusal: Refusal | None = None  # why the plain reading cannot be played


Command = Draw | Undo | Redo | Skip | Button
Meaning = Play | Command | Ambiguous | Refusal


@dataclass(frozen=True, slots=True)
class Reading:
    meaning: Meaning
    typed: str  # the fragment that was read: short, tidied, and free of mentions and markup but for `>`
    rest: str  # what to read next; empty at the end
