"""Lists of games, head-to-head records, and a game saved as a record."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.core import Core
from bot.errors import RefusedError
from bot.features.history.deals import DealPages
from bot.features.history.entries import PAGE_SIZE, Entries, Entry, count_pages, gives_nothing_away
from bot.features.history.refusals import HistoryRefused
from bot.game.play import Play
from bot.game.store import GameStore
from data.tables import contests, history
from data.tables.contests import Member, Record
from data.tables.games import ModeName
from data.tables.history import Filter
from solitaire.games import GAMES

OWN_MODES = (ModeName.CASUAL, *contests.MODES, ModeName.COOP)


class Query(NamedTuple):
    member_id: int | None = None  # None for the reader
    wanted: Filter = Filter()
    page: int = 0


@dataclass(frozen=True)
class GameList:
    query: Query
    member: Member | None
    total: int
    entries: list[Entry]

    @property
    def pages(self) -> int:
        return count_pages(self.total)

    @property
    def modes(self) -> Sequence[ModeName]:
        return contests.MODES if self.member else OWN_MODES

    @property
    def results(self) -> Sequence[history.Result]:
        return [each for each in history.Result if not (self.member and each is history.Result.UNFINISHED)]


class History:
    def __init__(self, core: Core, store: GameStore, play: Play) -> None:
        self._db, self._files, self._store = core.db.reports, core.files, store
        self._entries = Entries(core, store)
        self.deals = DealPages(core, store, play, self._entries)

    async def list_games(self, actor: Actor, query: Query) -> GameList:
        member_id, wanted, number = query
        if member_id in (None, actor.id):
            member, total = None, await history.count(self._db, actor.id, wanted)
            number = min(number, count_pages(total) - 1)
            ids = await history.page(self._db, actor.id, wanted, number * PAGE_SIZE, PAGE_SIZE, total)
            entries = [await self._entries.own(each) for each in await history.find_all(self._db, ids)]
        else:
            if (member := await self._entries.member(actor, member_id or 0)) is None:
                raise RefusedError(HistoryRefused.NOT_A_FELLOW_MEMBER())
            found, total = await contests.page(self._db, self._entries.viewer(actor), member, wanted, number, PAGE_SIZE)
            number, entries = (
                min(number, count_pages(total) - 1),
                await self._entries.counted(found, {member.id: member}),
            )
        known = [each for each in entries if each.label.row.slug in GAMES]
        return GameList(Query(member and member.id, wanted, number), member, total, known)

    async def head_to_head(self, actor: Actor, member_id: int) -> dict[ModeName, Record] | None:
        """None unless they are another member of this server."""
        member = await self._entries.member(actor, member_id)
        return await contests.head_to_head(self._db, self._entries.viewer(actor), member) if member else None

    async def record(self, actor: Actor, game_id: int) -> tuple[str, str]:
        """A file's name, and the line of JSON that `thieves replay` reads."""
        loaded = await self._entries.whole_game(actor, game_id)
        loaded.require_not_secret()
        if not gives_nothing_away(loaded):
            raise RefusedError(HistoryRefused.NO_RECORD_YET())
        self._files.spend(actor.id)
        row, shown = loaded.row, self._store.label(loaded.row).row
        numbers = {"number": shown.number, "microsoft": shown.microsoft}
        record = {
            "game": row.slug,
            "level": row.level,
            **{name: number for name, number in numbers.items() if number is not None},
            "deal": json.loads(row.deal),
            "moves": list(map(str, loaded.game.line())),
        }
        return f"{row.slug}-{row.id}.jsonl", json.dumps(record, separators=(",", ":")) + "\n"
