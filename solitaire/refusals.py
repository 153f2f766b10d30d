"""Why a move cannot be played, and what would work. A refusal names only face-up cards."""

from dataclasses import dataclass
from enum import Enum, unique

from solitaire.cards import Card
from solitaire.moves import Move
from solitaire.words.message import Message, MessageKind


@unique
class IllegalMove(MessageKind):
    NO_STOCK = "{game} has no stock to draw from."
    LAST_PASS = "The stock is empty, and that was the last pass."
    NO_REDEAL = "{game} has no redeal: the stock is gone through once."
    NO_MORE_REDEALS = "{game} has no more redeals: this is the last pass."
    NO_CARDS_TO_DRAW = "The stock is empty, and so is the waste."
    STOCK_NOT_EMPTY = "The waste can be turned over only when the stock is empty."
    NO_SUCH_COLUMN = "There is no column {number}: they go from 1 to {most}."
    NO_SUCH_CELL = "There is no cell {number}: they go from 1 to {most}."
    NO_WASTE = "{game} has no waste."
    NO_CELLS = "{game} has no cells."
    NOT_A_SOURCE = "A card moves from a column, a numbered cell or the waste."
    HOME_STAYS = "A card that is home stays there."
    IS_HOME = "{face} is home, and a card that is home stays there."
    NOT_FREE_OR_HOME = "No {face} is free to move, and a card that is home stays there."
    NOT_A_TARGET = "A card moves to a column, the first free cell or a foundation."
    NOT_A_TARGET_WITHOUT_CELLS = "A card moves to a column or a foundation."
    PILE_IS_EMPTY = "{pile:capital} is empty."
    TOO_FEW_FACE_UP = "{pile:capital} has only {count} face up."
    BROKEN_RUN = "Only a run moves together, and {over} does not follow {under}."
    WRONG_COUNT = "{card} leads {count:card|cards}, not {stated}."
    ONE_AT_A_TIME = "Only one card at a time can move that way."
    ALREADY_IN_A_CELL = "{card} is already in a cell."
    ALREADY_THERE = "{card} is already in {pile}."
    CELLS_FULL = "Every cell is full."
    NOT_NEXT_HOME = "{card} cannot go home yet: its foundation needs {wanted}."
    KINGS_ONLY = "An empty column takes only a King, not {card}."
    DOES_NOT_BUILD = "{card} needs {needs:or}, but {pile} ends in {end}."
    NOWHERE_TO_GO = "{card} has nowhere to go: it needs {needs:or}."
    NO_ROOM_FOR_RUN = "Moving {cards:run} one card at a time needs {needs:or}."
    TOO_FEW_CELLS = (
        "Moving {cards:run} one card at a time needs {count:free cell|free cells}, "
        "and there are only {most:cell|cells}."
    )
    NOT_FREE = "No {face} is free to move."
    NO_COLUMN_ENDS_IN = "No column ends in {face}."
    ANOTHER_CARD_THERE = "The card to play in {pile} is {card}, not {face}."
    NO_EMPTY_COLUMN = "No column is empty."
    COVERED = "{card} in {pile} is covered: move {cover} first."
    COVERED_BY_ITS_RUN = "{card} in {pile} is covered: say where its run should go, or move {cover} first."
    RUN_SHORTCUT_OFF = (
        "{card} is covered, and only one card moves at a time. "
        "With the run shortcut on, a run can be carried through free cells and columns."
    )
    FACE_DOWN = "That card is face down: move the cards that cover it first."
    UNREADABLE = "That does not read as a move. Try 3 5 (column to column), 3f (home), 7h (a card) or u (undo)."
    UNREADABLE_WITH_CELLS = (
        "That does not read as a move. Try 3 5 (column to column), 3f (home), 7h (a card), 3 cell or u (undo)."
    )
    UNREADABLE_WITH_STOCK = (
        "That does not read as a move. Try 3 5 (column to column), 3f (home), 7h (a card), w5 (from the waste), "
        "d (draw) or u (undo)."
    )
    WORDS_LEFT_OVER = "That is not clearly one move, so none of it was played. Put commas between moves: 3 7, w5, d."
    COUNT_OR_MOVE = (
        "That could be a count or a move. Type {word} x{number} for the one, or {word}, {number} for the other."
    )
    TEXT_TOO_LONG = "That is too long: type at most {most:,} characters at once."
    TOO_MANY_TIMES = "The number of times must be from 1 to {most}."


