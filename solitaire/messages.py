"""What a player is told, as a value: its kind and its arguments, for a front end to word."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from string import Formatter
from typing import Any, Self

from solitaire.cards import name_cards
from solitaire.moves import Pile
from solitaire.rules import Rules


class MessageKind(Enum):
    """The base of each list of kinds. A value is the plain English, which names no front end's commands or buttons."""

    def __call__(self, **arguments: object) -> Message:
        return Message(self, arguments)


class Message(str):
    """It is also its own English, so whatever takes text takes a message."""

    kind: MessageKind
    arguments: Mapping[str, Any]

    def __new__(cls, kind: MessageKind, arguments: Mapping[str, object]) -> Self:
        message = super().__new__(cls, _ENGLISH.vformat(kind.value, (), arguments))
        message.kind, message.arguments = kind, arguments
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.kind, self.arguments)


class MessageError(Exception):
    """An error that is meant for the player."""

    @property
    def message(self) -> str:
        """A `Message`, unless the error was raised with plain text."""
        return self.args[0] if self.args and isinstance(self.args[0], Message) else str(self)


def worded(message: str, wordings: Mapping[MessageKind, str]) -> str:
    """A message in a front end's own words, where it has any for that kind."""
    if isinstance(message, Message) and message.kind in wordings:
        return _ENGLISH.vformat(wordings[message.kind], (), message.arguments)
    return str(message)


class _English(Formatter):
    """Besides Python's own: `{pile:capital}`, `{cards:run}`, `{options:or}` and `{count:card|cards}`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "capital":
            return self.format_field(value, "").capitalize()
        if format_spec == "run":
            return name_cards(value)
        if "|" in format_spec:
            return f"{value:,} {format_spec.split('|')[value != 1]}"
        if type(value) is tuple:
            return (" or " if format_spec == "or" else ", ").join(self.format_field(each, "") for each in value)
        if isinstance(value, Pile):
            return value.words
        return value.name if isinstance(value, Rules) else format(value, format_spec)


_ENGLISH = _English()
