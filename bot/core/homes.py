"""Where a server wants the bot's public messages."""

from typing import NamedTuple

from cachetools import TTLCache

from bot.clock import Clock, day_of
from bot.core.events import Event, Events
from data.database import Database
from data.tables import daily_posts, servers
from data.tables.daily_posts import DailyPostRow
from data.tables.posts import Topic

_KEPT, _KEPT_SECONDS = 10_000, 600


class Home(NamedTuple):
    only_channel: int | None = None
    share_thread: bool = False


class Homes:
    """Every request asks, so the answers are kept until an event says that they may have changed."""

    def __init__(self, db: Database, clock: Clock, events: Events) -> None:
        self._db, self._clock, self._events_heard = db, clock, 0
        self._known: TTLCache[int, Home] = TTLCache(_KEPT, _KEPT_SECONDS, clock)
        events.subscribe(self._hear)

    async def of(self, guild_id: int | None) -> Home:
        if guild_id is None:
            return Home()
        if (home := self._known.get(guild_id)) is None:
            heard, server = self._events_heard, await servers.find(self._db, guild_id)
            home = (
                Home(server.channel_id if server.one_channel else None, bool(server.share_thread)) if server else Home()
            )
            if heard == self._events_heard:
                self._known[guild_id] = home
        return home

    async def post_for_shares(self, guild_id: int | None) -> DailyPostRow | None:
        """The post whose thread takes them. Until today's hour has come, that is yesterday's."""
        post = (
            await daily_posts.latest(self._db, guild_id)
            if guild_id and (await self.of(guild_id)).share_thread
            else None
        )
        return post if post and post.day >= day_of(self._clock()) - 1 else None

    def _hear(self, event: Event) -> None:
        changed = [subject.id for subject in event.subjects if subject.topic is Topic.SERVER]
        self._events_heard += bool(changed or event.missed)
        for guild_id in list(self._known) if event.missed else changed:
            self._known.pop(guild_id, None)
