"""What an admin did. It is stored as a code, such as `voided yukon 2026-12-25`, for a front end to word."""

from datetime import date
from enum import StrEnum, auto
from typing import Self

from solitaire.games import GAMES
from solitaire.rules import Rules


class Verb(StrEnum):
    VOIDED = auto()
    RESTORED = auto()
    EXCLUDED = auto()
    READMITTED = auto()


class Deed(str):
    """It is also the English that goes between the admin's name and the member's, which is what was released."""

    verb: Verb
    game: Rules | None
    day: date | None

    def __new__(cls, verb: Verb, game: Rules | None = None, day: date | None = None) -> Self:
        deed = super().__new__(cls, f"{verb} the {game.name} daily of {day} for" if game else verb.value)
        deed.verb, deed.game, deed.day = verb, game, day
        return deed

    @property
    def code(self) -> str:
        return f"{self.verb} {self.game.slug} {self.day}" if self.game else self.verb.value


def read_deed(code: str) -> str:
    """A `Deed`, unless a program has logged words of its own."""
    verb, *daily = code.split(" ")
    try:
        return Deed(Verb(verb), GAMES[daily[0]], date.fromisoformat(daily[1])) if daily else Deed(Verb(verb))
    except (ValueError, LookupError):
        return code
