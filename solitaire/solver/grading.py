"""How kind a deal is to a player who cannot see the hidden cards."""

from collections.abc import Iterable
from statistics import fmean, quantiles
from typing import NamedTuple

from solitaire.dealing import Deal
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.rules import Rules
from solitaire.solver.results import Cutoffs, Grade
from solitaire.solver.solving import FIRST_ROUND, quick_budget, solve
from solitaire.solver.weights import Role, varied
from solitaire.solver.workspace import Workspace

PROOF_POSITIONS = FIRST_ROUND  # the most that a proof takes in any game

# The panel of blind players: the positions that each looks at for a decision, and how many in 256 it overlooks. The
# careless ones tell apart the deals of a game that the careful ones nearly always win.
_PANEL = (
    *((4, oversight) for oversight in (230, 215, 200, 180, 160, 140, 120, 100, 75, 50)),
    *((16, oversight) for oversight in (80, 60, 40, 20)),
    *((foresight, 0) for foresight in (4, 8, 16, 30, 30, 60, 60, 100, 100, 200)),
)
_PATIENCE = 200
_SPREAD = 0.6


def ease(start: Position) -> float:
    """From 0 to 1: half for the games that the panel wins, half for the cards that it gets home."""
    rules, workspace = start.rules, Workspace(start, 4 * _PATIENCE)
    homes = [
        workspace.play_blind(varied(rules, Role.COACH, variant, _SPREAD), foresight, _PATIENCE, oversight)
        for variant, (foresight, oversight) in enumerate(_PANEL, 1)
    ]
    return fmean(home / rules.cards + (home == rules.cards) for home in homes) / 2


def _proof(rules: Rules, deal: Deal) -> tuple[Move, ...]:
    """A winning line, or none."""
    return solve(deal.start(rules), quick_budget(rules)).moves


class Assessment(NamedTuple):
    """A deal that is proved winnable by its game's usual rules."""

    rules: Rules
    deal: Deal
    line: tuple[Move, ...]
    ease: float

    def grade(self, cutoffs: Cutoffs) -> Grade | None:
        """None if its level has rules of its own, and no win is found by those."""
        level = cutoffs.level(self.ease)
        line = self.line if self.rules.at(level) == self.rules else _proof(self.rules.at(level), self.deal)
        return Grade(level, line) if line else None


def assess(rules: Rules, deal: Deal) -> Assessment | None:
    line = _proof(rules, deal)
    return Assessment(rules, deal, line, ease(deal.start(rules))) if line else None


def grade(rules: Rules, deal: Deal, cutoffs: Cutoffs) -> Grade | None:
    assessment = assess(rules, deal)
    return assessment.grade(cutoffs) if assessment else None


def thirds(sample: Iterable[Assessment]) -> Cutoffs:
    """The cutoffs that put a third of a sample on each level."""
    return Cutoffs(*(round(cut, 4) for cut in quantiles((assessment.ease for assessment in sample), n=3)))
