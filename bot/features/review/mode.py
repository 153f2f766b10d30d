"""A game that starts at a mistake of another."""

from dataclasses import dataclass

from bot.core.actor import Actor
from bot.features.review.judging import Judge
from bot.game.mode import Mode, require_owner
from bot.game.terms import Terms
from data.database import Reader
from data.tables import reviews
from data.tables.games import GameRow
from solitaire.moves import parse_moves
from solitaire.words.phrase import mark


@dataclass(frozen=True)
class Retry:
    """A mistake of a reviewed game, to be played better."""

    game_id: int
    move: int  # how many moves came before it
    judge: Judge


class RetryMode(Mode):
    title = mark("Retry: {game}")

    async def terms(self, db: Reader, row: GameRow, actor: Actor, now: float) -> Terms:
        require_owner(row, actor)
        if row.event_id is None or (retry := await reviews.find_retry(db, row.id)) is None:
            return Terms()
        judge = Judge.read(parse_moves(retry.plan), retry.played, retry.better, retry.undecided, retry.idle)
        return Terms(context=Retry(row.event_id, retry.move, judge))
