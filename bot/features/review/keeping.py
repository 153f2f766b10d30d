"""Getting a game's findings. Those of a finished game are worked out once, and stored."""

import logging

from cachetools import LRUCache

from bot.core.locks import Locks
from bot.game.mode import LoadedGame
from bot.worker.client import Worker
from data.database import Database
from data.tables import reviews
from solitaire.solver.review.findings import Findings
from solitaire.solver.review.spelling import parse_findings, spell_findings

log = logging.getLogger(__name__)


class KeptFindings:
    """Nothing is found, and so nothing is stored, for a game whose deal is still secret."""

    def __init__(self, db: Database, worker: Worker) -> None:
        self._db, self._worker, self._asking = db, worker, Locks()
        self._unfinished: LRUCache[tuple[int, int], Findings] = LRUCache(200)

    async def of(self, loaded: LoadedGame) -> Findings:
        """For a player who is waiting."""
        game_id, line = loaded.row.id, loaded.game.line()
        async with self._asking(game_id):
            if findings := await self.stored(loaded):
                return findings
            findings = self._unfinished.get(key := (game_id, hash(line)))
            findings = findings or await self._worker.review(loaded.actor.id, loaded.game.start, line)
            if loaded.game.over:
                await self._keep(loaded, findings)
            else:
                self._unfinished[key] = findings
        return findings

    async def in_spare_time(self, loaded: LoadedGame) -> None:
        """Review a finished game. It takes no lock, since no player may wait for work that gives way to theirs."""
        loaded.require_no_task()
        loaded.require_not_secret()
        await self._keep(loaded, await self._worker.review_in_spare_time(loaded.game.start, loaded.game.line()))

    async def stored(self, loaded: LoadedGame) -> Findings | None:
        loaded.require_no_task()
        loaded.require_not_secret()
        return read_findings(loaded.row.id, await reviews.find(self._db, loaded.row.id)) if loaded.game.over else None

    async def _keep(self, loaded: LoadedGame, findings: Findings) -> None:
        accuracy = findings.accuracy if reviews.is_judged(loaded.row) else None
        async with self._db.write() as tx:
            await reviews.save(tx, loaded.row.id, spell_findings(findings), accuracy)


def read_findings(game_id: int, stored: str | None) -> Findings | None:
    try:
        return None if stored is None else parse_findings(stored)
    except ValueError as error:
        log.warning("The review of game %d cannot be read, and counts as not made: %s", game_id, error)
        return None
