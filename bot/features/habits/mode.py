"""An exercise: one move, in a position where the player once went wrong."""

from dataclasses import dataclass, field

from bot.clock import DAY
from bot.core.actor import Actor
from bot.errors import RefusedError
from bot.features.review.judging import Judge, Verdict
from bot.game.mode import LoadedGame, Mode, NewGame, require_owner
from bot.game.refusals import GameRefused, NoGameError, TaskRefused
from bot.game.task import Stage, Task, Wording
from bot.game.terms import Terms
from data.database import Reader, Transaction
from data.tables import habits
from data.tables.games import Dealt, GameRow, Status
from data.tables.setups import Setup, write_setup
from solitaire.game import Game
from solitaire.moves import Move
from solitaire.position import Position, Visible, visible
from solitaire.puzzles.goals import Finish
from solitaire.solver.review.findings import Kind
from solitaire.words.phrase import mark

DAYS_UNTIL_IT_RETURNS = 3

_WORDING = Wording(
    mark("Find a good move"),
    mark("Good move!"),
    mark("That is harmless, but gets you no further."),
    mark("There was a better move."),
)


@dataclass(frozen=True, slots=True)
class OneMove(Task):
    judge: Judge = field(kw_only=True)

    def stage(self, game: Game) -> Stage:
        verdict = self.judge.verdict(game.turn.action.moves[0]) if game.turn else None
        if verdict and verdict.is_right:
            return Stage.SOLVED
        if game.over or verdict not in (None, Verdict.IDLE):
            return Stage.LOST
        return Stage.FAILED if verdict else Stage.PLAYING


@dataclass(frozen=True)
class Answer:
    """What may be told once the player has had their try."""

    position: Visible
    judge: Judge


@dataclass(frozen=True)
class Exercise:
    game_id: int
    move: int  # how many moves of that game came before it
    kind: Kind
    failures: int
    answer: Answer | None


def dealt_of(game: GameRow, move: int, position: Position, plan: tuple[Move, ...]) -> Dealt:
    return Dealt(game.slug, game.level, write_setup(Setup(str(move), position, Finish(), plan)))


class ExerciseMode(Mode):
    """Its event is the game with the mistake, and its setup's id the number of moves before that."""

    title = mark("Exercise: {game}")
    can_be_challenge = False

    def again(self, loaded: LoadedGame) -> NewGame | None:
        raise RefusedError(TaskRefused.NOT_A_WHOLE_GAME())

    async def terms(self, db: Reader, row: GameRow, actor: Actor, now: float) -> Terms:
        require_owner(row, actor)
        setup = row.setup
        if (found := await habits.find(db, row.event_id or 0, int(setup.id))) is None:
            raise NoGameError(GameRefused.GAME_GONE())  # their data is being deleted
        judge = Judge.read(setup.solution, found.played, found.good, found.undecided, found.idle)
        answer = None if row.status == Status.OPEN else Answer(visible(setup.position), judge)
        return Terms(
            task=OneMove(setup.goal, 1, stock_open=True, helps=False, wording=_WORDING, judge=judge),
            context=Exercise(found.game_id, found.move, Kind(found.kind), found.failures, answer),
        )

    async def record(self, tx: Transaction, before: LoadedGame, after: GameRow, game: Game) -> None:
        if after.status != Status.OPEN:
            returns_at = None if after.status == Status.WON else after.updated_at + DAYS_UNTIL_IT_RETURNS * DAY
            await habits.note_answer(tx, after.event_id or 0, int(after.setup.id), returns_at)
