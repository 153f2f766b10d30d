"""Options that several commands share: a game, a level and a day."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.services.clock import date_of, day_number
from bot.services.errors import RefusedError
from solitaire.games import FIRST_TIER, GAMES
from solitaire.names import find_game, suggest_games
from solitaire.rules import Level, Rules

Text = app_commands.Range[str, None, 100]
LevelName = Literal["easy", "normal", "hard", "random"]

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = tuple(f"{date(2000, month, 1):%B}".lower() for month in range(1, 13))


def read_game(text: str | None) -> Rules | None:
    if text is None:
        return None
    if rules := find_game(text):
        return rules
    likely = " or ".join(each.name for each in suggest_games(text)[:3])
    raise RefusedError("That names no one game. " + (f"Did you mean {likely}?" if likely else "/rules lists them all."))


def read_level(name: LevelName | None) -> Level | None:
    return Level(name) if name else None


def game_choices(typed: str, among: Collection[Rules], *extras: str) -> list[Choice[str]]:
    offered = [Choice(name=extra, value=extra) for extra in extras if typed.casefold() in extra.casefold()]
    return [*offered, *(Choice(name=each.name, value=each.slug) for each in suggest_games(typed) if each in among)][:25]


async def any_game(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return game_choices(typed, GAMES.values())


async def daily_game(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return game_choices(typed, FIRST_TIER)


def read_day(text: str | None, today: int) -> int:
    """A day as people write it. One without a year is the latest such day."""
    words = re.findall(
        r"[0-9]+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", unicodedata.normalize("NFKC", text or "today").lower())
    )
    if words in (["today"], ["yesterday"]):
        return today - (words == ["yesterday"])
    if words[1:] in (["days", "ago"], ["day", "ago"]) and words[0].isdigit() and len(words[0]) < 5:
        return today - int(words[0])
    weekday = _named(words, _WEEKDAYS)
    numbers = [word for word in words if word.isdigit()]
    if weekday and not numbers:
        return today - (date_of(today).isoweekday() - weekday) % 7
    readings = _dates(numbers, _named(words, _MONTHS), date_of(today))
    if len(readings) > 1:
        first, second = sorted(readings)
        raise RefusedError(f"That could be {first:%d %B} or {second:%d %B}. Write it like {first}.")
    if not readings:
        raise RefusedError(f"That does not read as a day. Try `yesterday`, `25 Dec` or `{date_of(today)}`.")
    return day_number(readings.pop())


def _named(words: list[str], names: tuple[str, ...]) -> int | None:
    return next(
        (at for at, name in enumerate(names, 1) for word in words if len(word) > 2 and name.startswith(word)), None
    )


def _dates(numbers: list[str], month: int | None, today: date) -> set[date]:
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    year_first = bool(numbers) and len(numbers[0]) == 4
    values = [int(number) for number in numbers if len(number) <= 4]
    year = values.pop(0) if year_first else values.pop() if len(values) == (2 if month else 3) else None
    if month and len(values) == 1:
        pairs = {(month, values[0])}
    elif not month and len(values) == 2:
        pairs = {(values[0], values[1])} if year_first else {(values[0], values[1]), (values[1], values[0])}
    else:
        return set()
    found = set()
    for each_month, day in pairs:
        latest = today.year - ((each_month, day) > (today.month, today.day))
        with suppress(ValueError):
            found.add(date(latest if year is None else year + 2000 * (year < 100), each_month, day))
    return {each for each in found if each.year >= 2000}
