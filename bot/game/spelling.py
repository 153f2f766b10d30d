"""How arguments are spelled in the ids of buttons and the names of lines."""

import re
from collections.abc import Callable
from typing import Any

from bot.clock import Day
from solitaire.games import GAMES
from solitaire.moves import Move, Pile, parse_move
from solitaire.rules import Rules


def spell(argument: object) -> str:
    if isinstance(argument, Rules):
        return argument.slug
    return str(int(argument)) if isinstance(argument, bool) else str(argument)


def read(kind: Any, word: str) -> Any:
    """Raises `ValueError` or `LookupError`."""
    return _READERS.get(kind, kind)(word)  # any other kind is an enum


def _number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", word) or int(word) >= 2**63:
        raise ValueError(word)
    return int(word)


def _day(word: str) -> int:
    if not 10_000 < (day := _number(word)) < 100_000:
        raise ValueError(word)
    return day


def _source(word: str) -> Pile:
    return parse_move(f"{word}>f").source


_READERS: dict[object, Callable[[str], Any]] = {
    int: _number,
    Day: _day,
    bool: {"0": False, "1": True}.__getitem__,
    Rules: GAMES.__getitem__,
    Pile: _source,
    Move: parse_move,
}
