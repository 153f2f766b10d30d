"""What can differ between games. Code asks a `Rules` value, never a game's name."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property

from solitaire.cards import Card

# Stored with each game. Raise it, and keep the old behaviour reachable, if a rule ever changes.
RULES_VERSION = 1


class Build(Enum):
    """Which suits may lie on a card one rank higher."""

    SUIT = auto()
    ALTERNATE = auto()
    OTHER_SUIT = auto()
    ANY_SUIT = auto()


class Group(Enum):
    """Which face-up tails of a column move as one."""

    NONE = auto()
    RUN = auto()
    ANY = auto()


class Empty(Enum):
    """What an empty column takes."""

    ANY = auto()
    KING = auto()


class Level(StrEnum):
    """How kind a deal is. `RANDOM` deals are unfiltered and may be impossible."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    RANDOM = "random"


GRADED_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


@dataclass(frozen=True)
class Rules:
    slug: str
    name: str
    decks: int
    depths: tuple[int, ...]
    face_down: tuple[int, ...]
    build: Build
    group: Group
    empty: Empty
    cells: int = 0
    dealt_cells: tuple[int, ...] = ()  # indexes of the cells that start with a card
    aces_home: bool = False
    draw: int = 1
    passes: int | None = 1  # trips through the stock; None is unlimited
    aliases: tuple[str, ...] = field(default=(), compare=False)
    easy: Rules | None = field(default=None, compare=False, repr=False)

    @property
    def columns(self) -> int:
        return len(self.depths)

    @cached_property
    def cards(self) -> int:
        return 52 * self.decks

    @cached_property
    def stock(self) -> int:
        """How many cards start in the stock."""
        return self.cards - sum(self.depths) - len(self.dealt_cells) - (4 * self.decks if self.aces_home else 0)

    def at(self, level: Level | None) -> Rules:
        """The rules that hold on a level."""
        return self.easy if level is Level.EASY and self.easy else self

    def builds(self, card: Card, onto: Card) -> bool:
        if card.rank + 1 != onto.rank or not card.rank:
            return False
        if self.build is Build.SUIT:
            return card.suit == onto.suit
        if self.build is Build.ALTERNATE:
            return card.suit.is_red != onto.suit.is_red
        return self.build is Build.ANY_SUIT or card.suit != onto.suit
