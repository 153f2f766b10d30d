"""Choosing each day's three: from secret deals, rising in length, and few presses in all."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.clock import Clock, day_of
from bot.core.locks import Locks
from bot.game.task import Task
from bot.worker.client import Worker
from data.database import Database
from data.tables import made_puzzles
from solitaire.game import Action, ActionKind, Game
from solitaire.games import FORTY_THIEVES
from solitaire.puzzles.puzzle import Puzzle

DAYS_AHEAD = 1


class _Wish(NamedTuple):
    lengths: range
    presses: int  # at most. With the post's button and two of Next, they add up to 30
    among: int  # the gentlest of so many is taken, since most who come are beginners


_WISHES = (_Wish(range(4, 5), 6, 10), _Wish(range(6, 7), 9, 6), _Wish(range(8, 11), 12, 3))


def presses(puzzle: Puzzle) -> int:
    """For its solution in the chat, where a tap that has to ask takes two."""
    task, game, count = Task(puzzle.goal, len(puzzle.solution)), Game.resume(puzzle.position), 0
    for move in puzzle.solution:
        count += min(2, len(task.options(game, move.source)))
        game = game.after(Action(ActionKind.MOVE, (move,)))
    return count


class DailyThrees:
    def __init__(self, db: Database, clock: Clock, worker: Worker) -> None:
        self._db, self._clock, self._worker = db, clock, worker
        self._choosing = Locks()

    async def get(self, day: int, slot: int) -> Puzzle:
        """It waits for the day's three to be made, if it has to."""
        while (puzzle := await made_puzzles.of_day(self._db, day, slot)) is None:
            await self._make(day, urgent=True)
        return puzzle

    async def prepare(self) -> bool:
        """Make the next day's that are missing, and say whether there were any."""
        today = day_of(self._clock())
        for day in range(today, today + DAYS_AHEAD + 1):
            if not await made_puzzles.has_day(self._db, day):
                await self._make(day, urgent=day == today)
                return True
        return False

    async def _make(self, day: int, *, urgent: bool) -> None:
        await self._worker.until_it_can_grade()
        async with self._choosing(day):
            if await made_puzzles.has_day(self._db, day):
                return
            chosen: list[Puzzle] = []
            for wish in _WISHES:
                chosen.append(await self._choose(wish, chosen, urgent=urgent))
            async with self._db.write() as tx:
                for slot, puzzle in enumerate(chosen):  # if another process was first, its three stand
                    await made_puzzles.add(tx, puzzle, day, slot)

    async def _choose(self, wish: _Wish, others: Sequence[Puzzle], *, urgent: bool) -> Puzzle:
        """Each comes from a deal of its own, so that playing on from one shows nothing of the next."""
        found: list[Puzzle] = []
        while len(found) < wish.among:
            made = await self._worker.make_puzzles(FORTY_THIEVES.slug, wish.lengths, urgent=urgent)
            found += [each for each in made if presses(each) <= wish.presses]
        ideas = {each.themes[0] for each in others}
        return min(found, key=lambda each: each.rating + 150 * (each.themes[0] in ideas))
