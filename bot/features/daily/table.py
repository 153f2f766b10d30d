"""The daily at the table."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Literal

from typing_extensions import TypedDict

from bot.clock import close_of
from bot.core.actor import Actor
from bot.core.players import Players
from bot.features.casual.table import GamesFrame, games_frame
from bot.features.daily.mode import Daily
from bot.features.daily.service import Dailies
from bot.features.daily.words import tell_practice, tell_result, tell_struck
from bot.game.play import Play
from bot.game.view import GameView
from bot.i18n.words import cards_home, day_name, dotted, level_name, won_in
from bot.table import protocol as asks
from bot.table.frames import ArenaEntry, ContextFrame, Nothing
from bot.table.requests import Answer, answers, opening
from data.tables.dailies import Result
from solitaire.games import FIRST_TIER, GAMES
from solitaire.rules import Level, Rules
from solitaire.words.translate import format_value, trc


class OpenDaily(asks.Numbered):
    type: Literal["daily"]
    slug: asks.Slug | None = None  # by default the featured game


class ListGames(asks.Numbered):
    type: Literal["games"]


class DailyFrame(ContextFrame):
    kind: Literal["daily"]
    until: float | None
    result: str | None


class DailyEntry(TypedDict):
    slug: str
    name: str
    featured: bool
    result: str | None


class DailiesFrame(TypedDict):
    heading: str
    until: float
    games: list[DailyEntry]


class SlotFrame(TypedDict):
    squares: list[str]  # one for each try
    aloud: str


class ThreeFrame(TypedDict):
    """A day's three puzzles, which come before its deals."""

    name: str
    day: int
    until: float
    slots: list[SlotFrame]
    next: int | None
    result: str | None
    can_share: bool


class GamesAnswer(TypedDict):
    arenas: list[ArenaEntry]
    three: ThreeFrame
    games: GamesFrame
    dailies: DailiesFrame


class DailyTable:
    def __init__(
        self,
        dailies: Dailies,
        players: Players,
        play: Play,
        three: Callable[[Actor], Awaitable[ThreeFrame]],
        arenas: Callable[[Actor], Awaitable[list[ArenaEntry]]],
    ) -> None:
        self._dailies, self._players, self._play = dailies, players, play
        self._three, self._arenas = three, arenas

    @answers
    async def open(self, actor: Actor, request: OpenDaily) -> Answer[Nothing]:
        return opening(await self._dailies.open(actor, GAMES.get(request.slug or "")))

    @answers
    async def list_games(self, actor: Actor, request: ListGames) -> Answer[GamesAnswer]:
        """One sheet has the dailies, and the casual games."""
        dailies, today = self._dailies, self._dailies.today
        games = games_frame(await self._players.get_or_default(actor), await self._play.open_games(actor))
        featured, results = await dailies.featured(actor.guild_id, today), await dailies.todays_results(actor)
        return Answer(
            {
                "arenas": await self._arenas(actor),
                "three": await self._three(actor),
                "games": games,
                "dailies": dailies_frame(today, await dailies.level(featured), featured, results),
            }
        )


def context_frame(view: GameView, daily: Daily) -> DailyFrame:
    result = tell_result(daily.result, daily) if daily.result else tell_practice(view)
    if daily.ranked and daily.struck:
        return {"kind": "daily", "until": None, "result": tell_struck()}
    return {
        "kind": "daily",
        "until": view.terms.secret_until if daily.ranked else None,
        "result": None if daily.ranked else result,
    }


def dailies_frame(today: int, level: Level, featured: Rules, results: Mapping[str, Result]) -> DailiesFrame:
    return {
        "heading": dotted(day_name(today), level_name(level)),
        "until": close_of(today),
        "games": [
            {
                "slug": each.slug,
                "name": format_value(each),
                "featured": each is featured,
                "result": _result(results.get(each.slug)),
            }
            for each in sorted(FIRST_TIER, key=lambda each: each is not featured)
        ],
    }


def _result(result: Result | None) -> str | None:
    if result is None:
        return None
    if result.home == GAMES[result.slug].cards:
        return won_in(result.moves)
    return dotted(cards_home(result.home), not result.final and trc("result", "in progress"))
