"""Why a game cannot be opened or played."""

from bot.errors import RefusedError
from solitaire.words.message import MessageKind


class GameRefused(MessageKind):
    GAME_GONE = "That game no longer exists."
    GAME_DAMAGED = "That game's record is damaged. Your other games are not affected."
    NO_GAME_YET = "You have no game yet."
    GAME_OVER = "That game is over."
    NOT_OVER_YET = "That game is not over yet."
    NOT_YOUR_GAME = "That is somebody else's game."
    SECRET = "That would give the deal away while others are still playing it."
    NOTHING_TO_SKIP = "There is nothing left in the stock to skip."
    NOTHING_TO_COLLECT = "No card can go home."
    NOT_CERTAIN_YET = "The rest is not certain to come out yet."
    NOTHING_TO_UNDO = "There is nothing to undo."
    NOTHING_TO_REDO = "There is nothing to redo."
    NOT_DAMAGED = "That game is not damaged, so it can be played or resigned."
    CHANGED_SINCE_REVIEW = "That game has changed since the review. Review it again."
    NO_SUCH_LINE = "There is no such line to watch."
    TOO_MANY_GAMES = "You have {most} games open, which is the limit. Finish or resign one."
    TOO_MANY_MOVES = "A game can have at most {most:,} moves. Undo, restart or resign."
    TOO_MANY_ACTIONS = "This game has reached the limit of {most:,} actions. Please resign."
    TOO_MUCH_AT_ONCE = "That is the limit of {most:,} moves and undos in one request. The rest was not played."
    GUEST_SHARE_USED = "You have used a guest's share of this game's moves. The host and the others can play on."
    GUESTS_SHARE_USED = "This game is near its limit of moves, and the rest of them are the host's."
    TOO_MANY_TURNS = "That is over the limit of {most:turn|turns} a minute. Try again shortly."
    NO_DEAL_PROVED = "No deal of that level could be proved in time. Try again, or choose another level."
    NO_HELP_IN_RACE = "A race has no hints or restarts, and Undo stops at the last card revealed."
    ONE_MOVE_EACH = "This game is played in turns, one move each."


class TaskRefused(MessageKind):
    """In a game with a goal."""

    STOCK_SHUT = "The stock is shut here: the cards in sight are all that you need."
    NO_ASSISTS = "Every move counts here, so each is yours to make."
    ONE_CARD_AT_A_TIME = "Every move counts here, so move that run one card at a time."
    NO_SOLVER = "This can be done from its start. A hint shows how."
    NO_HINTS = "There are no hints here."
    ALREADY_HINTED = "The hint already shows the whole move."
    AT_THE_START = "This is the start, so there is nothing to take back."
    LAST_TRY = "That would spend a try, and this is your last."
    NOT_A_WHOLE_GAME = "That is for whole games, and this is a short one with a goal."
    TRY_BEFORE_PASSING = "A puzzle can be passed only after a failed try."
    TRY_OVER = "That try is over, so the move was not played."


class NoGameError(RefusedError):
    """There is no game to act on, so the next step is to start one."""


class TaskOverError(NoGameError):
    """The next step is on its ending: another puzzle or lesson, and not a whole game."""

    def __init__(self, game_id: int) -> None:
        super().__init__(GameRefused.GAME_OVER())
        self.game_id = game_id


class OtherGameError(RefusedError):
    """The next step is to choose another of the player's open games."""


class DamagedGameError(OtherGameError):
    def __init__(self, game_id: int) -> None:
        super().__init__(GameRefused.GAME_DAMAGED())
        self.game_id = game_id


class SecretError(RefusedError):
    """It would give away a deal that others are still competing on."""

    def __init__(self, until: float) -> None:
        super().__init__(GameRefused.SECRET(until=until))
        self.until = until
