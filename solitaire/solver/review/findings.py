"""What the review of a game finds. Importing this loads neither numba nor numpy."""

from dataclasses import dataclass
from enum import StrEnum
from math import prod

from solitaire.moves import Move
from solitaire.words.message import Message

# A slip is a mistake if it costs this much of the whole scale, or makes a loss this much likelier than it was.
_MISTAKE, _MORE_LOSSES = 0.02, 0.2
SMALLEST_SLIP, SMALLEST_MISTAKE = 0.002, 0.01
_SMALLEST_STAKE = 0.1  # so that a slip in a hopeless game hardly counts against accuracy


class Kind(StrEnum):
    """What the player did. The values are stored, and printed by `thieves review`."""

    MISSED_CARD = "missed-card"
    UNUSED_SPACE = "unused-space"
    EARLY_DRAW = "early-draw"
    LAST_SPACE = "last-space"
    SPENT_SPACE = "spent-space"
    EARLY_HOME = "early-home"
    WRONG_TWIN = "wrong-twin"
    WRONG_PLACE = "wrong-place"
    WASTE_BUILD = "waste-build"
    COLUMN_BUILD = "column-build"
    CELL = "cell"


@dataclass(frozen=True, slots=True)
class Slip:
    move: int  # how many moves had been played
    better: tuple[Move, ...]  # single moves, which end where a card is revealed
    loss: float  # of the chance of winning
    why: Message  # of a `Consequence`
    kind: Kind


@dataclass(frozen=True, slots=True)
class Choices:
    """The moves that are not wrong, in the position of a mistake."""

    good: tuple[Move, ...]
    undecided: tuple[Move, ...] = ()  # every card is known, and the solver finds neither a win nor a proof
    idle: tuple[Move, ...] = ()  # the plan goes on only by taking it back


@dataclass(frozen=True, slots=True)
class Gap:
    """With every card known, the solver lost track of the win, and has no proof against any one move."""

    last_winnable: int  # moves, after which a win was found
    lost_at: int | None  # and after which the game is proved lost


@dataclass(frozen=True, slots=True)
class Findings:
    chances: tuple[float, ...]  # of winning, after each number of moves from none to all
    slips: tuple[Slip, ...]  # in the order of play
    gap: Gap | None = None

    @property
    def mistakes(self) -> list[Slip]:
        """The slips that are worth a player's time, worst first."""
        return sorted(filter(self._is_mistake, self.slips), key=lambda slip: -slip.loss)

    def _is_mistake(self, slip: Slip) -> bool:
        return slip.loss >= max(SMALLEST_MISTAKE, min(_MISTAKE, _MORE_LOSSES * (1 - self.chances[slip.move])))

    @property
    def accuracy(self) -> float:
        """From 0 to 1. A slip that gives away all of the chance halves it, and a smaller one takes its share."""
        lost_in_the_gap = self.gap is not None and self.gap.lost_at is not None
        return prod(1 - self.share(slip) / 2 for slip in self.slips) * (0.5 if lost_in_the_gap else 1)

    @property
    def small_slips(self) -> list[Slip]:
        return [slip for slip in self.slips if not self._is_mistake(slip)]

    @property
    def thrown_away(self) -> tuple[float, float]:
        """The shares of the chance that mistakes and small slips took, whatever luck did to it between them.

        Each slip takes its share of what the earlier ones left, so the two never come to more than 1.
        """
        left, taken = 1.0, {True: 0.0, False: 0.0}
        for slip in self.slips:
            taken[self._is_mistake(slip)] += left * self.share(slip)
            left *= 1 - self.share(slip)
        return taken[True], taken[False]

    def share(self, slip: Slip) -> float:
        """Of the chance that there was before it."""
        return slip.loss / max(self.chances[slip.move], _SMALLEST_STAKE)
