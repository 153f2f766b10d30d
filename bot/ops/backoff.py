"""Slowing a crash loop down. Discord allows 1,000 logins a day, and resets the token of a bot that takes more."""

import hashlib
import json
import logging
from pathlib import Path

from bot.ops.login import Account, required_token
from bot.settings import Settings
from data.location import state_folder

log = logging.getLogger(__name__)

FIRST_DELAY = 5.0
LONGEST_DELAY = 300.0
FORGET_AFTER = 1800.0
# Logins are rationed once less than this share of the day's is left.
RESERVE = 0.5


class FailedStarts:
    """A count that outlives the process. A kill or a clean stop adds nothing to it."""

    def __init__(self, settings: Settings) -> None:
        shards = "".join(f"-{shard}" for shard in (settings.shard_ids or [])[:1])
        self._path: Path = state_folder(settings.database_url) / f"failed-starts{shards}.json"
        # Whoever has just mended a setting should not have to wait.
        attempt = f"{required_token(settings)} {settings.model_dump_json()}"
        self._fingerprint = hashlib.sha256(attempt.encode()).hexdigest()[:16]

    def wait(self, now: float) -> float:
        """Seconds until the next try is due."""
        count, last = self._read(now)
        delay = min(LONGEST_DELAY, FIRST_DELAY * 2.0 ** min(count - 1, 16)) if count else 0.0
        # The clock may have been set back.
        return min(delay, max(0.0, last + delay - now))

    def record(self, now: float) -> None:
        count, _ = self._read(now)
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.write_text(json.dumps({"settings": self._fingerprint, "count": count + 1, "last": now}))
        except OSError as error:
            log.warning("The failed start could not be noted in %s (%s)", self._path, error.strerror)

    def clear(self) -> None:
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            log.warning("%s could not be removed (%s)", self._path, error.strerror)

    def _read(self, now: float) -> tuple[int, float]:
        try:
            saved = json.loads(self._path.read_text())
            if saved["settings"] == self._fingerprint and now - saved["last"] < FORGET_AFTER:
                return int(saved["count"]), float(saved["last"])
        except (OSError, ValueError, KeyError, TypeError):
            pass
        return 0, now


def rationing_wait(account: Account, shards: int) -> float:
    """Seconds to wait so that the logins left last until Discord gives more.

    This catches what no count of ours can: a process that is killed again and again, or whose disk is new each time.
    """
    if account.logins_left >= max(account.daily_logins * RESERVE, shards):
        return 0.0
    return account.seconds_to_more_logins / (account.logins_left // shards + 1)
