"""What an admin did. It is stored as a code, such as `voided yukon 2026-12-25`, for a front end to word."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from bot.core.contests import Contest, contest_of


class Verb(StrEnum):
    VOIDED = auto()
    RESTORED = auto()
    EXCLUDED = auto()
    READMITTED = auto()


class ModerationAction(NamedTuple):
    verb: Verb
    game: Contest | None = None
    day: date | None = None
    event: str | None = None  # its name

    @property
    def code(self) -> str:
        if self.event:
            return f"{self.verb} event {self.day} {self.event}"
        return f"{self.verb} {self.game.slug} {self.day}" if self.game else self.verb.value


def read_action(code: str) -> ModerationAction:
    verb, *daily = code.split(" ", 3)
    if daily[:1] == ["event"]:
        return ModerationAction(Verb(verb), day=date.fromisoformat(daily[1]), event=daily[2])
    return (
        ModerationAction(Verb(verb), contest_of(daily[0]), date.fromisoformat(daily[1]))
        if daily
        else ModerationAction(Verb(verb))
    )
