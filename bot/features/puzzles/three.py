"""Playing today's three, and sharing how they went."""

from typing import NamedTuple

from bot.clock import Clock, day_of
from bot.core import ranking
from bot.core.actor import Actor
from bot.core.contests import PUZZLES, PUZZLES_A_DAY
from bot.core.players import Players
from bot.core.points import current_streak
from bot.errors import RefusedError
from bot.features.daily.service import Dailies, DailyRefused
from bot.features.puzzles.choosing import DailyThrees
from bot.features.puzzles.mode import Three, dealt_of, event_of, three_of
from bot.game.store import GameStore, head_start
from bot.game.view import GameView
from data.database import Database, Transaction
from data.tables import dailies, made_puzzles, moderation, puzzles
from data.tables.dailies import Result
from data.tables.games import ModeName
from data.tables.moderation import Void
from data.tables.players import Player
from data.tables.puzzles import Attempt
from data.tables.standings import GLOBAL
from solitaire.game import Action, ActionKind
from solitaire.puzzles.puzzle import Puzzle
from solitaire.words.message import MessageKind


class ThreeRefused(MessageKind):
    THREE_NOT_FINISHED = "Finish the day's three puzzles first, and then share how they went."
    THREE_NOT_RANKED = "Those three were not ranked, so there is no result to share."


class Shared(NamedTuple):
    three: Three
    streak: int


class TodaysThree:
    def __init__(
        self, db: Database, clock: Clock, people: Players, store: GameStore, threes: DailyThrees, daily: Dailies
    ) -> None:
        self._db, self._clock, self._people, self._store = db, clock, people, store
        self._threes, self._daily = threes, daily

    @property
    def today(self) -> int:
        return day_of(self._clock())

    async def standing(self, actor: Actor) -> Three:
        return await three_of(self._db, actor, self.today)

    async def wait_to_be_played(self, actor: Actor) -> bool:
        """Whether they are made, and the player has one left."""
        return await made_puzzles.has_day(self._db, self.today) and (await self.standing(actor)).next_slot is not None

    async def open(self, actor: Actor, slot: int | None = None) -> GameView:
        """By default the first that is not decided or, when all are, the last, whose ending has the result."""
        day = (three := await self.standing(actor)).day
        last = PUZZLES_A_DAY - 1 if three.next_slot is None else three.next_slot
        slot = last if slot is None else min(slot, last)
        if attempt := three.attempts[slot]:
            return await self._store.open(actor, attempt.game_id)
        puzzle, player = await self._threes.get(day, slot), await self._people.get_or_default(actor)
        token = await self._daily.attempt_token(actor.id, day, PUZZLES.slug)
        async with self._db.write() as tx:
            await self._people.enrol(tx, actor)
            attempt = await puzzles.find_attempt(tx, actor.id, puzzle.id)
            game_id = attempt.game_id if attempt else await self._begin(tx, player, puzzle, day, slot, token)
        return await self._store.open(actor, game_id)

    async def shared(self, actor: Actor, day: int) -> Shared:
        reports, scope = self._db.reports, actor.guild_id or GLOBAL
        three, voids = await three_of(reports, actor, day), await moderation.voids(reports, actor.id)
        if three.next_slot is not None:
            raise RefusedError(ThreeRefused.THREE_NOT_FINISHED())
        if three.placing is None:
            raise RefusedError(ThreeRefused.THREE_NOT_RANKED())
        if Void(actor.id, scope, day, PUZZLES.slug) in voids:
            raise RefusedError(DailyRefused.VOID_HERE())
        counted = ranking.counting_in(await dailies.results(reports, actor.id), voids, scope)
        return Shared(three, current_streak({each.day for each in counted}, self.today))

    async def _begin(self, tx: Transaction, player: Player, puzzle: Puzzle, day: int, slot: int, token: str) -> int:
        dealt, is_spent = dealt_of(puzzle), await dailies.is_spent(tx, token)
        ahead = head_start(dealt, [Action(ActionKind.PRACTICE, player=player.id)]) if is_spent else None
        row = await self._store.start(
            tx, player, dealt, ModeName.PUZZLE, event_of(day, slot), listed_until=0, ahead=ahead
        )
        await puzzles.save_attempt(tx, Attempt(player.id, puzzle.id, row.id, " ".join(puzzle.themes), day, slot))
        if not is_spent and await dailies.find_result(tx, player.id, day, PUZZLES.slug) is None:
            await dailies.save_result(tx, Result(player.id, day, PUZZLES.slug, row.id))
        return row.id
