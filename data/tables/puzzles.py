"""Who has tried which puzzle, and the ratings of both."""

from collections.abc import Sequence
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction


class Attempt(NamedTuple):
    player_id: int
    puzzle_id: str
    game_id: int
    themes: str
    day: int | None = None  # if it was one of that day's three
    slot: int | None = None
    tries: int = 1
    solved: int | None = None  # None while it is open
    rating: int | None = None  # the player's after the first try, if that was rated
    rating_change: int | None = None
    rated_at: float | None = None

    @property
    def is_first_time(self) -> bool:
        """Whether it was solved at the first try."""
        return bool(self.solved) and self.tries == 1


class Skill(NamedTuple):
    mu: float
    sigma: float


class Solver(NamedTuple):
    player_id: int
    mu: float
    sigma: float
    slug: str | None = None
    theme: str | None = None


_ATTEMPTS = f"SELECT {rows.columns(Attempt)} FROM puzzle_attempts WHERE player_id = ?"


async def find_attempt(db: Reader, player_id: int, puzzle_id: str) -> Attempt | None:
    row = await db.fetch_one(f"{_ATTEMPTS} AND puzzle_id = ?", player_id, puzzle_id)
    return Attempt(*row) if row else None


async def save_attempt(tx: Transaction, attempt: Attempt) -> None:
    await rows.save(tx, "puzzle_attempts", attempt, key_length=2)


async def note_seen(tx: Transaction, attempt: Attempt) -> None:
    """An earlier attempt stands."""
    await rows.insert(tx, "puzzle_attempts", attempt)


async def note_solved(tx: Transaction, player_id: int, puzzle_id: str, game_id: int, tries: int) -> None:
    sql = "UPDATE puzzle_attempts SET solved = 1, tries = ? WHERE player_id = ? AND puzzle_id = ? AND game_id = ?"
    await tx.execute(sql, tries, player_id, puzzle_id, game_id)


async def attempts_of_day(db: Reader, player_id: int, day: int) -> list[Attempt]:
    return [Attempt(*row) for row in await db.fetch(f"{_ATTEMPTS} AND day = ? ORDER BY slot", player_id, day)]


async def latest_rated(db: Reader, player_id: int, limit: int) -> list[Attempt]:
    """Oldest first."""
    sql = f"{_ATTEMPTS} AND rated_at IS NOT NULL ORDER BY rated_at DESC, game_id DESC LIMIT ?"
    return [Attempt(*row) for row in reversed(await db.fetch(sql, player_id, limit))]


async def tried(db: Reader, player_id: int) -> dict[str, bool]:
    """Each puzzle that the player has opened, with whether they left it before its first try was decided."""
    sql = (
        "SELECT puzzle_id, solved IS NULL AND rated_at IS NULL AND day IS NULL FROM puzzle_attempts WHERE player_id = ?"
    )
    return {puzzle_id: bool(waits) for puzzle_id, waits in await db.fetch(sql, player_id)}


async def tried_among(db: Reader, player_id: int, puzzle_ids: Sequence[str]) -> set[str]:
    among = rows.marks(puzzle_ids) or "NULL"
    sql = f"SELECT puzzle_id FROM puzzle_attempts WHERE player_id = ? AND puzzle_id IN ({among})"
    return {puzzle_id for (puzzle_id,) in await db.fetch(sql, player_id, *puzzle_ids)}


async def count_solved(db: Reader, player_id: int) -> int:
    sql = "SELECT COUNT(*) FROM puzzle_attempts WHERE player_id = ? AND solved = 1"
    return int((await db.fetch(sql, player_id))[0][0])


async def find_solver(db: Reader, player_id: int) -> Solver | None:
    row = await db.fetch_one(f"SELECT {rows.columns(Solver)} FROM solvers WHERE player_id = ?", player_id)
    return Solver(*row) if row else None


async def save_solver(tx: Transaction, solver: Solver) -> None:
    await rows.save(tx, "solvers", solver)


async def choose_run(tx: Transaction, solver: Solver) -> None:
    """It leaves a stored rating alone."""
    if not await rows.insert(tx, "solvers", solver):
        sql = "UPDATE solvers SET slug = ?, theme = ? WHERE player_id = ?"
        await tx.execute(sql, solver.slug, solver.theme, solver.player_id)


async def find_rating(db: Reader, puzzle_id: str) -> Skill | None:
    row = await db.fetch_one("SELECT mu, sigma FROM puzzle_ratings WHERE puzzle_id = ?", puzzle_id)
    return Skill(*row) if row else None


async def move_rating(tx: Transaction, puzzle_id: str, before: Skill, after: Skill) -> None:
    """By the difference, since another player's try may have moved it meanwhile."""
    await tx.execute(
        "INSERT INTO puzzle_ratings (puzzle_id, mu, sigma) VALUES (?, ?, ?) "
        "ON CONFLICT (puzzle_id) DO UPDATE SET mu = puzzle_ratings.mu + ?, sigma = excluded.sigma",
        *(puzzle_id, *after, after.mu - before.mu),
    )


async def ratings(db: Reader) -> dict[str, float]:
    return {row[0]: row[1] for row in await db.fetch("SELECT puzzle_id, mu FROM puzzle_ratings")}
