"""Work that stands still while any other lane has a job.

It waits instead of running at a lower priority, since a starved thread that held the interpreter's lock would hold up
every lane.
"""

import threading
import time

_QUIET_SECONDS = 0.05  # after a job, in which its answer has the interpreter to itself


class NoSpareTimeError(Exception):
    """The other lanes were busy for too long."""


class Traffic:
    """It counts the jobs of the other lanes."""

    def __init__(self) -> None:
        self._jobs, self._changed = 0, threading.Condition()

    def arrive(self) -> None:
        with self._changed:
            self._jobs += 1

    def leave(self) -> None:
        with self._changed:
            self._jobs -= 1
            self._changed.notify_all()

    def give_way(self, deadline: float) -> None:
        """Wait until there is no job, but not beyond that `time.monotonic`."""
        while self._jobs:
            with self._changed:
                if not self._changed.wait_for(lambda: not self._jobs, deadline - time.monotonic()):
                    raise NoSpareTimeError
            time.sleep(_QUIET_SECONDS)


TRAFFIC = Traffic()
