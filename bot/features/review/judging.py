"""One judge of a second try at a mistake, for Try it and for exercises."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from solitaire.moves import Move, parse_move, parse_moves, spell_moves
from solitaire.solver.review.findings import Choices


class Verdict(Enum):
    COACHS = auto()
    AS_GOOD = auto()
    UNDECIDED = auto()
    IDLE = auto()  # neither right nor wrong
    REPEATED = auto()  # the mistake itself
    WORSE = auto()

    @property
    def is_right(self) -> bool:
        return self in (Verdict.COACHS, Verdict.AS_GOOD, Verdict.UNDECIDED)


@dataclass(frozen=True)
class Judge:
    """The solver weighed every move beforehand, so a verdict never waits for it."""

    played: Move
    plan: tuple[Move, ...]  # empty for a retry from an older release, which had no other move weighed
    choices: Choices

    @classmethod
    def read(cls, plan: tuple[Move, ...], played: str, good: str, undecided: str, idle: str) -> Self:
        return cls(parse_move(played), plan, Choices(*map(parse_moves, (good, undecided, idle))))

    def verdict(self, tried: Move) -> Verdict:
        if tried in self.choices.good:
            return Verdict.COACHS if (tried,) == self.plan[:1] else Verdict.AS_GOOD
        if tried in self.choices.undecided:
            return Verdict.UNDECIDED
        if tried in self.choices.idle:
            return Verdict.IDLE
        return Verdict.REPEATED if tried == self.played else Verdict.WORSE


def spelled(played: Move, choices: Choices) -> tuple[str, str, str, str]:
    """The columns that `Judge.read` reads."""
    return str(played), spell_moves(choices.good), spell_moves(choices.undecided), spell_moves(choices.idle)
