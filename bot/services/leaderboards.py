"""Pages of leaderboards."""

from dataclasses import dataclass

from bot.services.clock import Clock, day_of, month_start, week_start
from bot.services.errors import RefusedError
from bot.services.points import places
from data import standings
from data.database import Database
from data.standings import ALL_GAMES, GLOBAL, Board, Entry, Period

PAGE_SIZE = 10


@dataclass(frozen=True)
class Ranked:
    place: int
    name: str | None  # None for somebody who has not opted in to the global table
    score: int
    in_progress: bool
    is_reader: bool


@dataclass(frozen=True)
class Page:
    scope: int
    board: Board
    day: int  # the day that was asked for, which lies in the board's period
    today: int
    number: int  # from 0
    players: int
    rows: list[Ranked]
    own: Ranked | None  # the reader's row, if it is on another page

    @property
    def pages(self) -> int:
        return _pages(self.players)


def _pages(players: int) -> int:
    return max(1, -(-players // PAGE_SIZE))


def board_for(period: Period, slug: str, day: int, today: int) -> Board:
    if period in (Period.STREAK, Period.RATING):
        return Board(period, ALL_GAMES, today if period is Period.STREAK else 0)
    slots = {Period.DAY: day, Period.WEEK: week_start(day), Period.MONTH: month_start(day)}
    return Board(period, slug, slots.get(period, 0))


class Leaderboards:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db.reports, clock

    async def page(self, reader_id: int, scope: int, period: Period, slug: str, day: int, number: int = 0) -> Page:
        today = day_of(self._clock())
        if day > today:
            raise RefusedError("That day has not come yet. Days are UTC.")
        if period is Period.RATING and scope == GLOBAL:
            raise RefusedError("Each server has its own race ratings, so there is no global table.")
        board = board_for(period, slug, day, today)
        players = await standings.count_above(self._db, scope, board)
        number = min(number, _pages(players) - 1)
        entries = await standings.page(self._db, scope, board, number * PAGE_SIZE, PAGE_SIZE)

        async def place_of(entry: Entry) -> int:
            return 1 + await standings.count_above(self._db, scope, board, entry.score)

        def ranked(place: int, entry: Entry) -> Ranked:
            name = entry.name if scope != GLOBAL or entry.global_name else None
            return Ranked(
                place, name, entry.score, bool(entry.unfinished) and day == today, entry.player_id == reader_id
            )

        first = await place_of(entries[0]) if number and entries else 1
        on_page = places((entry.score for entry in entries), first=first, skipped=number * PAGE_SIZE)
        rows = [ranked(place, entry) for place, entry in zip(on_page, entries, strict=True)]
        own = None
        if not any(row.is_reader for row in rows) and (
            entry := await standings.entry_of(self._db, scope, board, reader_id)
        ):
            own = ranked(await place_of(entry), entry)
        return Page(scope, board, day, today, number, players, rows, own)
