"""The daily post: setting it up, posting it once a day in each server, and keeping it true."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from bot.clock import MINUTE, Clock, close_of, day_of
from bot.core.delivery import NONCE_SECONDS, ChannelLostError, DeliveryError
from bot.core.events import announce
from bot.core.featured import featured_on, keep_featured
from bot.core.zones import hour_on, zone_of
from bot.features.daily_post.content import Composer, DailyPost
from bot.features.leaderboards.service import Leaderboards
from data.database import Database
from data.tables import daily_posts, seasons, servers, zones
from data.tables.daily_posts import DailyPostRow
from data.tables.posts import Subject, Topic
from data.tables.servers import Server
from solitaire.games import FORTY_THIEVES

log = logging.getLogger(__name__)

_BATCH = 10  # a second, which is a fifth of Discord's global limit
_EDITS, _EDIT_GAP = 5, 30  # posts that are brought up to date in a second, and the seconds between two edits of one


# It gives a digest of what the post now says, or None if that can no longer be reached.
Edit = Callable[[DailyPost, DailyPostRow], Awaitable[str | None]]


class Sender(Protocol):
    async def deliver(self, daily: DailyPost) -> int | None:
        """Post it, such that a repeat within two minutes posts nothing. With its message's id, it follows the day."""

    async def find(self, daily: DailyPost) -> int | None:
        """Its message's id, if the channel's history shows that it arrived."""


class DailyPosts:
    def __init__(self, db: Database, clock: Clock, leaderboards: Leaderboards) -> None:
        self._db, self._clock = db, clock
        self.compose = Composer(db, clock, leaderboards).compose

    async def find(self, guild_id: int) -> Server | None:
        return await servers.find(self._db, guild_id)

    async def zone(self, guild_id: int) -> str:
        return (await zone_of(self._db, guild_id)).key

    async def choose_zone(self, guild_id: int, zone: str) -> None:
        """An hour that was chosen on a local clock moves to the new one. One in UTC keeps its meaning."""
        async with self._db.write() as tx:
            await tx.lock(guild_id)
            await zones.choose_for_server(tx, guild_id, zone)
            if (server := await servers.find(tx, guild_id)) and server.zone != zones.UTC:
                await servers.configure(tx, server._replace(zone=zone))

    async def set_up(
        self, guild_id: int, channel_id: int, changes: Mapping[str, Any], check: Callable[[Server], str | None]
    ) -> Server:
        """`channel_id` is for a server's first set-up, and `check` gives the code of what would stop its posts."""
        stored = await self.find(guild_id)
        only_confines = changes.keys() == {"one_channel"}
        first = Server(guild_id, channel_id, FORTY_THIEVES.slug, enabled=int(not only_confines))
        server = (stored or first)._replace(**changes)
        if "hour" in changes:
            server = server._replace(zone=await self.zone(guild_id))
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

    async def _as_it_stands(self, server: Server, day: int) -> tuple[int, DailyPost]:
        """The checksum is read first, so that a result which comes in between is not missed."""
        rules = await featured_on(self._db, server.guild_id, day)
        activity = await daily_posts.activity(self._db.reports, server.guild_id, day, rules.slug)
        return activity, await self.compose(server, day)

    async def follow_the_day(self, edit: Edit) -> bool:
        """Edit a batch of the posts that are behind, or whose day has closed."""
        now = self._clock()
        behind = await daily_posts.behind(self._db.reports, day_of(now), now, _EDITS)
        results = await asyncio.gather(*(self._follow(edit, post, now) for post in behind), return_exceptions=True)
        if failure := next(filter(None, results), None):
            raise failure
        return len(behind) == _EDITS

    async def _follow(self, edit: Edit, post: DailyPostRow, now: float) -> None:
        async with self._db.write() as tx:  # first, so that one which keeps failing holds up no other
            await daily_posts.put_off(tx, post, now + _EDIT_GAP)
        shown = None
        if server := await servers.find(self._db, post.guild_id):
            activity, daily = await self._as_it_stands(server._replace(posted_day=post.previous_day), post.day)
            settled = now >= close_of(post.day) + MINUTE  # by then the day's last turns are stored
            post = post._replace(slug=daily.rules.slug, activity=activity, settled=int(settled))
            try:
                shown = await edit(daily, post)
            except DeliveryError as error:
                log.warning("The edit of server %d's daily post is put off: %s", post.guild_id, error)
                async with self._db.write() as tx:
                    await daily_posts.put_off(tx, post, now + max(error.wait, _EDIT_GAP))
                    await daily_posts.mark_overwritten(tx, post.message_id)  # it may have got through
                return
        async with self._db.write() as tx:
            if shown is None:
                await daily_posts.forget(tx, post)
            else:
                await daily_posts.followed(tx, post._replace(shown=shown))

    async def post_due(self, sender: Sender) -> bool:
        """Post one batch. Missed days are not made up for: only today's post is ever due."""
        day = day_of(now := self._clock())
        due = await servers.due(self._db, day, lambda hour, zone: hour_on(day, hour, zone) <= now, now, _BATCH)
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
        latest = await daily_posts.latest(self._db, server.guild_id)
        previous = server.posted_day if first_try else latest.day if latest else 0
        activity, daily = await self._as_it_stands(server._replace(posted_day=previous), day_of(now))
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
                    where = server.guild_id, daily.day, previous, server.channel_id, message_id, daily.rules.slug
                    # What an earlier try sent may be older than this.
                    await daily_posts.save(tx, DailyPostRow(*where, activity=activity, stale=int(not first_try)))
