"""The two exports. They are made one at a time, from short indexed reads with rests between them."""

import asyncio
import json
import math
from collections import Counter
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from bot.clock import Clock, day_of
from bot.core.actor import Actor
from bot.core.limits import RateLimit
from bot.core.locks import Locks
from bot.errors import RefusedError
from bot.features.exports.packer import File, pack
from bot.features.exports.scores import unpacked
from bot.features.race.mode import Race, load_race
from bot.features.stats.badges import earned
from bot.game.refusals import DamagedGameError, SecretError
from bot.game.store import GameStore
from data.database import Database
from data.tables import arenas, coops, exports, games, made_puzzles, players, reviews
from data.tables.exports import ExportedResult
from data.tables.games import Dealt, GameRow, ModeName, Status, write_deal
from data.tables.races import State
from data.upkeep import personal
from solitaire.moves import spell_moves
from solitaire.rules import RULES_VERSION

EXPORT_ROWS = 50_000  # keeps each file under Discord's upload limit
_FACTS = ("id", "mode", "level", "number", "status", "home", "helped", "repeated", "started_at", "updated_at")


class Spreadsheets(NamedTuple):
    csv: File
    workbook: File
    results: int


def _results_of(event: Race, day: int) -> list[ExportedResult]:
    row, final = event.row, event.row.state == State.FINISHED
    return [
        ExportedResult(
            day,
            f"~{row.id}",  # it sorts after the day's dailies
            racer.player_id,
            racer.name,
            home=racer.solved,
            moves=racer.tries,
            final=final,
            counted=not racer.struck,
            event=row.name,
            points=racer.points,
            won=final and place == 1,
        )
        for place, racer in event.standings()
        if racer.points
    ]


class Exports:
    def __init__(self, db: Database, clock: Clock, files: RateLimit, store: GameStore) -> None:
        self._db, self._clock, self._files, self._store = db.reports, clock, files, store
        self._packing, self._in_line = asyncio.Lock(), Locks()

    async def of_server(self, admin_id: int, guild_id: int, days: int | None = None) -> Spreadsheets:
        """The server's results in dailies and events, latest first."""
        today, per_day = day_of(self._clock()), Counter[int]()
        batches = self._results(guild_id, today - days + 1 if days else 0, per_day)
        csv, workbook = await self._pack(admin_id, "server", batches, today=today, most=EXPORT_ROWS)
        return Spreadsheets(csv, workbook, min(per_day.total(), EXPORT_ROWS))

    async def of_player(self, player_id: int, most_bytes: float = math.inf) -> list[File]:
        """Everything that is stored about them, as JSON. Only games go on into further files."""
        return await self._pack(player_id, "player", self._personal(player_id), most_bytes=most_bytes)

    async def _pack(self, asker_id: int, kind: str, batches: AsyncIterator[object], **options: object) -> list[File]:
        self._files.spend(asker_id)
        async with self._in_line(asker_id), self._packing:  # each person has one place in the queue
            return await pack(kind, batches, **options)

    async def _results(self, guild_id: int, since: int, per_day: Counter[int]) -> AsyncIterator[object]:
        """Member by member. Once later days fill the export, earlier ones are no longer read."""
        for event in await arenas.begun(self._db, guild_id, EXPORT_ROWS):
            if (day := day_of(event.started_at or 0)) < since or per_day.total() >= EXPORT_ROWS:
                break
            results = _results_of(await load_race(self._db, event.id), day)
            per_day[day] += len(results)
            yield results
        last_id = 0
        while members := await exports.members_after(self._db, guild_id, last_id):
            last_id = members[-1]
            async for batch in exports.results_of(self._db, guild_id, members, since):
                per_day.update(each.day for each in batch)
                yield batch
            spare = per_day.total() - EXPORT_ROWS
            for day in sorted(per_day):
                if (spare := spare - per_day[day]) < 0:
                    break
                since = day + 1
                del per_day[day]

    async def _personal(self, player_id: int) -> AsyncIterator[object]:
        db, last_id = self._db, 0
        async for subject, rows in personal.gather(db, player_id):
            yield "rows", subject, [row | unpacked(subject, row) for row in rows]
        player, _ = await players.find(db, player_id)
        yield "facts", {"player": player._asdict() if player else None, "badges_earned": await earned(db, player_id)}
        while page := await games.page_of_owner(db, player_id, last_id):
            last_id = page[-1].id
            for row in page:
                async for batch in self._own_game(row):
                    yield batch
        for game_id in await coops.of_player(db, player_id):
            if (shared := await games.find(db, game_id)) and shared.owner_id != player_id:
                async for actions in exports.timed_log(db, shared, player_id):
                    yield "actions", actions
                yield "game", {"facts": {"game": shared.slug, "id": game_id, "mode": shared.mode, "guest": True}}

    async def _own_game(self, row: GameRow) -> AsyncIterator[object]:
        facts: dict[str, Any] = {"game": row.slug} | {fact: getattr(row, fact) for fact in (*_FACTS, "accuracy")}
        if row.status == Status.OPEN and row.has_secret_number:
            del facts["number"]  # its board does not show it, and `thieves deal` would turn it into the cards
        elif row.microsoft:
            facts["microsoft"] = row.microsoft
        try:
            terms = await self._store.terms(Actor(row.owner_id, ""), row)
            if terms.secret_until is not None:
                raise SecretError(terms.secret_until)
            if review := await reviews.find(self._db, row.id):
                facts["review"] = json.loads(review)
            logged = 0
            async for actions in exports.timed_log(self._db, row):
                logged += len(actions)
                yield "actions", actions
            if logged != row.version or row.rules_version > RULES_VERSION:
                raise DamagedGameError(row.id)
        except RefusedError as refusal:
            yield "game", {"facts": facts | {"withheld": str(refusal)}}
        else:
            told = {"facts": facts, "dealt": row.dealt, "finished": row.status != Status.OPEN or terms.closed}
            yield "game", told | (await self._whole_game(row, facts) if row.is_task else {})

    async def _whole_game(self, row: GameRow, facts: dict[str, Any]) -> dict[str, Any]:
        """A puzzle's or an exercise's record starts at the deal that it was cut from. A lesson has none."""
        if row.mode == ModeName.EXERCISE and (source := await games.find(self._db, row.event_id or 0)):
            lead_in = (await self._store.cache.game(source)).line()[: int(row.setup.id)]
            return {"dealt": source.dealt, "lead_in": spell_moves(lead_in)}
        if (puzzle := await made_puzzles.find(self._db, row.setup.id)) is None:
            return {"facts": facts | {"withheld": "A lesson has no deal."}}
        dealt = Dealt(row.slug, row.level, write_deal(puzzle.deal))
        return {"facts": facts | {"puzzle": puzzle.id}, "dealt": dealt, "lead_in": spell_moves(puzzle.lead_in)}
