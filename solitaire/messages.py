"""What a player is told, as a value: its kind and its arguments, for a front end to word."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from typing import Self

from solitaire._language import ENGLISH, speaking
from solitaire._phrase import Phrase, mark
from solitaire._wording import said


class MessageKind(Enum):
    """The base of each list of kinds. A value is the plain English, which names no front end's commands or buttons."""

    def __call__(self, **arguments: object) -> Message:
        return Message(self, arguments)


class Message(Phrase):
    kind: MessageKind

    def __new__(cls, kind: MessageKind, arguments: Mapping[str, object]) -> Self:
        with speaking(ENGLISH, aloud=False):
            message = super().__new__(cls, said(mark(kind.value), **arguments))
        message.kind, message.template, message.arguments = kind, kind.value, arguments
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.kind, self.arguments)


class MessageError(Exception):
    """An error that is meant for the player."""

    @property
    def message(self) -> str:
        """A `Phrase`, unless the error was raised with plain text."""
        return self.args[0] if self.args and isinstance(self.args[0], Phrase) else str(self)


def worded(message: str, wordings: Mapping[MessageKind, Phrase]) -> str:
    """A message in the reader's language, and in a front end's own words where it has any for that kind."""
    if isinstance(message, Message) and message.kind in wordings:
        return said(wordings[message.kind], **message.arguments)
    return said(message)
