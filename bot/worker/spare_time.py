"""Work that stands still while any other lane has a job.

It waits instead of running at a lower priority, since a starved thread that held the interpreter's lock would hold up
every lane.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class NoSpareTimeError(Exception):
    """The other lanes were busy for too long."""


class Traffic:
    def __init__(self) -> None:
        self._jobs, self._changed = 0, threading.Condition()

    @contextmanager
    def job(self) -> Iterator[None]:
        with self._changed:
            self._jobs += 1
        try:
            yield
        finally:
            with self._changed:
                self._jobs -= 1
                self._changed.notify_all()

    def give_way(self, patience: float) -> None:
        """Wait until there is no job, for that many seconds at most."""
        with self._changed:
            if not self._changed.wait_for(lambda: not self._jobs, patience):
                raise NoSpareTimeError


TRAFFIC = Traffic()
