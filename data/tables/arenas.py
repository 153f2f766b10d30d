"""What puzzle races and events add to races: each racer's climb, the timetable, teams, pings, voids and vacancies."""

from collections.abc import Sequence
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction
from data.tables.races import RACER, STRUCK, RaceRow


class Climb(NamedTuple):
    """How far one racer has come."""

    points: int = 0
    solved: int = 0
    run: int = 0  # of solves at the first try
    rung: int = 0  # of the puzzle in hand, or else of the next
    passes: int = 0  # since their last solve
    gained: int = 0  # by the latest puzzle that was decided
    earned: int = 0  # the points before the chat's allowance
    tries: int = 0  # at the solved ones
    seconds: float = 0  # spent on decided puzzles
    allowance: float = 0  # the seconds that went on presses in the chat


class Entry(NamedTuple):
    game_id: int | None
    team: int | None
    struck: int
    climb: Climb


class Vacancy(NamedTuple):
    points: int
    team: int | None


_RACE = rows.columns(RaceRow, "races")
_EVENTS = f"SELECT {_RACE} FROM races WHERE kind = 'event' AND guild_id = ?"
_UNDER_WAY = "state IN ('lobby', 'running')"


async def find(db: Reader, race_id: int, player_id: int) -> tuple[RaceRow | None, Entry | None]:
    """A race and one player's part in it, in one trip."""
    found = await db.fetch_one(
        f"SELECT {_RACE}, seat, game_id, team, {STRUCK}, {rows.columns(Climb)} FROM races "
        "LEFT JOIN racers ON race_id = races.id AND player_id = ? WHERE races.id = ?",
        *(player_id, race_id),
    )
    if found is None:
        return None, None
    seat, game_id, team, struck, *climb = found[len(RaceRow._fields) :]
    return RaceRow(*found[: len(RaceRow._fields)]), Entry(game_id, team, struck, Climb(*climb)) if seat else None


async def hand_out(tx: Transaction, race_id: int, player_id: int, game_id: int) -> bool:
    """False once the racer has been stopped."""
    return bool(
        await tx.execute(f"UPDATE racers SET game_id = ? WHERE {RACER} AND done = 0", game_id, race_id, player_id)
    )


async def save_climb(tx: Transaction, race_id: int, player_id: int, game_id: int, climb: Climb) -> bool:
    """False once the racer has been stopped."""
    changes = ", ".join(f"{name} = ?" for name in Climb._fields)
    sql = f"UPDATE racers SET {changes} WHERE {RACER} AND game_id = ? AND done = 0"
    return bool(await tx.execute(sql, *climb, race_id, player_id, game_id))


async def stop_all(tx: Transaction, race_id: int) -> None:
    """It waits for the solves that are being stored, and shuts out later ones. So no solve needs the race's lock."""
    await tx.execute("UPDATE racers SET done = 1 WHERE race_id = ?", race_id)


async def with_news(db: Reader) -> list[tuple[int, int]]:
    """The arenas in which somebody has scored since that was last told, each with all its points."""
    found = await db.fetch(
        "SELECT id, points_told, (SELECT COALESCE(SUM(points), 0) FROM racers WHERE race_id = races.id) FROM races "
        f"WHERE {_UNDER_WAY} AND state = 'running' AND kind <> 'deal'"
    )
    return [(race_id, int(points)) for race_id, told, points in found if points != told]


async def note_told(tx: Transaction, race_id: int, points: int) -> None:
    await tx.execute("UPDATE races SET points_told = ? WHERE id = ?", points, race_id)


async def to_come(db: Reader, before: float) -> list[RaceRow]:
    """Those that will have started by then, soonest first."""
    sql = f"SELECT {_RACE} FROM races WHERE {_UNDER_WAY} AND state = 'lobby' AND kind <> 'deal' AND deadline < ?"
    return [RaceRow(*row) for row in await db.fetch(f"{sql} ORDER BY deadline", before)]


async def next_seated(db: Reader, race_id: int, seat: int) -> tuple[int, int] | None:
    """The seat after this one, and its player."""
    sql = "SELECT seat, player_id FROM racers WHERE race_id = ? AND seat > ? ORDER BY seat LIMIT 1"
    return (row[0], row[1]) if (row := await db.fetch_one(sql, race_id, seat)) else None


async def unended(db: Reader, guild_id: int) -> list[RaceRow]:
    """A server's events that are on or to come, soonest first."""
    return [RaceRow(*row) for row in await db.fetch(f"{_EVENTS} AND {_UNDER_WAY} ORDER BY started_at, id", guild_id)]


