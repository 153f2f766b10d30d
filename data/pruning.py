"""Deleting what is spent, a batch at a time. A player's games never are."""

from data.database import Database
from data.rows import delete_in_batches

STANDINGS_KEY = "player_id, period, slug, slot, scope"
_OF_A_SERVER = {
    "members": "player_id, guild_id",  # first, so that nobody's play writes new rows of the others
    "server_days": "guild_id, day",
    "ratings": "player_id, guild_id",
    "exclusions": "player_id, guild_id",
    "voids": "player_id, guild_id, day, slug",
    "moderation_log": "id",
}
_ORPHANED = " OR ".join(
    f"(topic = '{topic}' AND NOT EXISTS (SELECT 1 FROM {topic}s WHERE id = subject_id))"
    for topic in ("game", "race", "challenge")
)


async def prune(db: Database, today: int, lobbies_closed_before: float) -> None:
    await delete_in_batches(db, "spent_attempts", "token", "day < ?", today)
    await delete_in_batches(db, "standings", STANDINGS_KEY, "period = 'streak' AND slot < ?", today)
    await delete_in_batches(db, "races", "id", "state = 'closed' AND deadline < ?", lobbies_closed_before)
    await delete_in_batches(db, "posts", "topic, subject_id", f"stale = 0 AND ({_ORPHANED})")


async def empty_server(db: Database, guild_id: int) -> None:
    for table, key in _OF_A_SERVER.items():
        await delete_in_batches(db, table, key, "guild_id = ?", guild_id)
    await delete_in_batches(db, "standings", STANDINGS_KEY, "scope = ?", guild_id)
