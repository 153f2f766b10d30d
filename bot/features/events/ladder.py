"""The puzzles by rung: drawing one that is new to a player, and having more made before an arena needs them."""

import asyncio
from collections.abc import Sequence
from random import SystemRandom

from cachetools import LRUCache

from bot.clock import HOUR, Clock
from bot.features.events.scoring import TOP_RUNG, rung_of
from bot.features.puzzles.stock import PuzzleStock
from data.database import Database
from data.puzzle_bank import Entry
from data.tables import arenas, made_puzzles, puzzles
from data.tables.races import RaceRow
from solitaire.puzzles.puzzle import Puzzle

_FIRST_LOOK, _LATER_LOOKS = 8, 400  # how many are checked against a player's history at once
_AHEAD = 3 * HOUR
_MOST_DEALS = 400  # for one arena
_CHANCE = SystemRandom()


def reserve_for(minutes: int) -> int:
    """How many new puzzles a player should have on each rung."""
    return min(25, 4 + minutes // 3)


class Ladder:
    def __init__(self, db: Database, clock: Clock, stock: PuzzleStock) -> None:
        self._db, self._clock, self._stock = db, clock, stock
        self._sorted: Sequence[Entry] | None = None
        self._rungs: dict[tuple[str, int], list[str]] = {}
        self._reading = asyncio.Lock()
        # For each arena and game: up to which seat it has been checked, and how many deals that took.
        self._stocked: LRUCache[tuple[int, str], tuple[int, int]] = LRUCache(1_000)

    async def draw(self, player_id: int, slug: str, rung: int) -> Puzzle:
        """Nobody waits: where a rung has nothing new the nearest does, and where none has, an old one comes again."""
        rungs = await self._of_game(slug)
        nearest = [rungs[each] for each in sorted(range(len(rungs)), key=lambda each: (abs(each - rung), -each))]
        for ids in nearest:
            if puzzle := await self._new_among(player_id, _CHANCE.sample(ids, min(len(ids), _FIRST_LOOK))):
                return puzzle
            self._stock.want(slug)
            shuffled = _CHANCE.sample(ids, len(ids))
            for first in range(0, len(ids), _LATER_LOOKS):
                if puzzle := await self._new_among(player_id, shuffled[first : first + _LATER_LOOKS]):
                    return puzzle
        puzzle = await made_puzzles.find(self._db, _CHANCE.choice(next(filter(None, nearest))))
        assert puzzle
        return puzzle

    async def stock_up(self) -> bool:
        """Check one more of those who have signed up, or make puzzles for them. Says whether there was any to do."""
        for arena in await arenas.to_come(self._db, self._clock() + _AHEAD):
            seat, deals = self._stocked.get(key := (arena.id, arena.slug), (0, 0))
            if deals < _MOST_DEALS and (waiting := await arenas.next_seated(self._db, arena.id, seat)):
                if await self._is_short(waiting[1], arena) and await self._stock.make(arena.slug):
                    self._stocked[key] = seat, deals + 1
                else:
                    self._stocked[key] = waiting[0], deals
                return True
        return False

    async def _is_short(self, player_id: int, arena: RaceRow) -> bool:
        tried, needed = await puzzles.tried(self._db.reports, player_id), reserve_for(arena.minutes)
        return any(len(ids) - len(tried.keys() & ids) < needed for ids in await self._of_game(arena.slug))

    async def _new_among(self, player_id: int, ids: Sequence[str]) -> Puzzle | None:
        seen = await puzzles.tried_among(self._db, player_id, ids)
        new = next((each for each in ids if each not in seen), None)
        return await made_puzzles.find(self._db, new) if new else None

    async def _of_game(self, slug: str) -> list[list[str]]:
        async with self._reading:  # at an event's start, hundreds ask at once
            if (entries := await self._stock.entries()) is not self._sorted:
                self._sorted, self._rungs = entries, {}
                for each in entries:
                    self._rungs.setdefault((each.slug, rung_of(each.rating)), []).append(each.id)
        return [self._rungs.get((slug, rung), []) for rung in range(TOP_RUNG + 1)]
