"""Where puzzles come from: the shipped ones, and those that the worker makes for whoever is running short."""

import heapq
import math
from collections.abc import Container, Iterable
from random import Random, SystemRandom

from bot.clock import MINUTE, Clock, day_of
from bot.worker.client import Worker
from data import puzzle_bank
from data.database import Database
from data.puzzle_bank import Entry
from data.tables import made_puzzles, puzzles

_AMONG = 8  # the nearest ones, of which any may be served, so that two players of one strength part ways
_RESERVE, _NEAR = 20, 200  # so many unplayed puzzles should lie within so many points of a player
_DEALS_AT_A_TIME = 10
_MOST_MADE = 50_000
_CHANCE = SystemRandom()


class PuzzleStock:
    def __init__(self, db: Database, clock: Clock, worker: Worker) -> None:
        self._db, self._clock, self._worker = db, clock, worker
        self._entries: list[Entry] = []
        self._read_at = -math.inf
        self._wanted: dict[str, int] = {}

    async def entries(self) -> list[Entry]:
        """All that are no secret, with their ratings as they stood a minute ago at most."""
        if abs((now := self._clock()) - self._read_at) > MINUTE:
            made, moved = (
                await made_puzzles.entries(self._db.reports, day_of(now)),
                await puzzles.ratings(self._db.reports),
            )
            self._entries = [
                each._replace(rating=round(moved[each.id])) if each.id in moved else each
                for each in (*puzzle_bank.entries(), *made)
            ]
            self._read_at = now
        return self._entries

    def choose(
        self, fitting: Iterable[Entry], rating: float, played: Container[str], chance: Random = _CHANCE
    ) -> Entry | None:
        """One near a rating that is new to the player. More are made if few are left."""
        last, fresh = None, []
        for last in fitting:
            if last.id not in played:
                fresh.append(last)
        nearest = heapq.nsmallest(_RESERVE, fresh, key=lambda each: abs(each.rating - rating))
        if last and (len(nearest) < _RESERVE or abs(nearest[-1].rating - nearest[0].rating) > 2 * _NEAR):
            self.want(last.slug)
        return chance.choice(nearest[:_AMONG]) if nearest else None

    def want(self, slug: str) -> None:
        self._wanted[slug] = _DEALS_AT_A_TIME

    async def restock(self) -> bool:
        """Make some of those that are wanted, and say whether more are."""
        if (slug := next(iter(self._wanted), None)) is None or not await self.make(slug):
            return False
        if left := self._wanted.pop(slug) - 1:
            self._wanted[slug] = left
        return bool(self._wanted)

    async def make(self, slug: str) -> bool:
        """Cut puzzles from one new deal, unless the stock is full."""
        if len(self._entries) >= _MOST_MADE:
            return False
        made = await self._worker.make_puzzles(slug)
        async with self._db.write() as tx:
            for puzzle in made:
                await made_puzzles.add(tx, puzzle)
        self._read_at = -math.inf
        return True
