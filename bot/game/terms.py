"""How a game stands for one player, as its mode decides."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.task import Task
from data.tables.players import Player
from data.tables.posts import Subject
from solitaire.game import ActionKind, Game
from solitaire.words.message import Message


class Help(Enum):
    """The price of a hint, the solver, a restart, or an undo past the last card revealed."""

    FREE = auto()
    ENDS_RANKING = auto()
    BARRED = auto()


@dataclass(frozen=True, slots=True)
class Terms:
    """How a game stands for one player at one moment."""

    help: Help = Help.FREE
    secret_until: float | None = None  # until then nothing may identify the deal or show it to others
    practice: bool = False  # the competition is over, or never counted
    closed: bool = False  # nobody can play on, although the game did not end
    barred: Message | None = None  # why this player can only look
    waiting: Message | None = None  # why this player cannot move just now
    one_move: bool = False  # after which it is somebody else's turn
    needs_vote: bool = False  # to resign, restart or undo another player's move
    host: Player | None = None  # whose settings a shared board follows
    channel_id: int | None = None  # where a shared board belongs
    follows: Subject | None = None  # what else changes what the board says
    context: object = None  # the mode's own, for its part of the board. Front ends get it, so it holds nothing hidden
    guest_actions: int | None = None  # how many more a guest may add to somebody else's game
    chat_only: bool = False  # it cannot be played at the table
    unseen: bool = False  # the mode wants to know when the player first sees the board
    task: Task | None = None  # a goal, in place of winning the game

    @property
    def cannot_move(self) -> Message | None:
        return self.barred or self.waiting

    def price(self, kind: ActionKind, game: Game) -> Help:
        """What an action other than a move would cost now."""
        return self.help if is_help(kind, game) and ActionKind.PRACTICE not in game.used else Help.FREE


def is_help(kind: ActionKind, game: Game) -> bool:
    return kind is not ActionKind.RESIGN and (kind is not ActionKind.UNDO or bool(game.turn and game.turn.revealed))
