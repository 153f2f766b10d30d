"""A game in progress: the dealt position and an append-only log of actions, undo and help included."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from solitaire.engine import play
from solitaire.moves import Move
from solitaire.position import Position

# Keeping every position would triple a game's memory; an undo replays at most this many turns instead.
_TURNS_PER_CHECKPOINT = 8


class ActionKind(StrEnum):
    """The values are stored."""

    MOVE = "move"
    UNDO = "undo"
    RESTART = "restart"
    RESIGN = "resign"
    HINT = "hint"
    SOLVER = "solver"
    PEEK = "peek"  # the undo that follows takes back a card that the player has seen
    TRY = "try"  # what follows belongs to another try at a puzzle
    PRACTICE = "practice"  # nothing after it counts in a competition


_HELP = frozenset({ActionKind.HINT, ActionKind.SOLVER, ActionKind.PEEK})


@dataclass(frozen=True, slots=True)
class Action:
    kind: ActionKind
    moves: tuple[Move, ...] = ()
    automatic: int = 0  # how many of the moves, at the end, the assists made
    player: int = 0


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Turn:
    """What one Undo takes back. Turns form a chain, so a long game costs no more a move than a short one."""

    previous: Turn | None
    action: Action
    number: int
    moves_so_far: int
    revealed: bool
    checkpoint: Position | None

    def before(self) -> Position:
        since: list[Move] = []
        turn = self
        while turn.checkpoint is None and turn.previous:
            turn = turn.previous
            since[:0] = turn.action.moves
        assert turn.checkpoint is not None
        return play(turn.checkpoint, since)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class _Undone:
    """The turns that were taken back, latest first. A redo is logged as the same move again."""

    action: Action
    rest: _Undone | None


def _hints_after(action: Action) -> tuple[Move, ...]:
    return action.moves if action.kind is ActionKind.HINT else ()


def _after_move(undone: _Undone | None, action: Action) -> _Undone | None:
    return undone.rest if undone and undone.action.moves == action.moves else None


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    start: Position
    position: Position
    turn: Turn | None = None
    version: int = 0  # the length of the log, so it never repeats
    used: frozenset[ActionKind] = frozenset()
    last_change: int = 0  # the version since which the log has only noted help
    _undone: _Undone | None = None
    just_before: Position | None = None  # if the last action was a move, which every board names
    tries: int = 1
    hints: tuple[Move, ...] = ()  # the move that a puzzle's last hint is about, once for each hint at it

    @classmethod
    def resume(cls, start: Position, log: Sequence[Action] = ()) -> Game:
        """The game after a log. Only the moves that still stand are replayed. Raises `ValueError` on a broken log."""
        standing: list[Action] = []
        undone = None
        for action in log:
            if action.kind is ActionKind.MOVE:
                standing.append(action)
                undone = _after_move(undone, action)
            elif action.kind is ActionKind.RESTART:
                standing.clear()
                undone = None
            elif action.kind is ActionKind.UNDO:
                if not standing:
                    raise ValueError("the log undoes more than it played")
                undone = _Undone(standing.pop(), undone)
        game = cls(start, start)
        for action in standing:
            game = game.after(action)
        changes = (version for version, action in enumerate(log, 1) if action.kind not in _HELP)
        used = frozenset(action.kind for action in log)
        tries = 1 + sum(action.kind is ActionKind.TRY for action in log)
        hints = _hints_after(log[-1]) if log else ()
        last_change = max(changes, default=0)
        return replace(
            game, version=len(log), used=used, last_change=last_change, _undone=undone, tries=tries, hints=hints
        )

    def after(self, action: Action) -> Game:
        """Raises `ValueError` if the action cannot be taken."""
        position, turn, undone = self.position, self.turn, self._undone
        if action.kind is ActionKind.MOVE:
            position = play(position, action.moves)
            number = turn.number if turn else 0
            checkpoint = None if number % _TURNS_PER_CHECKPOINT else self.position
            revealed = position.unseen < self.position.unseen
            turn = Turn(turn, action, number + 1, self.moves + len(action.moves), revealed, checkpoint)
            undone = _after_move(undone, action)
        elif action.kind is ActionKind.UNDO:
            if turn is None:
                raise ValueError("there is nothing to undo")
            undone = _Undone(turn.action, undone)
            position, turn = turn.before(), turn.previous
        elif action.kind is ActionKind.RESTART:
            position, turn, undone = self.start, None, None
        last_change = self.last_change if action.kind in _HELP else self.version + 1
        used, before = self.used | {action.kind}, self.position if action.kind is ActionKind.MOVE else None
        tries, hints = self.tries + (action.kind is ActionKind.TRY), _hints_after(action)
        return Game(self.start, position, turn, self.version + 1, used, last_change, undone, before, tries, hints)

    @property
    def moves(self) -> int:
        """Single moves in the current line, draws and automatic moves included."""
        return self.turn.moves_so_far if self.turn else 0

    @property
    def redo(self) -> Action | None:
        """The turn that was last taken back, unless another move has been made since."""
        return self._undone.action if self._undone else None

    @property
    def over(self) -> bool:
        return self.position.won or ActionKind.RESIGN in self.used

    @property
    def helped(self) -> bool:
        return bool(self.used & _HELP)

    def turns(self) -> Iterator[Turn]:
        """The current line, latest first."""
        turn = self.turn
        while turn:
            yield turn
            turn = turn.previous

    def line(self) -> tuple[Move, ...]:
        return tuple(move for turn in reversed(list(self.turns())) for move in turn.action.moves)
