"""Reviewing finished games while nothing else needs doing.

Which games are waiting is stored with them, so a restart loses nothing. They are taken in rounds of one game a player.
"""

import logging
from collections import deque

from bot.clock import HOUR
from bot.core.actor import Actor
from bot.core.core import Core
from bot.errors import RefusedError
from bot.features.review.keeping import KeptFindings
from bot.game.store import GameStore
from bot.worker.errors import WorkerBusyError, WorkerDownError, WorkerError
from data.tables import reviews
from data.tables.games import GameRow

log = logging.getLogger(__name__)

ROUND = 100  # games, and so the most that the queue holds
LONGEST_GAME = 1500  # moves. A longer one is reviewed only when its player asks
BUSY = 10  # requests in hand


class BackgroundReviews:
    def __init__(self, core: Core, store: GameStore, findings: KeptFindings) -> None:
        self._db, self._clock, self._worker, self._load = core.db, core.clock, core.worker, core.load
        self._store, self._findings = store, findings
        self._round: deque[int] = deque()

    async def review_next(self) -> bool:
        """Says whether to go on at once."""
        if not self._worker.is_free or self._load.in_hand >= BUSY:
            return bool(self._round)
        if not self._round:
            self._round += await reviews.newest_waiting(self._db.reports, self._clock(), ROUND)
        if not self._round:
            return False
        if row := await reviews.find_waiting(self._db, self._round.popleft()):
            await self._review(row)
        return True

    async def _review(self, row: GameRow) -> None:
        if not reviews.is_judged(row) or row.moves > LONGEST_GAME:
            return await self._put_off(row, None)
        try:
            loaded = await self._store.load(Actor(row.owner_id, ""), row.id)
            if (secret_until := loaded.terms.secret_until) is not None:
                return await self._put_off(row, secret_until)
            await self._findings.in_spare_time(loaded)
        except WorkerBusyError:
            pass  # it is in the next round
        except WorkerDownError:
            await self._put_off(row, self._clock() + HOUR)  # it may be what stopped the solver
        except (RefusedError, WorkerError) as error:
            log.info("Game %d is left without a review: %s", row.id, error)
            await self._put_off(row, None)

    async def _put_off(self, row: GameRow, until: float | None) -> None:
        async with self._db.write() as tx:
            await reviews.put_off(tx, row.id, until)
