"""The daily post: what it says, posting it once a day in each server, and keeping its counts current."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from bot.clock import DAY, HOUR, Clock, day_of, month_start, week_start
from bot.core.contests import PUZZLES
from bot.core.delivery import NONCE_SECONDS, ChannelLostError, DeliveryError
from bot.core.events import announce
from bot.core.featured import featured_on, featured_through, keep_featured
from bot.core.points import current_streak, rank_score
from bot.features.daily.deals import level_on
from bot.features.leaderboards.service import LeaderboardPage, Leaderboards
from data.database import Database
from data.tables import daily_posts, seasons, servers, standings
from data.tables.daily_posts import DailyPostRow
from data.tables.posts import Subject, Topic
from data.tables.servers import Server
from data.tables.standings import ALL_GAMES, LeaderboardKey, Period
from solitaire.games import FORTY_THIEVES
from solitaire.rules import Level, Rules

log = logging.getLogger(__name__)

_BATCH = 10  # a second, which is a fifth of Discord's global limit
_EDITS, _EDIT_GAP = 5, 30  # posts that are brought up to date in a second, and the seconds between two edits of one


@dataclass(frozen=True)
class DailyPost:
    server: Server
    day: int
    rules: Rules
    level: Level
    yesterday: LeaderboardPage
    turnout: int
    streak: int
    last_week: LeaderboardPage | None
    last_month: LeaderboardPage | None = None
    played: int = 0  # today's game, in this server
    won: int = 0
    yesterdays_three: LeaderboardPage | None = None


Edit = Callable[[DailyPost, DailyPostRow], Awaitable[bool]]


class Sender(Protocol):
    async def deliver(self, daily: DailyPost) -> int | None:
        """Post it, such that a repeat within two minutes posts nothing. With its message's id, it follows the day."""

    async def find(self, daily: DailyPost) -> int | None:
        """Its message's id, if the channel's history shows that it arrived."""


