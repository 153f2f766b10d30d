"""The daily post: what it says, and posting it once a day in each server."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Protocol

from bot.services.clock import DAY, HOUR, Clock, day_of, week_start
from bot.services.dailies import featured
from bot.services.daily_deals import level_of
from bot.services.leaderboards import Leaderboards, Page
from bot.services.points import current_streak
from data import servers
from data.database import Database
from data.servers import Server
from data.standings import ALL_GAMES, Period
from solitaire.rules import Level, Rules

log = logging.getLogger(__name__)

_BATCH = 10  # a second, which is a fifth of Discord's global limit
_NONCE_SECONDS = 120  # Discord drops a repeat of a nonce for "a few minutes"


@dataclass(frozen=True)
class Bulletin:
    server: Server
    day: int
    rules: Rules
    level: Level
    yesterday: Page
    turnout: int
    streak: int
    last_week: Page | None


class ChannelLostError(Exception):
    """Posting cannot work until an admin acts. The message says why."""


class DeliveryError(Exception):
    """The post may or may not have arrived."""


class Courier(Protocol):
    async def deliver(self, bulletin: Bulletin) -> None:
        """Post it, such that a repeat within two minutes posts nothing."""

    async def is_missing(self, bulletin: Bulletin) -> bool:
        """Whether the channel's history shows that it never arrived."""


class Bulletins:
    def __init__(self, db: Database, clock: Clock, leaderboards: Leaderboards) -> None:
        self._db, self._clock, self._leaderboards = db, clock, leaderboards

    async def compose(self, server: Server) -> Bulletin:
        day, scope = day_of(self._clock()), server.guild_id
        yesterday = await self._leaderboards.page(0, scope, Period.DAY, featured(server, day - 1).slug, day - 1)
        everyone = await self._leaderboards.page(0, scope, Period.DAY, ALL_GAMES, day - 1)
        last_week = None
        # The week's first post, which is Monday's unless that one was missed.
        if day == week_start(day) or 0 < server.posted_day < week_start(day):
            last_week = await self._leaderboards.page(0, scope, Period.WEEK, server.slug or ALL_GAMES, day - 7)
        streak = current_streak(await servers.days_played(self._db.reports, scope), day)
        return Bulletin(
            server, day, featured(server, day), level_of(day), yesterday, everyone.players, streak, last_week
        )

    async def post_due(self, courier: Courier) -> bool:
        """Post one batch. Missed days are not made up for: only today's post is ever due."""
        now = self._clock()
        due = await servers.due(self._db, day_of(now), int(now % DAY // HOUR), _BATCH)
        results = await asyncio.gather(*(self._post(courier, server) for server in due), return_exceptions=True)
        for server, result in zip(due, results, strict=True):
            if isinstance(result, Exception):
                log.warning("The daily post of server %d failed, and will be tried again: %r", server.guild_id, result)
        if due and all(isinstance(result, Exception) for result in results):
            raise DeliveryError("no daily post got through")
        return bool(due)

    async def _post(self, courier: Courier, server: Server) -> None:
        bulletin, now = await self.compose(server), self._clock()
        first_try = server.posted_day < bulletin.day
        if first_try:
            async with self._db.write() as tx:
                if not await servers.claim_post(tx, server.guild_id, bulletin.day, now):
                    return
        try:
            if first_try or now - (server.sending_since or 0) < _NONCE_SECONDS or await courier.is_missing(bulletin):
                await courier.deliver(bulletin)
        except ChannelLostError as lost:
            log.warning("Daily posts in server %d have stopped: %s", server.guild_id, lost)
            async with self._db.write() as tx:
                await servers.stop_posts(tx, server.guild_id, str(lost), min(server.posted_day, bulletin.day - 1))
        else:
            async with self._db.write() as tx:
                await servers.confirm_post(tx, server.guild_id)
