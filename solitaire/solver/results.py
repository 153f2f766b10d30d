"""What the solver and the coach answer. Importing this loads neither numba nor numpy."""

import math
from dataclasses import dataclass
from enum import StrEnum, unique
from typing import NamedTuple

from solitaire.moves import Move
from solitaire.rules import Level
from solitaire.words.message import Message, MessageKind


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # only after a complete search
    UNKNOWN = "unknown"


class Reach(NamedTuple):
    """How far a search has got without a verdict."""

    learned: bool  # whether a network judged the positions
    positions: int = 0
    cost: float = math.inf  # the lowest of any position with more cards home than the first
    waiting: float = 1  # the share of its longest round's positions that it had yet to follow up


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]  # single moves to a win; none unless the verdict is winnable
    positions: int
    seconds: float
    reach: Reach | None = None  # only if the verdict is unknown
    chance: float | None = None  # that a much longer search would win, where `solve` gives no verdict


@unique
class Purpose(MessageKind):
    """Why the coach advises a move, as a phrase that follows its name."""

    ALREADY_WON = "the game is won"
    NO_WAY_ON = "no way was found to reach a new card or to send one home"
    WINS = "wins the game"
    SENDS_HOME = "sends the {card} home"
    TURNS_UP = "turns up a card in {pile}"
    TOWARDS_HIDDEN = "works towards a hidden card in {pile}"
    EMPTIES = "empties {pile}"
    HELPS_TO_EMPTY = "helps to empty {pile}"
    FREES_A_CELL = "frees a cell"
    FREES = "frees the {card} in {pile}"
    OUT_OF_WASTE = "gets the {card} out of the waste"
    UNCOVERS = "uncovers the {card} in {pile}"
    UNCOVERS_FOR = "uncovers the {card} for the {other}"
    SHOWS_A_CARD = "shows a new card, as no other move helps now"
    LEADS_TO = "leads to the {card}, which can be played"
    MOVES_ON = "moves on through the stock"
    EMPTIES_FOR = "empties {pile} for the {card}"
    EMPTIES_TO_KEEP = "empties {pile}, to keep as a space"
    FREES_A_CELL_FOR = "frees a cell for the {card}"
    DIGS_FOR = "digs towards the {card} in {pile}"
    FREES_ITS_TWIN = "frees the other {card} in {pile}"
    ROOM_FOR_ITS_TWIN = "makes room in {pile} for the other {card}"
    OPENS_HOME_FOR = "lets the {card} follow it home"
    OPENS_HOME_LATER = "opens the way home for the {card} in {pile}"
    MAKES_A_PLACE = "makes a place for the {card}"
    PREPARES_THE_PASS = "prepares the next pass, by making a place for the {card}"
    SHORTENS_THE_PASS = "plays it now, or it must wait for the next pass"
    SAVES_FROM_THE_WASTE = "saves it from being buried by the next draw"
    NEEDED_BY_NOTHING = "is safe, since no card needs it as a place any more"
    ACE_IS_SAFE = "is safe, since nothing can be built on an Ace"
    NEARLY_EMPTIES = "leaves {pile} one card from being a space"
    OFFERS_A_PLACE = "leaves the {card} free to take a card from the stock"
    LOOKS_FOR = "looks for the {cards:or}, which could go home"
    STARTS_THE_PASS = "starts the next pass, as nothing more can be made ready for it"


@dataclass(frozen=True, slots=True)
class Advice:
    moves: tuple[Move, ...]  # one move, the moves of one run shortcut, or none when nothing useful is left
    reason: Message  # of a `Purpose`
    caution: Message | None = None  # why not the most tempting other move, as a whole sentence


@dataclass(frozen=True, slots=True)
class Grade:
    level: Level
    line: tuple[Move, ...]  # wins under the rules of that level

    @property
    def par(self) -> int:
        return len(self.line)


@dataclass(frozen=True, slots=True)
class Hindsight:
    """The counts are of the player's single moves."""

    last_winnable: int | None  # the largest count after which a win was found
    lost_at: int | None  # the smallest count after which the game is proved lost
    line: tuple[Move, ...]  # wins from `last_winnable`
    likely_lost_at: int | None = None  # between the two: the smallest from which on a win is unlikely, without proof


class Cutoffs(NamedTuple):
    """Where one game's levels meet on the scale of ease, which runs from 0 to 1."""

    normal: float
    easy: float

    def level(self, ease: float) -> Level:
        return Level.EASY if ease >= self.easy else Level.NORMAL if ease >= self.normal else Level.HARD
