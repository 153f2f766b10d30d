"""Choosing the one thing that decided a game. Each choice rests on a proof, or on a figure of the game's review."""

from collections.abc import Sequence

from data.tables.turning_points import Turn, TurningPoint
from solitaire.position import Position
from solitaire.solver.results import Hindsight
from solitaire.solver.review.consequences import Consequence
from solitaire.solver.review.findings import Findings

LAST_MOVES = 12  # a win that needed the hidden cards is told of only if it was there this late
_GRAVE = 0.1  # of the whole scale. For a smaller mistake, the cards are blamed if the coach loses too
_WORTH_PLAYING_ON, _LONG_ODDS = 0.2, 0.2
_A_LONG_RUN = 20  # moves
_DEDUCIBLE = 1  # a last unseen card is the one left over


def of_a_win(findings: Findings) -> TurningPoint:
    chances, mistakes = findings.chances, findings.mistakes
    if not mistakes:
        return TurningPoint(Turn.FLAWLESS)
    if (lowest := min(chances)) <= _LONG_ODDS:
        return TurningPoint(Turn.COMEBACK, chances.index(lowest), lowest)
    if len(chances) - 1 - (since := max(slip.move for slip in mistakes) + 1) >= _A_LONG_RUN:
        return TurningPoint(Turn.CLEAN_FINISH, since)
    return TurningPoint(Turn.ACCURACY, chance=findings.accuracy)


def proved_by_the_review(findings: Findings, positions: Sequence[Position]) -> TurningPoint | None:
    """With every card known, its chances of 0 and 1 are proofs."""
    if thrown := next((slip for slip in findings.slips if slip.why.kind is Consequence.LOST_THE_WIN), None):
        return TurningPoint(Turn.THREW_A_WIN, thrown.move)
    if findings.chances[-1] == 1 and positions[-1].unseen <= _DEDUCIBLE:
        return TurningPoint(Turn.LEFT_A_WIN, len(positions) - 1)
    if findings.chances[0] == 0 and not positions[0].unseen:
        return TurningPoint(Turn.NO_WIN)
    return None


def of_a_loss(findings: Findings, positions: Sequence[Position], first: int, late: Hindsight) -> TurningPoint | None:
    """`late` is the solver's view of the moves from `first` on. None means that the coach's game must tell."""
    end = len(positions) - 1
    reviewed = findings.gap.last_winnable if findings.gap else 0
    won = max(reviewed, 0 if late.last_winnable is None else first + late.last_winnable)
    if won and positions[won].unseen <= _DEDUCIBLE:
        return TurningPoint(Turn.LEFT_A_WIN if won == end else Turn.HAD_A_WIN, won)
    if won:
        return TurningPoint(Turn.HIDDEN_WIN, won)
    if first == 0 and late.lost_at == 0:
        return TurningPoint(Turn.NO_WIN)
    if findings.chances[end] >= _WORTH_PLAYING_ON and late.lost_at is None:
        return TurningPoint(Turn.LEFT_A_CHANCE, end, findings.chances[end])
    return _worst(findings, _GRAVE)


def by_the_coach(findings: Findings, *, coach_won: bool) -> TurningPoint:
    return (_worst(findings) or TurningPoint(Turn.COACH_WINS)) if coach_won else TurningPoint(Turn.COACH_LOSES)


def _worst(findings: Findings, least: float = 0) -> TurningPoint | None:
    if (slip := next(iter(findings.mistakes), None)) is None or slip.loss < least:
        return None
    before = findings.chances[slip.move]
    return TurningPoint(Turn.MISTAKE, slip.move, before, before - slip.loss)