class DailyPosts:
    def __init__(self, db: Database, clock: Clock, leaderboards: Leaderboards) -> None:
        self._db, self._clock, self._leaderboards = db, clock, leaderboards

    async def find(self, guild_id: int) -> Server | None:
        return await servers.find(self._db, guild_id)

    async def set_up(
        self, guild_id: int, channel_id: int, changes: Mapping[str, Any], check: Callable[[Server], str | None]
    ) -> Server:
        """`channel_id` is for a server's first set-up, and `check` gives the code of what would stop its posts."""
        stored = await self.find(guild_id)
        server = (stored or Server(guild_id, channel_id, FORTY_THIEVES.slug))._replace(**changes)
        # Looking leaves a problem in place, so that the admin sees it; any change is also a fresh try.
        server = server._replace(problem=check(server) or (None if changes else server.problem))
        if server != stored:
            await self.configure(server)
        return server

    async def configure(self, server: Server) -> None:
        async with self._db.write() as tx:
            await tx.lock(server.guild_id)
            await keep_featured(tx, server, day_of(self._clock()))
            await servers.configure(tx, server)
            await daily_posts.mark_behind(tx, server.guild_id)
            await seasons.count_today_afresh(tx, server.guild_id)
            await announce(tx, Subject(Topic.SERVER, server.guild_id))

    async def compose(self, server: Server) -> DailyPost:
        day, scope, db = day_of(self._clock()), server.guild_id, self._db
        rules, before = await featured_on(db, scope, day), await featured_on(db, scope, day - 1)
        yesterday = await self._leaderboards.page(0, scope, Period.DAY, before.slug, day - 1)
        everyone = await self._leaderboards.page(0, scope, Period.DAY, ALL_GAMES, day - 1)
        three = await self._leaderboards.page(0, scope, Period.DAY, PUZZLES.slug, day - 1)
        last_week = await self._just_ended(server, Period.WEEK, week_start, day)
        last_month = await self._just_ended(server, Period.MONTH, month_start, day)
        streak = current_streak(await servers.days_played(db.reports, scope), day)
        board, level = LeaderboardKey(Period.DAY, rules.slug, day), await level_on(db, day, rules)
        played, won = [
            await standings.count_above(db.reports, scope, board, low) for low in (-1, _winning_score(rules))
        ]
        return DailyPost(
            server, day, rules, level, yesterday, everyone.players, streak, last_week, last_month, played, won, three
        )

    async def _just_ended(
        self, server: Server, period: Period, start_of: Callable[[int], int], day: int
    ) -> LeaderboardPage | None:
        """For the first post of a week or a month, which is that of its first day unless that one was missed."""
        start = start_of(day)
        if day != start and not 0 < server.posted_day < start:
            return None
        slug = await featured_through(self._db, server.guild_id, start_of(start - 1), start - 1)
        return await self._leaderboards.page(0, server.guild_id, period, slug, start - 1)

    async def follow_the_day(self, edit: Edit) -> bool:
        """Edit a batch of the posts whose counts are behind. `edit` says whether the post can still be reached."""
        now = self._clock()
        behind = await daily_posts.behind(self._db.reports, day_of(now), now, _EDITS)
        results = await asyncio.gather(*(self._follow(edit, post, now) for post in behind), return_exceptions=True)
        if failure := next(filter(None, results), None):
            raise failure
        return len(behind) == _EDITS

    async def _follow(self, edit: Edit, post: DailyPostRow, now: float) -> None:
        async with self._db.write() as tx:  # first, so that one which keeps failing holds up no other
            await daily_posts.edited(tx, post := post._replace(edit_after=now + _EDIT_GAP))
        server = await servers.find(self._db, post.guild_id)
        daily = server and await self.compose(server._replace(posted_day=post.previous_day))
        if daily and daily.day != post.day:
            return
        try:
            reached = daily and await edit(daily, post)
        except DeliveryError as error:
            log.warning("The counts of server %d's daily post are put off: %s", post.guild_id, error)
            async with self._db.write() as tx:
                await daily_posts.put_off(tx, post, now + max(error.wait, _EDIT_GAP))
            return
        async with self._db.write() as tx:
            if daily and reached:
                shown = _shown(daily, post.channel_id, post.message_id)._replace(edit_after=post.edit_after)
                await daily_posts.edited(tx, shown)
            else:
                await daily_posts.forget(tx, post)

    async def post_due(self, sender: Sender) -> bool:
        """Post one batch. Missed days are not made up for: only today's post is ever due."""
        now = self._clock()
        due = await servers.due(self._db, day_of(now), int(now % DAY // HOUR), now, _BATCH)
        results = await asyncio.gather(*(self._post(sender, server) for server in due), return_exceptions=True)
        for server, result in zip(due, results, strict=True):
            if isinstance(result, Exception):
                log.warning("The daily post of server %d failed, and will be tried again: %r", server.guild_id, result)
        if due and all(isinstance(result, Exception) for result in results):
            raise DeliveryError("no daily post got through")
        return bool(due)

    async def _post(self, sender: Sender, server: Server) -> None:
        now = self._clock()
        first_try = server.posted_day < day_of(now)
        # A second try still has to say what the first would have said of the week and the month.
        previous = server.posted_day if first_try else await daily_posts.latest_day(self._db, server.guild_id)
        daily = await self.compose(server._replace(posted_day=previous))
        if first_try:
            async with self._db.write() as tx:
                if not await servers.claim_post(tx, server.guild_id, daily.day, now):
                    return
        try:
            nonce_holds = first_try or now - (server.sending_since or 0) < NONCE_SECONDS
            message_id = (None if nonce_holds else await sender.find(daily)) or await sender.deliver(daily)
        except DeliveryError as error:
            if not error.wait:
                raise
            log.warning("The daily post of server %d is put off for %d s: %s", server.guild_id, error.wait, error)
            async with self._db.write() as tx:
                await servers.put_off_post(tx, server.guild_id, now + error.wait)
        except ChannelLostError as lost:
            log.warning("Daily posts in server %d have stopped: %s", server.guild_id, lost)
            async with self._db.write() as tx:
                await servers.stop_posts(tx, server.guild_id, str(lost), min(server.posted_day, daily.day - 1))
        else:
            async with self._db.write() as tx:
                await servers.confirm_post(tx, server.guild_id)
                if message_id:
                    await daily_posts.save(tx, _shown(daily, server.channel_id, message_id))


def _winning_score(rules: Rules) -> int:
    return rank_score(rules.slug, rules.cards - 1, 0)


def _shown(daily: DailyPost, channel_id: int, message_id: int) -> DailyPostRow:
    server, rules = daily.server, daily.rules
    counts = _winning_score(rules), daily.played, daily.won
    return DailyPostRow(server.guild_id, daily.day, server.posted_day, channel_id, message_id, rules.slug, *counts)
