"""Everything that is stored about one person, to hand over or to erase."""

from typing import Any

from data.database import Reader, Transaction

# What to call it, its columns, and where it is. Games are exported apart, since their cards may still be secret.
_SUBJECTS = {
    "servers": ("guild_id", "members WHERE player_id = ?"),
    "daily_results": ("day, slug, game_id, home, moves, final", "daily_results WHERE player_id = ?"),
    "races": ("race_id, game_id, home, place, rating_change", "racers WHERE player_id = ?"),
    "ratings": ("guild_id, mu, sigma, races", "ratings WHERE player_id = ?"),
    "coop_seats": ("game_id, present", "seats WHERE player_id = ?"),
    "challenges_made": ("game_id", "challenges JOIN games ON games.id = game_id WHERE owner_id = ?"),
    "challenges_received": ("id", "challenges WHERE invited_id = ?"),
    "excluded_from": ("guild_id", "exclusions WHERE player_id = ?"),
    "voided_results": ("guild_id, day, slug", "voids WHERE player_id = ?"),
    "moderation_received": ("guild_id, deed, reason, logged_at", "moderation_log WHERE player_id = ?"),
    "moderation_done": ("guild_id, deed, logged_at", "moderation_log WHERE admin_id = ?"),
}


async def gather(db: Reader, player_id: int) -> dict[str, list[dict[str, Any]]]:
    return {
        subject: [
            dict(zip(columns.split(", "), row, strict=True))
            for row in await db.fetch(f"SELECT {columns} FROM {source}", player_id)
        ]
        for subject, (columns, source) in _SUBJECTS.items()
    }


async def erase(tx: Transaction, player_id: int) -> None:
    for sql in (
        "DELETE FROM challenges WHERE invited_id = ?",
        "DELETE FROM exclusions WHERE player_id = ?",
        "UPDATE moderation_log SET player_id = NULL, reason = '' WHERE player_id = ?",
        "UPDATE moderation_log SET admin_id = NULL WHERE admin_id = ?",
        "DELETE FROM players WHERE id = ?",  # the rest follows by cascade
    ):
        await tx.execute(sql, player_id)
