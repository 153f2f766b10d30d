"""A game for its own sake, which may start at a mistake of another."""

from bot.services.modes.base import Mode, Terms, require_owner
from bot.services.modes.occasions import Retry
from data import _reviews
from data.database import Reader
from data.games import GameRow
from solitaire.moves import parse_move, parse_moves


class CasualMode(Mode):
    async def terms(self, db: Reader, row: GameRow, player_id: int, now: float) -> Terms:
        require_owner(row, player_id)
        if row.event_id is None or (retry := await _reviews.find_retry(db, row.id)) is None:
            return Terms()
        return Terms(occasion=Retry(row.event_id, retry.move, parse_move(retry.played), parse_moves(retry.better)))
