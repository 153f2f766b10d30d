"""The daily posts: which message each is, the results that it lists, and whether it is behind them."""

from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction
from data.tables.servers import NOT_REMOVED


class DailyPostRow(NamedTuple):
    guild_id: int
    day: int
    previous_day: int
    channel_id: int
    message_id: int
    slug: str
    edit_after: float = 0
    activity: int = 0
    shown: str = ""
    stale: int = 0
    settled: int = 0


class Played(NamedTuple):
    player_id: int
    name: str
    score: int
    final: int


_SELECT = f"SELECT {rows.columns(DailyPostRow)} FROM daily_posts AS p"
_WITH_RESULTS = (
    "standings AS s JOIN daily_results AS r ON r.player_id = s.player_id AND r.day = s.slot AND r.slug = s.slug"
)
# It changes with a start, a finish, the season's totals and the events, but not with each move.
_ACTIVITY = (
    f"((SELECT COALESCE(SUM(1 + r.final * (s.score + 1)), 0) FROM {_WITH_RESULTS} "
    "WHERE s.scope = p.guild_id AND s.period = 'day' AND s.slug IN ('puzzles', p.slug) AND s.slot = p.day) "
    "+ (SELECT COALESCE(SUM(1 + id % 9973 + last_day + "
    "(SELECT COALESCE(SUM((score % 9973) * (1 + player_id % 997)), 0) "
    "FROM standings WHERE scope = -seasons.id AND period = 'all' AND slug = '' AND slot = 0)), 0) "
    "FROM seasons WHERE seasons.guild_id = p.guild_id AND ended = 0) "
    "+ (SELECT COALESCE(SUM(id % 9973 + CASE WHEN state = 'running' THEN 2 ELSE 1 END), 0) FROM races "
    "WHERE kind = 'event' AND races.guild_id = p.guild_id AND state IN ('lobby', 'running')))"
)
_MAY_BE_EDITED = f"(settled = 0 OR stale > 0) AND edit_after <= ? AND {NOT_REMOVED}"


async def save(tx: Transaction, post: DailyPostRow) -> None:
    await rows.save(tx, "daily_posts", post, key_length=2)


async def latest(db: Reader, guild_id: int) -> DailyPostRow | None:
    row = await db.fetch_one(f"{_SELECT} WHERE guild_id = ? ORDER BY day DESC LIMIT 1", guild_id)
    return DailyPostRow(*row) if row else None


async def played(db: Reader, guild_id: int, slug: str, day: int) -> list[Played]:
    """All of a server's leaderboard of a day: best first, and among equals whoever began first."""
    found = await db.fetch(
        f"SELECT s.player_id, COALESCE(m.nickname, p.name), s.score, r.final FROM {_WITH_RESULTS} "
        "JOIN players AS p ON p.id = s.player_id "
        "LEFT JOIN members AS m ON m.player_id = s.player_id AND m.guild_id = s.scope "
        "WHERE s.scope = ? AND s.period = 'day' AND s.slug = ? AND s.slot = ? ORDER BY s.score DESC, r.game_id",
        *(guild_id, slug, day),
    )
    return [Played(*row) for row in found]


async def activity(db: Reader, guild_id: int, day: int, slug: str) -> int:
    post = "SELECT CAST(? AS BIGINT) AS guild_id, CAST(? AS INTEGER) AS day, CAST(? AS TEXT) AS slug"
    return int((await db.fetch(f"SELECT {_ACTIVITY} FROM ({post}) AS p", guild_id, day, slug))[0][0])


async def behind(db: Reader, today: int, now: float, limit: int) -> list[DailyPostRow]:
    """Looking for these spares every turn from marking each of its player's servers.

    Of a server's closed days only one comes at a time, since Discord allows a channel few edits of old messages.
    """
    current = await db.fetch(
        f"{_SELECT} WHERE {_MAY_BE_EDITED} AND day = ? AND (stale > 0 OR activity <> {_ACTIVITY}) "
        "ORDER BY edit_after LIMIT ?",
        *(now, today, limit),
    )
    # `+ 0` keeps SQLite on the index of open posts; the primary key would walk every day's.
    closed = await db.fetch(
        f"{_SELECT} WHERE (guild_id, day) IN (SELECT MAX(guild_id), MAX(day) FROM daily_posts "
        f"WHERE {_MAY_BE_EDITED} AND day < ? GROUP BY guild_id + 0) ORDER BY edit_after LIMIT ?",
        *(now, today, limit),
    )
    return sorted((DailyPostRow(*row) for row in (*current, *closed)), key=lambda post: post.edit_after)[:limit]


async def followed(tx: Transaction, post: DailyPostRow) -> None:
    """It stays behind if it has been marked again since `post` was read, and then what it says is not known."""
    await tx.execute(
        "UPDATE daily_posts SET slug = ?, activity = ?, settled = ?, shown = CASE WHEN stale = ? THEN ? ELSE '' END, "
        "stale = CASE WHEN stale = ? THEN 0 ELSE stale END WHERE message_id = ?",
        *(post.slug, post.activity, post.settled, post.stale, post.shown, post.stale, post.message_id),
    )


async def mark_behind(tx: Transaction, guild_id: int, since: int | None = None) -> None:
    """The posts that have not settled, and those from a day on whose results have changed."""
    sql = "UPDATE daily_posts SET stale = stale + 1 WHERE guild_id = ? AND (settled = 0 OR day >= ?)"
    await tx.execute(sql, guild_id, since)


async def mark_overwritten(tx: Transaction, message_id: int) -> None:
    await tx.execute("UPDATE daily_posts SET stale = stale + 1, shown = '' WHERE message_id = ?", message_id)


async def forget(tx: Transaction, post: DailyPostRow) -> None:
    await tx.execute("DELETE FROM daily_posts WHERE message_id = ?", post.message_id)


async def put_off(tx: Transaction, post: DailyPostRow, until: float) -> None:
    await tx.execute("UPDATE daily_posts SET edit_after = ? WHERE message_id = ?", until, post.message_id)
