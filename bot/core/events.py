"""One change, one event: a use case names what it changes, and subscribers hear of it after the commit."""

from collections.abc import Callable
from dataclasses import dataclass

from data.database import Database, Transaction
from data.tables import posts
from data.tables.posts import Subject, Topic

_POSTED = (Topic.GAME, Topic.RACE, Topic.CHALLENGE, Topic.SEASON, Topic.WINNERS)


@dataclass(frozen=True, slots=True)
class Event:
    """It says what to look at again, and not how that now stands, so it can leak nothing."""

    subjects: frozenset[Subject]
    missed: bool = False  # other events may have been lost, so anything may have changed


async def announce(tx: Transaction, *subjects: Subject, posted: bool = True) -> None:
    """Add to the event of this transaction. It saves a statement to know that no public message shows them."""
    for subject in subjects:
        tx.notify(f"{subject.topic}:{subject.id}")
        if posted and subject.topic in _POSTED:
            await posts.mark_stale(tx, subject)  # a message outlives the process that was about to redraw it


class Events:
    def __init__(self, db: Database) -> None:
        self._db = db

    def subscribe(self, subscriber: Callable[[Event], None]) -> Callable[[], None]:
        """Hear of the commits of every process, without blocking. Returns the way to unsubscribe."""
        return self._db.listen(
            lambda notices: subscriber(Event(frozenset(map(_subject, notices or ())), missed=notices is None))
        )


def _subject(notice: str) -> Subject:
    topic, _, number = notice.partition(":")
    return Subject(Topic(topic), int(number))


def board_subject(game_id: int) -> Subject:
    return Subject(Topic.GAME, game_id)
