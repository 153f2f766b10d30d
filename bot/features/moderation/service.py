"""What a server's admins can do to their own leaderboards."""

from bot.clock import Clock, date_of, day_of, new_id
from bot.core import exclusions, ranking
from bot.core.actor import Actor
from bot.core.contests import contest_of
from bot.core.events import announce
from bot.errors import RefusedError
from bot.features.daily.service import Dailies, DailyRefused
from bot.features.moderation.actions import ModerationAction, Verb
from bot.game.lines import Replay
from data.database import Database, Transaction
from data.tables import arenas, dailies, daily_posts, moderation, players, season_scores
from data.tables.moderation import Exclusion, LogEntry, Void
from data.tables.posts import Subject, Topic
from data.tables.races import RaceRow
from solitaire.rules import Rules
from solitaire.words.message import MessageKind

_LOG_LINES, _EVENTS_OFFERED = 15, 200


class ModerationRefused(MessageKind):
    NOT_A_MEMBER = "They have not played in this server."
    NOT_VOID = "That result is not void."
    ALREADY_VOID = "That result is already void."
    NOT_EXCLUDED = "They are not excluded."
    ALREADY_EXCLUDED = "They are already excluded."
    NO_EVENT_OF_THAT_NAME = "No event of that name has started here. Pick one from the list."
    NOT_IN_THAT_EVENT = "They did not join that event."


class Moderation:
    def __init__(self, db: Database, clock: Clock, daily: Dailies) -> None:
        self._db, self._clock, self._daily = db, clock, daily

    async def replay(self, admin: Actor, player_id: int, day: int, rules: Rules) -> Replay:
        """A closed daily of somebody who plays in the admin's server."""
        await self.require_member(admin.guild_id or 0, player_id)
        return await self._daily.watch_player(admin, player_id, day, rules)

    async def require_member(self, guild_id: int, player_id: int) -> None:
        _, plays_here = await players.find(self._db, player_id, guild_id)
        if not plays_here:
            raise RefusedError(ModerationRefused.NOT_A_MEMBER())

    async def void(self, admin_id: int, void: Void, reason: str, *, lift: bool) -> ModerationAction:
        game, day = contest_of(void.slug), date_of(void.day)
        action = ModerationAction(Verb.RESTORED if lift else Verb.VOIDED, game, day)
        await self.require_member(void.guild_id, void.player_id)
        async with self._db.write() as tx:
            if not await dailies.find_result(tx, void.player_id, void.day, void.slug):
                raise RefusedError(DailyRefused.NO_RANKED_DAILY(game=game, day=day))
            if not await moderation.strike(tx, void, not lift):
                raise RefusedError(ModerationRefused.NOT_VOID() if lift else ModerationRefused.ALREADY_VOID())
            return await self._log(tx, admin_id, void, action, reason)

    async def events(self, guild_id: int) -> list[RaceRow]:
        """The latest in which a result can be voided."""
        return await arenas.begun(self._db, guild_id, _EVENTS_OFFERED)

    async def void_in_event(
        self, admin: Actor, player_id: int, which: str, reason: str, *, lift: bool
    ) -> ModerationAction:
        """`which` is an event's id, or the name of the latest that has it."""
        guild_id, wanted = admin.guild_id or 0, " ".join(which.split()).casefold()
        event = next(
            (each for each in await self.events(guild_id) if wanted in (str(each.id), each.name.casefold())), None
        )
        if event is None:
            raise RefusedError(ModerationRefused.NO_EVENT_OF_THAT_NAME())
        day, now = date_of(day_of(event.started_at or 0)), self._clock()
        action = ModerationAction(Verb.RESTORED if lift else Verb.VOIDED, day=day, event=event.name)
        async with self._db.write() as tx:
            await tx.lock(event.id)
            if (await arenas.find(tx, event.id, player_id))[1] is None:
                raise RefusedError(ModerationRefused.NOT_IN_THAT_EVENT())
            if not await arenas.set_void(tx, event.id, player_id, void=not lift):
                raise RefusedError(ModerationRefused.NOT_VOID() if lift else ModerationRefused.ALREADY_VOID())
            await moderation.add_to_log(
                tx, LogEntry(new_id(now), guild_id, admin.id, player_id, action.code, reason, now)
            )
            await announce(tx, Subject(Topic.RACE, event.id))
        return action

    async def exclude(self, admin_id: int, exclusion: Exclusion, reason: str, *, lift: bool) -> ModerationAction:
        async with self._db.write() as tx:
            await tx.lock(exclusion.player_id)
            await exclusions.recall(tx, *exclusion)
            if not await moderation.strike(tx, exclusion, not lift):
                raise RefusedError(ModerationRefused.NOT_EXCLUDED() if lift else ModerationRefused.ALREADY_EXCLUDED())
            await announce(tx, *(Subject(Topic.RACE, each) for each in await arenas.scored_in(tx, *exclusion)))
            return await self._log(
                tx, admin_id, exclusion, ModerationAction(Verb.READMITTED if lift else Verb.EXCLUDED), reason
            )

    async def log(self, guild_id: int) -> list[LogEntry]:
        return await moderation.log(self._db, guild_id, _LOG_LINES)

    async def _log(
        self, tx: Transaction, admin_id: int, what: Void | Exclusion, action: ModerationAction, reason: str
    ) -> ModerationAction:
        now = self._clock()
        await moderation.add_to_log(
            tx, LogEntry(new_id(now), what.guild_id, admin_id, what.player_id, action.code, reason, now)
        )
        await ranking.rebuild(tx, what.player_id, what.guild_id)
        days = [what.day] if isinstance(what, Void) else sorted(await dailies.count_by_day(tx, what.player_id))
        await season_scores.ask_for_recount(tx, what.guild_id, days)
        await daily_posts.mark_behind(tx, what.guild_id, since=min(days, default=None))
        await announce(tx, Subject(Topic.SERVER, what.guild_id))
        return action
