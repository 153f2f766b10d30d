"""What a server's admins can do: set up the daily post, moderate their own leaderboards, and export them."""

import asyncio
import csv
import io
import re
from collections.abc import Callable, Sequence

from bot.services import ranking
from bot.services._deeds import Deed, Verb, read_deed
from bot.services._featured import keep_featured
from bot.services.clock import Clock, date_of, day_of, new_id
from bot.services.errors import RefusedError
from bot.services.events import announce
from bot.services.limits import RateLimit
from bot.services.messages import Refused
from bot.services.points import points
from data import _daily_posts, _season_scores, _seasons, dailies, installation, moderation, players, pruning, servers
from data.database import Database, Transaction
from data.moderation import Exclusion, ExportedResult, LogEntry, Void
from data.posts import Subject, Topic
from data.rows import BATCH
from data.servers import Server
from solitaire.games import GAMES

EXPORT_ROWS = 50_000  # keeps the file under Discord's upload limit
_LOG_LINES = 15


class Servers:
    def __init__(self, db: Database, clock: Clock, files: RateLimit | None = None) -> None:
        self._db, self._clock, self._files = db, clock, files

    async def find(self, guild_id: int) -> Server | None:
        return await servers.find(self._db, guild_id)

    async def configure(self, server: Server) -> None:
        async with self._db.write() as tx:
            await tx.lock(server.guild_id)
            await keep_featured(tx, server, day_of(self._clock()))
            await servers.configure(tx, server)
            await _daily_posts.mark_behind(tx, server.guild_id)
            await _seasons.count_today_afresh(tx, server.guild_id)
            await announce(tx, Subject(Topic.SERVER, server.guild_id))

    async def configured(self) -> list[int]:
        return await servers.guild_ids(self._db.reports)

    async def forget_absent(self, application_id: int, is_absent: Callable[[int], bool]) -> None:
        """Forget the servers that removed the bot while it was down.

        Another application's token, used by mistake, is in none of our servers, so it forgets nothing.
        """
        if await installation.settled(self._db, "application", str(application_id)) == str(application_id):
            for guild_id in filter(is_absent, await servers.once_present(self._db.reports)):
                await self.forget(guild_id)

    async def forget(self, guild_id: int) -> None:
        """In batches. If a crash interrupts them, `finish_forgetting` goes on."""
        gone = False
        while not gone:
            async with self._db.write() as tx:
                await servers.start_leaving(tx, guild_id)
                if gone := await pruning.empty_server(tx, guild_id):
                    await servers.finish_leaving(tx, guild_id)
                    await announce(tx, Subject(Topic.SERVER, guild_id))

    async def finish_forgetting(self) -> None:
        for guild_id in await servers.leaving(self._db):
            await self.forget(guild_id)

    async def note_present(self, guild_ids: Sequence[int]) -> None:
        """The bot's user is in these servers, so its later absence will mean that it was removed."""
        for start in range(0, len(guild_ids), BATCH):
            async with self._db.write() as tx:
                await servers.note_present(tx, guild_ids[start : start + BATCH])

    async def require_member(self, guild_id: int, player_id: int) -> None:
        _, plays_here = await players.find(self._db, player_id, guild_id)
        if not plays_here:
            raise RefusedError(Refused.NOT_A_MEMBER())

    async def void(self, admin_id: int, void: Void, reason: str, *, lift: bool) -> str:
        game, day = GAMES[void.slug], date_of(void.day)
        deed = Deed(Verb.RESTORED if lift else Verb.VOIDED, game, day)
        await self.require_member(void.guild_id, void.player_id)
        async with self._db.write() as tx:
            if not await dailies.find_result(tx, void.player_id, void.day, void.slug):
                raise RefusedError(Refused.NO_RANKED_DAILY(game=game, day=day))
            if not await moderation.strike(tx, void, not lift):
                raise RefusedError(Refused.NOT_VOID() if lift else Refused.ALREADY_VOID())
            return await self._log(tx, admin_id, void, deed, reason)

    async def exclude(self, admin_id: int, exclusion: Exclusion, reason: str, *, lift: bool) -> str:
        async with self._db.write() as tx:
            if not await moderation.strike(tx, exclusion, not lift):
                raise RefusedError(Refused.NOT_EXCLUDED() if lift else Refused.ALREADY_EXCLUDED())
            return await self._log(tx, admin_id, exclusion, Deed(Verb.READMITTED if lift else Verb.EXCLUDED), reason)

    async def log(self, guild_id: int) -> list[LogEntry]:
        entries = await moderation.log(self._db, guild_id, _LOG_LINES)
        return [entry._replace(deed=read_deed(entry.deed)) for entry in entries]

    async def export(self, guild_id: int, days: int | None, admin_id: int | None = None) -> tuple[bytes, int]:
        """The server's daily results as CSV, latest first, and how many there are."""
        if self._files and admin_id:
            self._files.spend(admin_id)
        today = day_of(self._clock())
        since = today - days + 1 if days else 0
        results = await moderation.results_of_server(self._db.reports, guild_id, since, EXPORT_ROWS)
        return await asyncio.to_thread(_csv, results, today), len(results)

    async def _log(self, tx: Transaction, admin_id: int, what: Void | Exclusion, deed: Deed, reason: str) -> str:
        now = self._clock()
        await moderation.add_to_log(
            tx, LogEntry(new_id(now), what.guild_id, admin_id, what.player_id, deed.code, reason, now)
        )
        await ranking.rebuild(tx, what.player_id, what.guild_id)
        days = (
            [what.day] if isinstance(what, Void) else [each.day for each in await dailies.results(tx, what.player_id)]
        )
        await _season_scores.ask_for_recount(tx, what.guild_id, sorted(set(days)))
        await _daily_posts.mark_behind(tx, what.guild_id)
        await announce(tx, Subject(Topic.SERVER, what.guild_id))
        return deed


def _csv(results: Sequence[ExportedResult], today: int) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["date", "game", "name", "user", "cards home", "won", "moves", "points", "status"])
    for each in results:
        status = "struck" if not each.counted else "final" if each.final or each.day < today else "in progress"
        won = "yes" if each.home == GAMES[each.slug].cards else "no"
        # Excel would round a bare 18-digit id.
        who = [_as_text(each.name), f"id {each.player_id}"]
        score = [each.home, won, each.moves, points(each.slug, each.home), status]
        writer.writerow([date_of(each.day), GAMES[each.slug].name, *who, *score])
    return text.getvalue().encode("utf-8-sig", "replace")  # without the BOM, Excel guesses a legacy encoding


def _as_text(name: str) -> str:
    """Stop a name from being read as a formula or a number, even where Excel splits cells at semicolons."""
    name = re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029]", " ", name)
    name = re.sub(r'(?<=;)(?=[\s"]*[-+=@＝＋－＠])', "'", name)
    return name if name[:1].isalpha() else f"'{name}"
