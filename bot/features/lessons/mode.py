"""A lesson as a kind of game. Its event is the game or the race that the player came from, if any."""

from dataclasses import dataclass
from typing import Self

from bot.core.actor import Actor
from bot.errors import RefusedError
from bot.features.lessons.steps import Step, exercise
from bot.game.mode import LoadedGame, Mode, NewGame, require_owner
from bot.game.refusals import TaskRefused
from bot.game.task import Task
from bot.game.terms import Terms
from data.database import Reader, Transaction
from data.tables import lessons
from data.tables.games import Dealt, GameRow, Status
from data.tables.setups import Setup, write_setup
from solitaire.game import Game
from solitaire.games import GAMES
from solitaire.moves import DRAW, Move
from solitaire.rules import Level, Rules
from solitaire.words.phrase import mark


@dataclass(frozen=True)
class Course:
    """The steps that a player has set out on, and which of them a lesson is. It is stored as its setup's id."""

    steps: tuple[Step, ...]
    at: int = 0

    @classmethod
    def of(cls, row: GameRow) -> Self:
        at, *steps = row.setup.id.split()
        return cls(tuple(map(Step, steps)), int(at))

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    def dealt(self, rules: Rules) -> Dealt:
        setup = Setup(" ".join([str(self.at), *self.steps]), *exercise(self.step, rules))
        return Dealt(rules.slug, Level.RANDOM if rules == GAMES[rules.slug] else Level.EASY, write_setup(setup))


@dataclass(frozen=True)
class Learning:
    course: Course
    first_move: Move  # which the table demonstrates
    leads_back: bool
    is_complete: bool  # this was the last lesson, and it is won


class LessonMode(Mode):
    title = mark("Lesson: {game}")
    can_be_challenge = False

    def again(self, loaded: LoadedGame) -> NewGame | None:
        raise RefusedError(TaskRefused.NOT_A_WHOLE_GAME())

    async def terms(self, db: Reader, row: GameRow, actor: Actor, now: float) -> Terms:
        require_owner(row, actor)
        setup, course = row.setup, Course.of(row)
        is_complete = row.status == Status.WON and course.at + 1 == len(course.steps)
        return Terms(
            task=Task(setup.goal, len(setup.solution), stock_open=DRAW in setup.solution, forgiving=True),
            context=Learning(course, setup.solution[0], row.event_id is not None, is_complete),
        )

    async def lock(self, tx: Transaction, row: GameRow) -> None:
        await tx.lock(row.owner_id)

    async def record(self, tx: Transaction, before: LoadedGame, after: GameRow, game: Game) -> None:
        if after.status == Status.WON:
            await lessons.note_learnt(tx, after.owner_id, Course.of(after).step)
