"""Options that several commands share: a game, a level and a day."""

from collections.abc import Collection
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.refusals import ChatRefused
from bot.clock import date_of, day_number
from bot.core.contests import PUZZLES, Contest
from bot.core.featured import require_daily_game
from bot.errors import RefusedError
from bot.i18n.day_words import MONTH_FROM, NOT_YET, TODAY, WEEK_OF, YESTERDAY
from bot.i18n.days import DayRefused, read_span
from data.puzzle_bank import PUZZLE_GAMES
from data.tables.standings import Period
from solitaire.games import FIRST_TIER, GAMES
from solitaire.names import find_game, suggest_games
from solitaire.rules import Level, Rules
from solitaire.typed import fold
from solitaire.words.phrase import markc
from solitaire.words.translate import capital, format_value, translate, trc

Text = app_commands.Range[str, None, 100]
LevelName = Literal["easy", "normal", "hard", "random"]
_THREE = markc("button", "Today's three")


def read_game(text: str | None) -> Rules | None:
    if text is None:
        return None
    if rules := find_game(text):
        return rules
    if likely := suggest_games(text)[:3]:
        raise RefusedError(ChatRefused.NO_ONE_GAME(games=likely))
    raise RefusedError(ChatRefused.NO_SUCH_GAME())


def read_contest(text: str) -> Contest:
    """A game that has a daily, or the day's puzzles."""
    if names_extra(text, PUZZLES.name, "puzzle") or names_extra(text, _THREE, "today"):
        return PUZZLES
    rules = read_game(text)
    assert rules
    return require_daily_game(rules)


def read_level(name: LevelName | None) -> Level | None:
    return Level(name) if name else None


def game_choices(typed: str, among: Collection[Rules], *extras: str) -> list[Choice[str]]:
    """An extra is shown in the player's language, and its English is the value."""
    fitting = [extra for extra in extras if any(fold(typed) in fold(name) for name in (extra, translate(extra)))]
    games = [Choice(name=format_value(each), value=each.slug) for each in suggest_games(typed) if each in among]
    return [*(Choice(name=translate(extra), value=str(extra)) for extra in fitting), *games][:25]


async def any_game(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return game_choices(typed, GAMES.values())


async def daily_game(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return game_choices(typed, FIRST_TIER)


async def game_with_puzzles(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return game_choices(typed, PUZZLE_GAMES)


async def any_contest(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return game_choices(typed, FIRST_TIER, PUZZLES.name)


def read_day(text: str | None, today: int) -> int:
    """A day as people write it. A week or a month gives its first day."""
    return day_number(read_span(text or "today", date_of(today)).first)


def day_choices(typed: str, today: int) -> list[Choice[str]]:
    """What the text means as it stands comes first, because Enter takes the first suggestion."""
    try:
        span = read_span(typed, date_of(today))
    except RefusedError as refusal:
        if refusal.message.kind is not DayRefused.UNREADABLE_DAY:
            return []
    else:
        label = {Period.WEEK: WEEK_OF, Period.MONTH: MONTH_FROM}.get(span.period)
        name = translate(label, day=span.first) if label else format_value(span.first, "full")
        name = translate(NOT_YET, day=name) if day_number(span.first) > today else name
        return [Choice(name=capital(name), value=typed if label else span.first.isoformat())]
    days = [date_of(day) for day in range(today, today - 14, -1)]
    names = {day: trc("day", "{weekday:weekday} {day:brief}", weekday=day, day=day) for day in days}
    names |= {days[0]: translate(TODAY, day=days[0]), days[1]: translate(YESTERDAY, day=days[1])}
    begun = fold(typed).strip()
    return [
        Choice(name=capital(name), value=day.isoformat()) for day, name in names.items() if fold(name).startswith(begun)
    ]


def names_extra(typed: str, extra: str, english_start: str) -> bool:
    """Whether it was picked, or typed in English or the reader's language."""
    typed = typed.strip().casefold()
    return typed.startswith(english_start) or typed == translate(extra).casefold()
