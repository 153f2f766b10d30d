"""Deleting what is spent, a batch at a time. A player's games never are."""

from data.database import Database, Transaction
from data.rows import delete_batch, delete_in_batches

STANDINGS_KEY = "player_id, period, slug, slot, scope"
_VACANCY_KEY = "scope, period, slug, slot, score"
_OF_A_SERVER = {
    "members": "player_id, guild_id",  # first, so that nobody's play writes new rows of the others
    "sign_ins": "hash",
    "server_days": "guild_id, day",
    "ratings": "player_id, guild_id",
    "exclusions": "player_id, guild_id",
    "hashed_exclusions": "guild_id, token",
    "voids": "player_id, guild_id, day, slug",
    "moderation_log": "id",
    "featured": "guild_id, last_day",
    "daily_posts": "guild_id, day",
    "crowns": "player_id, guild_id, role_id",
}
_TABLES_OF_TOPICS = {
    "game": "games",
    "race": "races",
    "challenge": "challenges",
    "season": "seasons",
    "winners": "seasons",
}
_ORPHANED = " OR ".join(
    f"(topic = '{topic}' AND NOT EXISTS (SELECT 1 FROM {table} WHERE id = subject_id))"
    for topic, table in _TABLES_OF_TOPICS.items()
)


async def prune(db: Database, today: int, lobbies_closed_before: float) -> None:
    await delete_in_batches(db, "spent_attempts", "token", "day < ?", today)
    await delete_in_batches(db, "standings", STANDINGS_KEY, "period = 'streak' AND slot < ?", today)
    await delete_in_batches(db, "races", "id", "state = 'closed' AND deadline < ?", lobbies_closed_before)
    drafts = "kind = 'event' AND state = 'draft' AND deadline < ?"
    await delete_in_batches(db, "races", "id", drafts, lobbies_closed_before)
    await delete_in_batches(db, "posts", "topic, subject_id", f"stale = 0 AND ({_ORPHANED})")
    await delete_in_batches(db, "watch_links", "topic, subject_id", _ORPHANED)


async def empty_server(tx: Transaction, guild_id: int) -> bool:
    """Delete a batch of a server's rows, and say whether they are all gone."""
    for table, key in _OF_A_SERVER.items():
        if await delete_batch(tx, table, key, "guild_id = ?", guild_id):
            return False
    its_seasons = "FROM seasons WHERE guild_id = ?"
    for table, key, where in (
        ("standings", STANDINGS_KEY, "scope = ?"),
        ("standings", STANDINGS_KEY, f"scope IN (SELECT -id {its_seasons})"),
        ("vacancies", _VACANCY_KEY, "scope = ?"),
        ("vacancies", _VACANCY_KEY, f"scope IN (SELECT -id {its_seasons})"),
        ("season_scores", "player_id, season_id, day", f"season_id IN (SELECT id {its_seasons})"),
        ("seasons", "id", "guild_id = ?"),
        ("racers", "race_id, player_id", "race_id IN (SELECT id FROM races WHERE kind = 'event' AND guild_id = ?)"),
        ("races", "id", "kind = 'event' AND guild_id = ?"),
        ("notices", "id", "guild_id = ?"),
    ):
        if await delete_batch(tx, table, key, where, guild_id):
            return False
    await tx.execute("UPDATE reminders SET guild_id = NULL WHERE guild_id = ?", guild_id)
    return True
