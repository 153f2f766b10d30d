"""Why a game or a line is not shown."""

from solitaire.words.message import MessageKind


class HistoryRefused(MessageKind):
    NOT_A_FELLOW_MEMBER = "They have no games to show in this server."
    GAME_NOT_SHOWN = "That game is private, or no longer exists."
    DEAL_STILL_ON = "Other members' games show here once this daily or race has closed."
    DEAL_NOT_PLAYED = "Play this deal first: their moves would give its cards away."
    DEAL_STILL_OPEN = "You have a game open with these cards, which other members' games would spoil. End it first."
    CHALLENGE_WAITING = "A challenge with these cards is waiting for you, which other members' games would spoil."
    LINES_HIDDEN = "They keep their moves to themselves."
    NO_RECORD_YET = "A record shows the hidden cards, so it can be saved once the game has ended."
    NOT_LEFT_OVER = "Only a game from a daily or race that has closed can be given up here."
