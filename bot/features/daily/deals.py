"""Choosing each day's deals: from the installation's secret, proved winnable, and stored once."""

import itertools

from bot.clock import Clock, date_of, day_of
from bot.core.locks import Locks
from bot.worker.client import Worker
from data.database import Database, Reader
from data.tables import dailies, installation
from data.tables.dailies import DailyDeal
from data.tables.games import write_deal
from solitaire.dealing import seeded_deal
from solitaire.games import FIRST_TIER
from solitaire.moves import spell_moves
from solitaire.rules import Level, Rules

DAYS_AHEAD = 3
_WEEK = (Level.EASY, Level.EASY, Level.EASY, Level.NORMAL, Level.NORMAL, Level.NORMAL, Level.HARD)


def level_of(day: int) -> Level:
    return _WEEK[date_of(day).weekday()]


async def level_on(db: Reader, day: int, rules: Rules) -> Level:
    """A deal that has been chosen keeps its level, should the week's have changed since."""
    stored = await dailies.find_deal(db, day, rules.slug)
    return Level(stored.level) if stored else level_of(day)


class DailyDeals:
    def __init__(self, db: Database, clock: Clock, worker: Worker) -> None:
        self._db, self._clock, self._worker = db, clock, worker
        self._choosing = Locks()
        self._ready_for: int | None = None

    async def keyed_hash(self, text: str) -> bytes:
        return installation.keyed_hash(await installation.secret(self._db), text)

    async def get(self, day: int, rules: Rules, *, urgent: bool = True) -> DailyDeal:
        """The day's deal, waiting for one to be proved if it has to."""
        if stored := await dailies.find_deal(self._db, day, rules.slug):
            return stored
        await self._worker.until_it_can_grade()
        async with self._choosing((day, rules)):
            while (stored := await dailies.find_deal(self._db, day, rules.slug)) is None:
                chosen = await self._choose(day, rules, urgent=urgent)
                async with self._db.write() as tx:
                    await dailies.add_deal(tx, chosen)  # if another process was first, its deal stands
        return stored

    async def prepare(self) -> bool:
        """Choose the next deal that is missing, and say whether there was one."""
        if self._ready_for == (today := day_of(self._clock())):
            return False
        for day, rules in itertools.product(range(today, today + DAYS_AHEAD + 1), FIRST_TIER):
            if await dailies.find_deal(self._db, day, rules.slug) is None:
                await self.get(day, rules, urgent=False)
                return True
        self._ready_for = today
        return False

    async def _choose(self, day: int, rules: Rules, *, urgent: bool) -> DailyDeal:
        attempt = 0
        while True:
            deal = seeded_deal(rules, await self.keyed_hash(f"daily/{date_of(day)}/{rules.slug}/{attempt}"))
            grade = await self._worker.grade(rules.slug, deal, urgent=urgent)
            if grade and grade.level is level_of(day):
                return DailyDeal(day, rules.slug, grade.level, write_deal(deal), spell_moves(grade.line))
            attempt += 1
