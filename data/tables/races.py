"""Races of every kind, their racers and race ratings."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction


class Kind(StrEnum):
    DEAL = "deal"
    PUZZLES = "puzzles"
    EVENT = "event"  # puzzles too, at a set time


class Team(NamedTuple):
    name: str
    role_id: int | None = None


class State(StrEnum):
    DRAFT = "draft"  # an event that its admin has yet to confirm
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CLOSED = "closed"  # it never started, or was called off


class RaceRow(NamedTuple):
    id: int
    guild_id: int | None
    channel_id: int
    slug: str
    level: str
    minutes: int
    state: str
    deadline: float  # for a finished race, when it ended
    started_at: float | None = None  # a draft without one starts when it is confirmed
    rematch_id: int | None = None  # for a weekly event, the next. For a draft, the event that it changes
    winners: int | None = None
    chat_only: int = 0
    contested: int = 0  # whether at least two moved, which stays true if one deletes their data
    kind: str = Kind.DEAL
    name: str = ""
    team_list: str = "[]"
    best: int = 0  # how many of a team's players count
    weekly: int = 0
    missed: int = 0  # it was closed because the bot was down throughout
    points_told: int = 0  # everybody's together, when its standings were last announced
    slipped: int = 0  # seconds after its usual time, which a clock change skipped in this one week

    @property
    def is_arena(self) -> bool:
        """Whether each racer solves puzzles of their own, and so may come late."""
        return self.kind != Kind.DEAL

    @property
    def is_event(self) -> bool:
        return self.kind == Kind.EVENT

    @property
    def teams(self) -> tuple[Team, ...]:
        return tuple(Team(*each) for each in json.loads(self.team_list))

    @property
    def ends_at(self) -> float:
        """Of an event, or of a race that has started."""
        return (self.started_at or 0) + 60 * self.minutes

    def is_on(self, now: float) -> bool:
        return self.state == State.RUNNING and now < self.deadline


class Racer(NamedTuple):
    player_id: int
    name: str
    game_id: int | None
    home: int
    done: int
    place: int | None  # stored at the end, so that it stays true if another racer deletes their data
    rating_change: int | None
    at_table: int = 0  # whether they have moved there
    opened: int = 1  # 0 from the start until they learn anything of their board
    moved: int = 0
    team: int | None = None  # its index among the event's
    points: int = 0
    solved: int = 0
    run: int = 0
    tries: int = 0
    struck: int = 0  # from an event, by a void or an exclusion

    @property
    def score(self) -> int:
        """Cards that were dealt home earn nothing by themselves."""
        return 0 if self.struck else self.points or (self.home if self.moved else 0)


class Rating(NamedTuple):
    player_id: int
    guild_id: int
    mu: float
    sigma: float
    races: int


RACER = "race_id = ? AND player_id = ?"
STRUCK = (
    "CASE WHEN voided = 1 OR kind = 'event' AND EXISTS (SELECT 1 FROM exclusions AS e "
    "WHERE e.player_id = racers.player_id AND e.guild_id = races.guild_id) THEN 1 ELSE 0 END"
)
_DERIVED = {"name": "COALESCE(nickname, players.name)", "struck": STRUCK}
_RACERS = (
    f"SELECT {', '.join(_DERIVED.get(name, f'racers.{name}') for name in Racer._fields)} FROM racers "
    "JOIN races ON races.id = race_id JOIN players ON players.id = racers.player_id "
    "LEFT JOIN members AS m ON m.player_id = racers.player_id AND m.guild_id = races.guild_id WHERE race_id = ?"
)


async def find(db: Reader, race_id: int) -> RaceRow | None:
    row = await db.fetch_one(f"SELECT {rows.columns(RaceRow)} FROM races WHERE id = ?", race_id)
    return RaceRow(*row) if row else None


async def save(tx: Transaction, race: RaceRow) -> None:
    await rows.save(tx, "races", race)


async def overdue(db: Reader, now: float) -> list[int]:
    found = await db.fetch("SELECT id FROM races WHERE state IN ('lobby', 'running') AND deadline <= ?", now)
    return [race_id for (race_id,) in found]


async def racers(db: Reader, race_id: int) -> tuple[Racer, ...]:
    """In order of joining."""
    return tuple(map(Racer._make, await db.fetch(f"{_RACERS} ORDER BY seat", race_id)))


async def count_racers(db: Reader, race_id: int) -> int:
    return int((await db.fetch("SELECT COUNT(*) FROM racers WHERE race_id = ?", race_id))[0][0])


async def of_player(db: Reader, player_id: int) -> list[RaceRow]:
    sql = f"SELECT {rows.columns(RaceRow)} FROM racers JOIN races ON id = race_id WHERE player_id = ? ORDER BY id"
    return [RaceRow(*row) for row in await db.fetch(sql, player_id)]


async def count_lobbies(db: Reader, player_id: int, now: float) -> int:
    sql = "SELECT 1 FROM racers JOIN races ON id = race_id WHERE player_id = ? AND state = 'lobby' AND deadline > ?"
    return len(await db.fetch(f"{sql} AND kind <> 'event'", player_id, now))


async def join(tx: Transaction, race_id: int, player_id: int) -> None:
    await tx.execute(
        "INSERT INTO racers (race_id, player_id, seat, home, done) "
        "VALUES (?, ?, (SELECT COALESCE(MAX(seat), 0) + 1 FROM racers WHERE race_id = ?), 0, 0) ON CONFLICT DO NOTHING",
        *(race_id, player_id, race_id),
    )


async def leave(tx: Transaction, race_id: int, player_id: int) -> None:
    await tx.execute(f"DELETE FROM racers WHERE {RACER}", race_id, player_id)


async def set_progress(tx: Transaction, race_id: int, player_id: int, game_id: int, home: int, done: bool) -> None:
    sql = f"UPDATE racers SET game_id = ?, home = ?, done = ? WHERE {RACER}"
    await tx.execute(sql, game_id, home, int(done), race_id, player_id)


async def set_opened(tx: Transaction, race_id: int, player_id: int, *, opened: bool) -> None:
    await tx.execute(f"UPDATE racers SET opened = ? WHERE {RACER}", int(opened), race_id, player_id)


async def note_moved(tx: Transaction, race_id: int, player_id: int) -> None:
    await tx.execute(f"UPDATE racers SET moved = 1 WHERE {RACER}", race_id, player_id)


async def note_table(tx: Transaction, race_id: int, player_id: int) -> None:
    await tx.execute(f"UPDATE racers SET at_table = 1 WHERE {RACER}", race_id, player_id)


async def set_places(tx: Transaction, race_id: int, places: Iterable[tuple[int | None, Racer]]) -> None:
    values = [(place, race_id, racer.player_id) for place, racer in places]
    await tx.execute_many(f"UPDATE racers SET place = ? WHERE {RACER}", values)


async def progress(db: Reader, game_id: int, until: float) -> list[tuple[float, int]]:
    """When each action of a racer's game was played, and the cards home after it."""
    sql = "SELECT played_at, home FROM actions WHERE game_id = ? AND played_at <= ? ORDER BY version"
    return [(played_at, home) for played_at, home in await db.fetch(sql, game_id, until)]


async def find_rating(db: Reader, player_id: int, guild_id: int) -> Rating | None:
    sql = f"SELECT {rows.columns(Rating)} FROM ratings WHERE player_id = ? AND guild_id = ?"
    row = await db.fetch_one(sql, player_id, guild_id)
    return Rating(*row) if row else None


async def save_rating(tx: Transaction, race_id: int, rating: Rating, change: int) -> None:
    await rows.save(tx, "ratings", rating, key_length=2)
    await tx.execute(f"UPDATE racers SET rating_change = ? WHERE {RACER}", change, race_id, rating.player_id)
