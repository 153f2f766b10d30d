"""A challenge: a casual game whose result goes on somebody's "beat my result" post."""

from dataclasses import dataclass

from bot.services.events import announce
from bot.services.modes.base import Mode, Table, Terms, require_owner
from bot.services.modes.occasions import Target as Target
from bot.services.points import places, rank_score
from data import challenges, games
from data.challenges import Attempt, ChallengeRow
from data.database import Reader, Transaction
from data.games import GameRow
from data.posts import Subject, Topic
from solitaire.game import Game


@dataclass(frozen=True)
class Challenge:
    row: ChallengeRow
    attempts: list[Attempt]  # the challenger's first

    @property
    def subject(self) -> Subject:
        return Subject(Topic.CHALLENGE, self.row.id)

    def standings(self) -> list[tuple[int, Attempt]]:
        """Each player's best attempt with its place. Of equal attempts, the cleaner one stands."""
        best: dict[int, Attempt] = {}
        for attempt in sorted(self.attempts, key=lambda each: (-_score(each), each.game.helped + each.game.repeated)):
            best.setdefault(attempt.game.owner_id, attempt)
        return list(zip(places(map(_score, best.values())), best.values(), strict=True))


def _score(attempt: Attempt) -> int:
    return rank_score(attempt.game.slug, attempt.game.scored.home, attempt.game.scored.moves)


class ChallengeMode(Mode):
    async def terms(self, db: Reader, row: GameRow, player_id: int, now: float) -> Terms:
        require_owner(row, player_id)
        challenge = await challenges.find(db, row.event_id or 0)
        if not challenge or not (source := await games.find(db, challenge.game_id)):
            return Terms()  # the challenger deleted their data, and this is now a casual game
        return Terms(post=Subject(Topic.CHALLENGE, challenge.id), occasion=Target(challenge.id, source))

    async def record(self, tx: Transaction, before: Table, after: GameRow, game: Game) -> None:
        if before.terms.post and (game.over or after.home != before.row.home or after.won_in != before.row.won_in):
            await announce(tx, before.terms.post)
