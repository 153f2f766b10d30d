"""One request's worth of play in a game with a goal. Nothing moves by itself, and nothing is guessed."""

from dataclasses import replace

from bot.game.draft import Draft
from bot.game.interruptions import NeedsChoice, NeedsConfirming, NotAllowed
from bot.game.mode import LoadedGame
from bot.game.refusals import TaskOverError, TaskRefused
from bot.game.requests import Assist, Nudge, Request, Tap
from bot.game.task import Stage, Task
from solitaire.assists.choices import Choice
from solitaire.engine import refuse_source
from solitaire.game import ActionKind
from solitaire.moves import DRAW, Move
from solitaire.notation import Ambiguous, Play, Reading
from solitaire.refusals import Refusal


def draft_of(loaded: LoadedGame, *, confirmed: bool = False, voted: bool = False) -> Draft:
    task = loaded.terms.task
    return TaskDraft(loaded, task, confirmed=confirmed) if task else Draft(loaded, confirmed=confirmed, voted=voted)


class TaskDraft(Draft):
    def __init__(self, loaded: LoadedGame, task: Task, *, confirmed: bool = False) -> None:
        if loaded.finished:
            raise TaskOverError(loaded.row.id)
        super().__init__(loaded, confirmed=confirmed)
        self._task = task

    @property
    def _is_done(self) -> bool:
        return self._task.stage(self.game) in (Stage.SOLVED, Stage.LOST)

    def _carry_out(self, request: Request) -> None:
        match request:
            case Tap(pile) if not refuse_source(self._seen, pile) and (found := self._task.options(self.game, pile)):
                self._require_try_on()
                if len(found) > 1:
                    raise NeedsChoice(Ambiguous(tuple(found)))
                self._play(found[0].moves)
            case Nudge(move, afresh):
                self._spend_try(ActionKind.HINT)
                if afresh:
                    self._log(ActionKind.RESTART)
                self._log(ActionKind.HINT, (move,) * (1 + len(self._loaded.game.hints) * (not afresh)))
            case Assist():
                self._skip()
            case _:
                super()._carry_out(request)

    def _play(self, moves: tuple[Move, ...] | Refusal) -> None:
        self._require_turn()
        self._require_try_on()
        if isinstance(moves, Refusal):
            raise NotAllowed(moves.message)
        if len(moves) > 1:
            raise NotAllowed(TaskRefused.ONE_CARD_AT_A_TIME())
        self._require_room()
        self._log(ActionKind.MOVE, moves)

    def _draw(self, times: int = 1) -> None:
        if not self._task.stock_open and self.game.position.rules.stock:
            raise NotAllowed(TaskRefused.STOCK_SHUT())
        super()._draw(times)

    def _skip(self) -> None:
        raise NotAllowed(TaskRefused.NO_ASSISTS())

    _collect = _finish = _redo = _skip

    def _take(self, kind: ActionKind) -> None:
        if kind is ActionKind.RESIGN:
            if not self._task.can_give_up(self.game):
                raise NotAllowed(TaskRefused.TRY_BEFORE_PASSING())
            is_costly = self._task.tries or self._task.stakes_rating(self.game.tries, self._task.stage(self.game))
            if is_costly and not self._confirmed:
                raise NeedsConfirming(kind)
        elif kind is ActionKind.SOLVER:
            raise NotAllowed(TaskRefused.NO_SOLVER())
        elif kind is not ActionKind.HINT and self.game.turn is None:
            raise NotAllowed(TaskRefused.AT_THE_START())
        else:
            self._spend_try(kind)
        self._log(kind)

    def _spend_try(self, kind: ActionKind) -> None:
        self._require_turn()
        self._require_room()
        if kind is ActionKind.HINT and not self._task.helps:
            raise NotAllowed(TaskRefused.NO_HINTS())
        if kind is ActionKind.HINT and len(self.game.hints) > 1:
            raise NotAllowed(TaskRefused.ALREADY_HINTED())
        if not self._task.has_try_to_spend(self.game):
            raise NotAllowed(TaskRefused.LAST_TRY())
        self._log(ActionKind.TRY)

    def _require_try_on(self) -> None:
        if self._task.stage(self.game) is not Stage.PLAYING:
            raise NotAllowed(TaskRefused.TRY_OVER())

    def _read(self, text: str) -> Reading:
        """A card or a pile that is typed without a place is a tap, so it asks too."""
        reading = super()._read(text)
        match reading.meaning:
            case Play(moves, guessed=True):
                found = self._places_of(moves[0])
                meaning = Ambiguous(found) if len(found) > 1 else Play(found[0].moves) if found else reading.meaning
                return replace(reading, meaning=meaning)
            case Ambiguous(options) as ambiguous if self._task.stage(self.game) is Stage.PLAYING:
                every = [one for each in options for one in (self._places_of(each.move) if each.guessed else (each,))]
                single = tuple(each for each in every if len(each.moves) == 1 and each.move != DRAW)
                return replace(reading, meaning=replace(ambiguous, options=single or options, or_draw=0))
        return reading

    def _places_of(self, guess: Move) -> tuple[Choice, ...]:
        self._require_try_on()
        return tuple(self._task.options(self.game, guess.source))