@unique
class Need(MessageKind):
    """What would let a move be played, besides a card to lie on."""

    EMPTY_COLUMN = "an empty column"
    FREE_CELL = "a free cell"
    CARD_AT_HOME = "{card} at home"
    EMPTY_COLUMNS = "{count:empty column|empty columns}"
    MORE_EMPTY_COLUMNS = "{count:more empty column|more empty columns}"
    FREE_CELLS = "{count:free cell|free cells}"
    MORE_FREE_CELLS = "{count:more free cell|more free cells}"


class Reason(Enum):
    """The family of a refusal, with the sentences that belong to it."""

    NO_SUCH_PILE = (
        IllegalMove.NO_SUCH_COLUMN,
        IllegalMove.NO_SUCH_CELL,
        IllegalMove.NO_WASTE,
        IllegalMove.NO_CELLS,
        IllegalMove.NOT_A_SOURCE,
        IllegalMove.NOT_A_TARGET,
        IllegalMove.NOT_A_TARGET_WITHOUT_CELLS,
        IllegalMove.HOME_STAYS,
    )
    NOTHING_THERE = (IllegalMove.PILE_IS_EMPTY,)
    SAME_PILE = (IllegalMove.ALREADY_IN_A_CELL, IllegalMove.ALREADY_THERE)
    TOO_FEW_CARDS = (IllegalMove.TOO_FEW_FACE_UP,)
    ONE_AT_A_TIME = (IllegalMove.ONE_AT_A_TIME,)
    NOT_A_RUN = (IllegalMove.BROKEN_RUN, IllegalMove.WRONG_COUNT)
    DOES_NOT_BUILD = (IllegalMove.DOES_NOT_BUILD,)
    KINGS_ONLY = (IllegalMove.KINGS_ONLY,)
    NOT_NEXT_HOME = (IllegalMove.NOT_NEXT_HOME,)
    NO_FREE_CELL = (IllegalMove.CELLS_FULL,)
    NOTHING_TO_DRAW = (
        IllegalMove.NO_STOCK,
        IllegalMove.LAST_PASS,
        IllegalMove.NO_REDEAL,
        IllegalMove.NO_MORE_REDEALS,
        IllegalMove.NO_CARDS_TO_DRAW,
        IllegalMove.STOCK_NOT_EMPTY,
    )
    NO_ROOM_FOR_RUN = (IllegalMove.NO_ROOM_FOR_RUN, IllegalMove.TOO_FEW_CELLS)
    NOWHERE_TO_GO = (IllegalMove.NOWHERE_TO_GO,)
    NOT_IN_PLAY = (
        IllegalMove.NOT_FREE,
        IllegalMove.NO_COLUMN_ENDS_IN,
        IllegalMove.ANOTHER_CARD_THERE,
        IllegalMove.IS_HOME,
        IllegalMove.NOT_FREE_OR_HOME,
    )
    COVERED = (IllegalMove.COVERED, IllegalMove.COVERED_BY_ITS_RUN, IllegalMove.RUN_SHORTCUT_OFF, IllegalMove.FACE_DOWN)
    NO_EMPTY_COLUMN = (IllegalMove.NO_EMPTY_COLUMN,)
    UNREADABLE = (
        IllegalMove.UNREADABLE,
        IllegalMove.UNREADABLE_WITH_CELLS,
        IllegalMove.UNREADABLE_WITH_STOCK,
        IllegalMove.WORDS_LEFT_OVER,
        IllegalMove.COUNT_OR_MOVE,
    )
    TOO_LONG = (IllegalMove.TEXT_TOO_LONG, IllegalMove.TOO_MANY_TIMES)


@dataclass(frozen=True, slots=True)
class Refusal:
    message: Message  # of an `IllegalMove`
    cards: tuple[Card, ...] = ()

    @property
    def reason(self) -> Reason:
        return next(reason for reason in Reason if self.message.kind in reason.value)


class IllegalMoveError(ValueError):
    """A line that should have been legal was not. `index` counts from 0."""

    def __init__(self, index: int, move: Move, refusal: Refusal) -> None:
        super().__init__(index, move, refusal)
        self.index, self.move, self.refusal = index, move, refusal

    def __str__(self) -> str:
        return f"move {self.index + 1} ({self.move}) is illegal: {self.refusal.message}"
