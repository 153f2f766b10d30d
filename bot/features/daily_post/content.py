"""What a daily post says, as values."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from bot.clock import Clock, day_of, month_start, week_start
from bot.core.contests import PUZZLES
from bot.core.featured import featured_on, featured_through
from bot.core.places import Place, has_medal, places
from bot.core.points import current_streak
from bot.features.daily.deals import level_on
from bot.features.leaderboards.service import Leaderboards
from bot.features.seasons.words import season_name
from data.database import Database
from data.tables import arenas, daily_posts, seasons, servers, vacancies
from data.tables.races import RaceRow
from data.tables.season_scores import TOTALS
from data.tables.servers import Server
from data.tables.standings import LeaderboardKey, Period
from solitaire.rules import Level, Rules

MOST_GROUPS, MOST_NAMES = 16, 15


class Named(NamedTuple):
    player_id: int
    name: str


class Group(NamedTuple):
    """Those who share a result. Only the first are named."""

    place: Place
    score: int
    size: int
    first: tuple[Named, ...]


class Results(NamedTuple):
    board: LeaderboardKey
    groups: tuple[Group, ...] = ()  # the best
    players: int = 0
    playing: int = 0  # they are in no group yet


class Leaders(NamedTuple):
    season: str
    day: int  # from 1
    days: int
    podium: tuple[Group, ...]


@dataclass(frozen=True)
class DailyPost:
    server: Server
    day: int
    rules: Rules
    level: Level
    is_final: bool
    three: Results
    deal: Results
    last_week: tuple[Group, ...]
    last_month: tuple[Group, ...]
    # A final post has none of these.
    yesterday: tuple[Results, ...] = ()
    streak: int = 0
    leaders: Leaders | None = None
    event: RaceRow | None = None  # the one that is on, or else the next

    def nameless(self) -> "DailyPost":
        """Without any words of members or admins, for when AutoMod objects."""
        three, deal = (
            each._replace(groups=tuple(group._replace(first=()) for group in each.groups))
            for each in (self.three, self.deal)
        )
        return replace(
            self, three=three, deal=deal, last_week=(), last_month=(), yesterday=(), leaders=None, event=None
        )


class Composer:
    def __init__(self, db: Database, clock: Clock, leaderboards: Leaderboards) -> None:
        self._db, self._clock, self._leaderboards = db, clock, leaderboards

    async def compose(self, server: Server, day: int | None = None) -> DailyPost:
        """By default today's. The server's `posted_day` is that of the post before it."""
        today, scope, db = day_of(self._clock()), server.guild_id, self._db
        day = today if day is None else day
        rules, is_final = await featured_on(db, scope, day), day < today
        post = DailyPost(
            server,
            day,
            rules,
            await level_on(db, day, rules),
            is_final,
            await self._results(scope, PUZZLES.slug, day, closed=is_final),
            await self._results(scope, rules.slug, day, closed=is_final),
            await self._just_ended(server, Period.WEEK, week_start, day),
            await self._just_ended(server, Period.MONTH, month_start, day),
        )
        if is_final:
            return post
        slugs = PUZZLES.slug, (await featured_on(db, scope, day - 1)).slug
        return replace(
            post,
            yesterday=tuple([await self._winners(scope, slug, day - 1) for slug in slugs]),
            streak=current_streak(await servers.days_played(db.reports, scope), day),
            leaders=await self._leaders(scope, day),
            event=await arenas.next_event(db, scope, self._clock()),
        )

    async def _results(self, scope: int, slug: str, day: int, *, closed: bool) -> Results:
        """When the day closes, an unfinished game counts as it stands."""
        board, played = (
            LeaderboardKey(Period.DAY, slug, day),
            await daily_posts.played(self._db.reports, scope, slug, day),
        )
        listed = [each for each in played if closed or each.final]
        placed = places(
            (each.score for each in listed), vacant=await vacancies.on_board(self._db.reports, scope, board)
        )
        groups = _grouped(
            [(place, each.score, Named(each.player_id, each.name)) for place, each in zip(placed, listed, strict=True)]
        )
        return Results(board, groups[:MOST_GROUPS], len(played), len(played) - len(listed))

    async def _winners(self, scope: int, slug: str, day: int) -> Results:
        results = await self._results(scope, slug, day, closed=True)
        return Results(results.board, tuple(group for group in results.groups if group.place == 1))

    async def _just_ended(
        self, server: Server, period: Period, start_of: Callable[[int], int], day: int
    ) -> tuple[Group, ...]:
        """For the first post of a week or a month, which is that of its first day unless that one was missed."""
        start = start_of(day)
        if day != start and not 0 < server.posted_day < start:
            return ()
        slug = await featured_through(self._db, server.guild_id, start_of(start - 1), start - 1)
        return await self._podium(server.guild_id, period, slug, start - 1)

    async def _leaders(self, guild_id: int, day: int) -> Leaders | None:
        for season in await seasons.unended(self._db, guild_id):
            if season.first_day <= day <= season.last_day:
                podium = await self._podium(season.scope, TOTALS.period, TOTALS.slug, day)
                return Leaders(season_name(season), day - season.first_day + 1, season.days, podium)
        return None

    async def _podium(self, scope: int, period: Period, slug: str, day: int) -> tuple[Group, ...]:
        """Without the scores, which are not shown, so that only a change of places edits the post."""
        page = await self._leaderboards.page(0, scope, period, slug, day)
        return _grouped(
            [(row.place, 0, Named(row.player_id or 0, row.name or "")) for row in page.rows if has_medal(row.place)]
        )


def _grouped(ranked: list[tuple[Place, int, Named]]) -> tuple[Group, ...]:
    alike = [(key, [each[2] for each in same]) for key, same in groupby(ranked, lambda each: each[:2])]
    return tuple(Group(place, score, len(people), tuple(people[:MOST_NAMES])) for (place, score), people in alike)
