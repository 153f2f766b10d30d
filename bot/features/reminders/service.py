"""A direct message about the daily, for those who ask for one and have yet to play."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.clock import HOUR, Clock, day_of
from bot.core.actor import Actor
from bot.core.delivery import ChannelLostError, DeliveryError
from bot.core.featured import featured_on
from bot.core.players import Players
from bot.core.points import streak_through
from bot.core.zones import hour_on, zone_of
from bot.i18n.zone_names import read_zone
from data.database import Database
from data.tables import dailies, reminders, zones
from data.tables.reminders import Reminder, Stopped
from solitaire.rules import Rules

log = logging.getLogger(__name__)

MOST_UNANSWERED = 7
_BATCH = 5  # a second, which is a tenth of Discord's global limit
_WINDOW = 3 * HOUR  # any later, after downtime, it could come in the player's night


class ReminderMessage(NamedTuple):
    player_id: int
    day: int
    rules: Rules
    streak: int  # which ends tonight unless they play
    is_last: bool


# It raises `ChannelLostError` if the player cannot be reached, and `DeliveryError` if that may pass.
Messenger = Callable[[ReminderMessage], Awaitable[None]]


class Reminders:
    def __init__(self, db: Database, clock: Clock, people: Players) -> None:
        self._db, self._clock, self._people = db, clock, people

    async def of(self, actor: Actor) -> Reminder | None:
        return await reminders.find(self._db, actor.id)

    async def zone_for(self, actor: Actor) -> str:
        """Their own, or else their server's. Outside a server, that is where they asked to be reminded."""
        if own := await zones.of_player(self._db, actor.id):
            return own
        reminder = None if actor.guild_id else await self.of(actor)
        return (await zone_of(self._db, reminder.guild_id if reminder else actor.guild_id)).key

    async def choose_zone(self, actor: Actor, typed: str) -> None:
        """An hour that was chosen on a local clock moves to the new one. One in UTC keeps its meaning."""
        zone = read_zone(typed, self._clock())
        async with self._db.write() as tx:
            await self._people.register(tx, actor)
            await zones.choose_for_player(tx, actor.id, zone)
            if (old := await reminders.find(tx, actor.id)) and old.zone != zones.UTC:
                await reminders.save(tx, old._replace(zone=zone, last_day=self._dealt_with(old, old.hour, zone)))

    async def start(self, actor: Actor, hour: int, zone: str = zones.UTC) -> None:
        async with self._db.write() as tx:
            await self._people.register(tx, actor)
            old = await reminders.find(tx, actor.id)
            guild_id = actor.guild_id or (old.guild_id if old else None)
            await reminders.save(tx, Reminder(actor.id, hour, guild_id, self._dealt_with(old, hour, zone), zone=zone))

    def _dealt_with(self, old: Reminder | None, hour: int, zone: str) -> int:
        """The last such day. An hour that has passed today is meant for tomorrow."""
        today = day_of(now := self._clock())
        return max(old.last_day if old else 0, today if hour_on(today, hour, zone) + HOUR <= now else 0)

    async def stop(self, actor: Actor) -> None:
        async with self._db.write() as tx:
            await reminders.delete(tx, actor.id)

    async def send_due(self, send: Messenger) -> bool:
        """Send one batch. Each is marked first, so that a crash can skip a reminder but never double one."""
        today = day_of(now := self._clock())

        def is_now(hour: int, zone: str) -> bool:
            return 0 <= now - hour_on(today, hour, zone) < _WINDOW

        due = await reminders.due(self._db.reports, today, is_now, now, _BATCH)
        results = await asyncio.gather(*(self._send(send, each, today) for each in due), return_exceptions=True)
        if failure := next(filter(None, results), None):
            raise failure
        return bool(due)

    async def _send(self, send: Messenger, reminder: Reminder, today: int) -> None:
        sent = reminder._replace(last_day=today, unanswered=reminder.unanswered + 1)
        if reminder.unanswered >= MOST_UNANSWERED:
            await self._advance(reminder, reminder._replace(stopped=Stopped.UNANSWERED))
        elif await self._advance(reminder, sent):
            try:
                await send(await self._message(sent))
            except ChannelLostError:
                await self._advance(sent, sent._replace(stopped=Stopped.UNDELIVERED))
            except DeliveryError as error:
                log.warning("A reminder is put off for %d s: %s", error.pause, error)
                await self._advance(sent, reminder._replace(send_after=self._clock() + error.pause))

    async def _message(self, sent: Reminder) -> ReminderMessage:
        days = {result.day for result in await dailies.results(self._db.reports, sent.player_id) if result.moves}
        rules, streak = (
            await featured_on(self._db, sent.guild_id, sent.last_day),
            streak_through(days, sent.last_day - 1),
        )
        return ReminderMessage(sent.player_id, sent.last_day, rules, streak, sent.unanswered >= MOST_UNANSWERED)

    async def _advance(self, old: Reminder, new: Reminder) -> bool:
        async with self._db.write() as tx:
            return await reminders.advance(tx, old, new)
