"""Options that several commands share: a game, a level and a day."""

from collections.abc import Collection
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.services.clock import date_of, day_number
from bot.services.days import read_span
from bot.services.errors import RefusedError
from bot.services.messages import Refused
from bot.views.words import day_name
from data.standings import Period
from solitaire.games import FIRST_TIER, GAMES
from solitaire.names import find_game, suggest_games
from solitaire.rules import Level, Rules

Text = app_commands.Range[str, None, 100]
LevelName = Literal["easy", "normal", "hard", "random"]


def read_game(text: str | None) -> Rules | None:
    if text is None:
        return None
    if rules := find_game(text):
        return rules
    likely = " or ".join(each.name for each in suggest_games(text)[:3])
    raise RefusedError(
        f"That names no one game. Did you mean {likely}?"
        if likely
        else "That game is not offered here. /rules lists them all."
    )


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
    """A day as people write it. A week or a month gives its first day."""
    return day_number(read_span(text or "today", date_of(today)).first)


def day_choices(typed: str, today: int) -> list[Choice[str]]:
    """What the text means as it stands comes first, because Enter takes the first suggestion."""
    try:
        span = read_span(typed, date_of(today))
    except RefusedError as refusal:
        if getattr(refusal.message, "kind", None) is not Refused.UNREADABLE_DAY:
            return []
    else:
        day = day_number(span.first)
        start = {Period.WEEK: "The week of ", Period.MONTH: "The month from "}.get(span.period, "")
        name = f"{start}{day_name(day)} {span.first.year}{', which has not come yet' * (day > today)}"
        return [Choice(name=name, value=typed if start else span.first.isoformat())]
    names = {day: f"{date_of(day):%A} {day_name(day)[4:]}" for day in range(today, today - 14, -1)}
    names |= {today: f"Today, {day_name(today)}", today - 1: f"Yesterday, {day_name(today - 1)}"}
    begun = typed.strip().casefold()
    return [
        Choice(name=name, value=date_of(day).isoformat())
        for day, name in names.items()
        if name.casefold().startswith(begun)
    ]
