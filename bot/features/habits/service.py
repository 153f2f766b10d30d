"""Practice: a player's own mistakes as exercises, and then puzzles with the same idea in them."""

from collections import Counter
from typing import NamedTuple

from bot.clock import DAY, day_of
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.locks import Locks
from bot.core.work import off_loop
from bot.errors import RefusedError
from bot.features.habits.mode import Exercise, dealt_of
from bot.features.habits.summary import Summary, latest_findings, summary_of
from bot.features.puzzles.service import Puzzles
from bot.features.review.judging import spelled
from bot.features.review.keeping import KeptFindings
from bot.game.refusals import GameRefused, NoGameError
from bot.game.store import GameStore
from bot.game.view import GameView
from data.tables import games, habits
from data.tables.games import ModeName
from data.tables.habits import ExerciseRow
from solitaire.engine import play
from solitaire.puzzles.themes import Theme
from solitaire.solver.review.findings import Findings, Kind, Slip
from solitaire.solver.review.habits import costliest
from solitaire.words.message import MessageKind

NEW_A_DAY = 5  # exercises of one kind, so that a keen player gets to the puzzles too

THEMES = {
    Kind.MISSED_CARD: Theme.WASTE,
    Kind.UNUSED_SPACE: Theme.WASTE,
    Kind.EARLY_DRAW: Theme.PLACE,
    Kind.LAST_SPACE: Theme.SPACE,
    Kind.SPENT_SPACE: Theme.SPACE,
    Kind.EARLY_HOME: Theme.HOLD_BACK,
    Kind.WRONG_TWIN: Theme.TWIN,
    Kind.WRONG_PLACE: Theme.PLACE,
    Kind.WASTE_BUILD: Theme.OPEN_HOME,
    Kind.COLUMN_BUILD: Theme.STEP_ASIDE,
    Kind.CELL: Theme.CELL,
}


class PracticeRefused(MessageKind):
    NOTHING_TO_PRACTISE = "Your latest games have no mistake to practise. Try a puzzle."
    NOT_ANSWERED = "That comes once you have made your move in the exercise."


class Practice(NamedTuple):
    view: GameView
    theme: Theme | None = None  # if the exercises have run out, and this is a puzzle


class _Mistake(NamedTuple):
    game_id: int
    slip: Slip


class Habits:
    def __init__(self, core: Core, store: GameStore, findings: KeptFindings, puzzles: Puzzles) -> None:
        self._db, self._clock, self._worker, self._people = core.db, core.clock, core.worker, core.players
        self._store, self._findings, self._puzzles, self._choosing = store, findings, puzzles, Locks()

    async def summary(self, actor: Actor) -> Summary:
        return await summary_of(self._db.reports, actor.id, self._clock())

    async def practise(self, actor: Actor, kind: Kind | None = None) -> Practice:
        """What is due, else a new mistake, else a puzzle. With no kind, the costliest habit comes first."""
        self._store.turns.spend(actor.id)
        async with self._choosing(actor.id):
            for due in await habits.due(self._db, actor.id, self._clock()):
                if kind in (None, due.kind):
                    return Practice(await self._open(actor, due.game_id, due.move))
            found = await latest_findings(self._db.reports, actor.id)
            kinds = [kind] if kind else _worst_first(found)
            if mistake := await self._new_mistake(actor, found, kinds):
                return Practice(await self._open(actor, mistake.game_id, mistake.slip.move))
        if not kinds:
            raise RefusedError(PracticeRefused.NOTHING_TO_PRACTISE())
        return Practice(await self._puzzles.next(actor, theme=THEMES[kinds[0]]), THEMES[kinds[0]])

    async def answered(self, actor: Actor, game_id: int) -> Exercise:
        exercise = (await self._store.terms(actor, await self._store.row(game_id))).context
        if not (isinstance(exercise, Exercise) and exercise.answer):
            raise RefusedError(PracticeRefused.NOT_ANSWERED())
        return exercise

    async def _new_mistake(self, actor: Actor, found: dict[int, Findings], kinds: list[Kind]) -> _Mistake | None:
        today = Counter(await habits.kinds_set_since(self._db, actor.id, day_of(self._clock()) * DAY))
        known = await habits.already_set(self._db, list(found))
        fresh = [
            _Mistake(game_id, slip)
            for game_id, findings in found.items()
            for slip in findings.mistakes
            if slip.kind in kinds and today[slip.kind] < NEW_A_DAY and (game_id, slip.move) not in known
        ]
        return min(fresh, key=lambda each: (kinds.index(each.slip.kind), -each.slip.loss), default=None)

    async def _open(self, actor: Actor, game_id: int, move: int) -> GameView:
        loaded = await self._store.load(actor, game_id)
        slips = (await self._findings.of(loaded)).slips
        if (slip := next((each for each in slips if each.move == move), None)) is None:
            async with self._db.write() as tx:  # a later release has reviewed the game anew
                await habits.note_answer(tx, game_id, move, None)
            raise RefusedError(GameRefused.CHANGED_SINCE_REVIEW())
        start, line = loaded.game.start, loaded.game.line()
        position, exercise = await off_loop(play, start, line[:move]), await habits.find(self._db, game_id, move)
        if exercise is None:
            choices, now = await self._worker.weigh(actor.id, start, position, line[move], slip), self._clock()
            moves = spelled(line[move], choices)
            exercise = ExerciseRow(game_id, move, actor.id, slip.kind, *moves, set_at=now, due_at=now)
        dealt = dealt_of(loaded.row, move, position, slip.better)
        async with self._db.write() as tx:
            await self._people.enrol(tx, actor)  # which refuses a player whose data is being deleted
            if await games.find(tx, game_id) is None:
                raise NoGameError(GameRefused.GAME_GONE())
            await habits.add(tx, exercise)
            row = await games.open_of_deal(tx, actor.id, dealt)
            row = row or await self._store.start(tx, loaded.player, dealt, ModeName.EXERCISE, game_id, listed_until=0)
        return await self._store.open(actor, row.id)


def _worst_first(found: dict[int, Findings]) -> list[Kind]:
    """The habits, and then the kinds of the other mistakes."""
    named = [habit.kind for habit in costliest(list(found.values()))]
    others = sorted((slip for each in found.values() for slip in each.mistakes), key=lambda slip: -slip.loss)
    return list(dict.fromkeys([*named, *(slip.kind for slip in others)]))
