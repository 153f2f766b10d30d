"""Limits, set well above what real players bring. docs/hosting.md lists them."""

from cachetools import TTLCache

from bot.services.clock import MINUTE, Clock
from bot.services.errors import RefusedError
from bot.services.messages import Refused

OPEN_GAMES = 100
ACTIONS_IN_A_GAME = 50_000
MOVES_IN_A_LINE = 5_000
OPEN_LOBBIES = 5
CHALLENGES_AN_HOUR = 10
FILES_A_MINUTE = 6


class RateLimit:
    """A token bucket for each player, in this process's memory. An allowance of 0 is no limit."""

    def __init__(self, clock: Clock, allowance: int, what: str | Refused, period: float = MINUTE) -> None:
        self._clock, self._allowance, self._what, self._period = clock, allowance, what, period
        self._buckets: TTLCache[int, tuple[float, float]] = TTLCache(100_000, period, clock)

    def spend(self, player_id: int) -> None:
        if not self._allowance:
            return
        now = self._clock()
        tokens, then = self._buckets.get(player_id, (self._allowance, now))
        tokens = min(self._allowance, tokens + max(0, now - then) * self._allowance / self._period)
        if tokens < 1:
            what, most = self._what, self._allowance
            raise RefusedError(Refused.TOO_OFTEN(most=most, what=what) if isinstance(what, str) else what(most=most))
        self._buckets[player_id] = (tokens - 1, now)
