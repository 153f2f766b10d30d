"""What a player's latest reviews add up to."""

from typing import NamedTuple

from bot.core.work import off_loop
from bot.features.review.keeping import read_findings
from data.database import Reader
from data.tables import habits
from data.tables.habits import ReviewedRow
from solitaire.solver.review.findings import Findings
from solitaire.solver.review.habits import GAMES_READ, Habit, costliest


class Summary(NamedTuple):
    games: int
    habits: list[Habit]  # the costliest first
    has_mistakes: bool
    due: int  # exercises that have come back, or were left unanswered

    @property
    def can_practise(self) -> bool:
        return bool(self.habits or self.has_mistakes or self.due)


async def summary_of(db: Reader, player_id: int, now: float) -> Summary:
    found = list((await latest_findings(db, player_id)).values())
    due = len(await habits.due(db, player_id, now))
    return Summary(len(found), costliest(found), any(each.mistakes for each in found), due)


async def latest_findings(db: Reader, player_id: int) -> dict[int, Findings]:
    """By game, oldest first."""
    return await off_loop(_first_of_each_deal, await habits.latest_reviews(db, player_id, GAMES_READ))


def _first_of_each_deal(rows: list[ReviewedRow]) -> dict[int, Findings]:
    """A later game of the same cards often starts with the same moves, whose mistakes would count twice."""
    firsts: dict[int, ReviewedRow] = {}
    for row in rows:
        firsts.setdefault(row.deal_key, row)
    return {row.game_id: found for row in firsts.values() if (found := read_findings(row.game_id, row.findings))}
