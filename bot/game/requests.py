"""What a player can ask of a game."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from solitaire.game import ActionKind, Game
from solitaire.moves import Move, Pile


@dataclass(frozen=True, slots=True)
class Tap:
    pile: Pile


@dataclass(frozen=True, slots=True)
class Pick:
    """A legal move, or a run shortcut."""

    move: Move


@dataclass(frozen=True, slots=True)
class Drag:
    """Like `Pick`, but a run shortcut only for a player who has switched it on."""

    move: Move


@dataclass(frozen=True, slots=True)
class DrawCards:
    times: int = 1


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Take:
    """Any action but a move."""

    kind: ActionKind


@dataclass(frozen=True, slots=True)
class Nudge:
    """A hint in a game with a goal, which stays on its board. Only `Hints` asks for one."""

    move: Move
    afresh: bool  # the goal is out of reach, so the move is the first of a new start


class Assist(StrEnum):
    SKIP = auto()
    COLLECT = auto()
    FINISH = auto()
    REDO = auto()


Request = Tap | Pick | Drag | DrawCards | Typed | Take | Nudge | Assist


@dataclass(frozen=True, slots=True)
class Ref:
    """A game, and the version of it that the player was looking at, if they pressed on a board."""

    game_id: int
    version: int | None = None
    receipt: int | None = field(default=None, repr=False)  # a page's number for the request, stored with its move

    def is_current(self, game: Game) -> bool:
        return self.version is None or game.last_change <= self.version <= game.version