async def next_event(db: Reader, guild_id: int, now: float) -> RaceRow | None:
    """The one that is on, or else the next to start."""
    return next((each for each in await unended(db, guild_id) if each.ends_at > now), None)


async def awaited_by(db: Reader, player_id: int, now: float) -> RaceRow | None:
    """Of the arenas that a player has joined and can play at the table, one that is on, or else the next to start."""
    found = await db.fetch(
        f"SELECT {_RACE} FROM races WHERE {_UNDER_WAY} AND kind <> 'deal' AND chat_only = 0 "
        "AND EXISTS (SELECT 1 FROM racers WHERE race_id = races.id AND player_id = ?)",
        player_id,
    )
    unended = (row for row in map(RaceRow._make, found) if now < (row.ends_at if row.is_event else row.deadline))
    return min(unended, key=lambda row: (row.state == "lobby", row.started_at or 0), default=None)


async def begun(db: Reader, guild_id: int, limit: int) -> list[RaceRow]:
    """A server's events that are on or over, latest first."""
    sql = f"{_EVENTS} AND state IN ('running', 'finished') ORDER BY started_at DESC, id DESC LIMIT ?"
    return [RaceRow(*row) for row in await db.fetch(sql, guild_id, limit)]


async def played(db: Reader, guild_id: int, limit: int, offset: int) -> list[RaceRow]:
    sql = f"{_EVENTS} AND state = 'finished' AND points_told > 0 ORDER BY started_at DESC, id DESC LIMIT ? OFFSET ?"
    return [RaceRow(*row) for row in await db.fetch(sql, guild_id, limit, offset)]


async def scored_in(db: Reader, player_id: int, guild_id: int) -> list[int]:
    """A player's events in a server."""
    sql = "SELECT id FROM races JOIN racers ON race_id = id WHERE kind = 'event' AND guild_id = ? AND player_id = ?"
    return [race_id for (race_id,) in await db.fetch(f"{sql} AND points > 0 ORDER BY id", guild_id, player_id)]


async def delete(tx: Transaction, race_id: int) -> None:
    await tx.execute("DELETE FROM races WHERE id = ?", race_id)


async def set_team(tx: Transaction, race_id: int, player_id: int, team: int | None) -> None:
    await tx.execute(f"UPDATE racers SET team = ? WHERE {RACER}", team, race_id, player_id)


async def renumber_teams(tx: Transaction, race_id: int, numbers: dict[int, int]) -> None:
    """Whoever's team has no new number is left without one."""
    cases = " ".join(f"WHEN {old:d} THEN {new:d}" for old, new in numbers.items())
    await tx.execute(
        f"UPDATE racers SET team = {f'CASE team {cases} END' if cases else 'NULL'} WHERE race_id = ?", race_id
    )


async def seats(db: Reader, race_id: int) -> list[int]:
    return [seat for (seat,) in await db.fetch("SELECT seat FROM racers WHERE race_id = ? ORDER BY seat", race_id)]


async def set_ping(tx: Transaction, race_id: int, some_seats: Sequence[int], ping_id: int) -> None:
    sql = "UPDATE racers SET ping_id = ? WHERE race_id = ? AND seat BETWEEN ? AND ?"
    await tx.execute(sql, ping_id, race_id, some_seats[0], some_seats[-1])


async def to_ping(db: Reader, race_id: int, ping_id: int) -> list[int]:
    sql = "SELECT player_id FROM racers WHERE race_id = ? AND ping_id = ? ORDER BY seat"
    return [player_id for (player_id,) in await db.fetch(sql, race_id, ping_id)]


async def set_void(tx: Transaction, race_id: int, player_id: int, *, void: bool) -> bool:
    """Says whether that changed anything."""
    sql = f"UPDATE racers SET voided = ? WHERE {RACER} AND voided <> ?"
    return bool(await tx.execute(sql, int(void), race_id, player_id, int(void)))


async def add_vacancy(tx: Transaction, vacancy_id: int, race_id: int, vacancy: Vacancy) -> None:
    sql = "INSERT INTO race_vacancies (id, race_id, points, team) VALUES (?, ?, ?, ?)"
    await tx.execute(sql, vacancy_id, race_id, *vacancy)


async def vacancies(db: Reader, race_id: int) -> tuple[Vacancy, ...]:
    found = await db.fetch("SELECT points, team FROM race_vacancies WHERE race_id = ?", race_id)
    return tuple(Vacancy(*row) for row in found)
